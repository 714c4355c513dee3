"""A long fall as it lands, a shot into a crowd, what a blast leaves, and the camera's two big moments."""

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


def test_the_winning_blow_is_seen_close_up(match_reference):
    units = {"S": {"aim": 100}, "T": {"health": 1}}
    pilot = Pilot.in_battle(sketch_board("1 1 0 0\n1S 1 0 0T\n1 1 0- 0", units, biome=Biome.HIGHLAND))
    screen = pilot.app.screen
    screen.carry_out(option_for(screen.session._referee, "S", "shoot", None, "T"))
    pilot.wait(1.0)
    match_reference("feel_winning_blow", pilot.surface.subsurface(300, 100, 680, 470))


def test_the_land_opens_below_the_summit(match_reference):
    rows = [["0"] * 20 for _ in range(20)]
    for y, row in enumerate(("1 1 1", "1 2!S 1", "1 1 1"), 9):
        rows[y][9:12] = row.split()
    rows[0][0] = "0T"
    board = sketch_board("\n".join(map(" ".join, rows)), {"S": {"sight": 1}}, biome=Biome.HIGHLAND)
    pilot = Pilot.in_battle(board)
    pilot.app.screen.carry_out(None)
    pilot.wait(0.6)
    match_reference("feel_summit", pilot.surface.subsurface(240, 100, 780, 470))
