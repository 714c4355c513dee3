"""The threat map and the exposure count what props will do."""

import pytest

from game.analysis.exposure import exposure
from game.analysis.hazards import Cause
from game.analysis.side_view import section
from game.analysis.threat.threat_map import ThreatMap
from game.terms import Side
from tests.forcing import option_for, order, squad_on
from tests.packs import pack_of
from tests.ui.scenes import CONTENT, HARMLESS, TESTER

LEGEND = {"e": "embers", "m": "mist", "p": "spikes", "r": "rock"}


def field(drawing, **units):
    return squad_on(drawing, {"A": TESTER, "T": HARMLESS} | units, legend=LEGEND, pack=pack_of(CONTENT))


def certain(referee):
    view = referee.state.view(Side.PLAYER)
    return (ThreatMap(referee.rules, view, view.units["A"]).chance[0] == 1).nonzero()[0].tolist()


def test_harmful_ground_and_a_mark_are_certain_but_a_trap_that_is_stood_on_is_not():
    referee = field("0A 0e 0p 0 0 0 0 0 0T", T={"type": "bearer"})
    referee.end_turn()
    order(referee, "T", "mark", (5, 0))
    referee.end_turn()
    assert certain(referee) == [1, 4, 5, 6]
    view = referee.state.view(Side.PLAYER)
    met = exposure(referee.rules, view, "A", option_for(referee, "A", "move", (4, 0))).dangers
    assert [(each.cause, each.tile, each.damage) for each in met] == [
        (Cause.TRAP, (2, 0), (2, 2)),
        (Cause.MARK, (4, 0), (3, 3)),
    ]


def test_a_thrown_prop_that_bursts_at_once_threatens_one_past_its_range():
    assert certain(field("0A 0 0 0 0 0 0 0 0 0T", T=TESTER | {"move": 0})) == [2, 3, 4, 5, 6, 7, 8]


def test_heaving_is_no_way_to_push_a_unit():
    assert certain(field("0 2A 2T 2r", T={"role": "shooter", "move": 0, "aim": 5})) == []


def test_a_downed_unit_threatens_nothing_and_sees_nothing():
    referee = field("0A 0 0 0 0T 0 0 3 0U", T={"health": 1, "downs": True}, U=HARMLESS)
    order(referee, "A", "bomb", (4, 0))
    view = referee.state.view(Side.PLAYER)
    assert view.units["T"].downed
    assert not ThreatMap(referee.rules, view, view.units["A"]).chance.any()
    assert exposure(referee.rules, view, "A").seen_by == set()


@pytest.mark.parametrize(
    ("drawing", "blocked", "by_smoke"),
    [("0A 0m 0 0T", True, True), ("1A 0m 0 0T", False, False), ("0A 0m 3 0T", True, False)],
)
def test_the_side_view_tells_smoke_from_rock(drawing, blocked, by_smoke):
    line = section(field(drawing).state.board, (0, 0), (3, 0))
    assert (line.obstacle is not None, line.only_smoke_blocks) == (blocked, by_smoke)
