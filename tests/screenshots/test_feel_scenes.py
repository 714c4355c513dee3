"""A long fall as it lands, a shot into a crowd, and what a blast leaves."""

import pytest

from game.terms import Biome
from tests.forcing import option_for
from tests.pilot import Pilot
from tests.sketch import sketch_board

SCENES = {
    "long_fall": ("4 4 4 0 0 0\n4 4S 4T 0 0 0\n4 4 4 0 0 0\n0 0 0 0 0 0U", ("shove", None, "T"), 2.3),
    "shot_into_a_crowd": ("0 0 0 0U 0V\n0S 0 0 0T 0X\n0 0 0 0W 0Y", ("shoot", None, "T"), 0.9),
    "debris": ("1 1 0 0- 0 0\n1S 1k 0 0 0 0\n1 1 0 0- 0 0T", ("heave", (1, 1)), 5.0),
}


@pytest.mark.parametrize("name", SCENES)
def test_feel(name, match_reference):
    drawing, order, seconds = SCENES[name]
    units = {"S": {"role": "shooter" if "shoot" in order else "fighter", "aim": 100}, "T": {"health": 12}}
    pilot = Pilot.in_battle(sketch_board(drawing, units, biome=Biome.HIGHLAND))
    screen = pilot.app.screen
    screen.carry_out(option_for(screen.session._referee, "S", *order))
    pilot.wait(seconds)
    # The middle of the window, so that a change to a panel leaves these alone.
    match_reference(f"feel_{name}", pilot.surface.subsurface(380, 150, 560, 420))
