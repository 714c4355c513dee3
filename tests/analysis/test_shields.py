"""Shields, against the shots that the rules really offer."""

import pytest
from msgspec.structs import replace

from game.analysis.threat.shields import State, could_flank, shield_of
from game.rules.forecast import at_turn_start
from game.terms import Cover, Side
from tests.forcing import squad_on

SHIELDS = {
    "a piece between":          ("0A 0- 0 0T",         State.COVERED, Cover.HALF),
    "the piece is behind":      ("0+ 0A 0 0T",         State.FLANKED, Cover.FULL),
    "one of two is round it":   ("0U 0 0A 0- 0T",      State.FLANKED, Cover.HALF),
    "from a height":            ("0A 0- 0 2T",         State.OVERLOOKED, Cover.HALF),
    "from below":               ("1A 1- 0 0T",         State.COVERED, Cover.HALF),
    "the lesser piece faces it": ("0+ 0A 0- 0T",       State.COVERED, Cover.HALF),
    "a hidden flanker":         ("0U 4 0A 0- 0T",      State.COVERED, Cover.HALF),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "state", "cover"), SHIELDS.values(), ids=list(SHIELDS))
def test_a_shield_is_judged_against_the_known_enemies(drawing, state, cover):
    referee = squad_on(drawing)
    view = referee.state.view(Side.PLAYER)
    shield = shield_of(referee.rules, view, view.units["A"])
    assert (shield.state, shield.cover) == (state, cover)


def test_a_blade_flanks_nobody():
    referee = squad_on("0+ 0A 0T", {"T": "fighter"})
    view = referee.state.view(Side.PLAYER)
    assert shield_of(referee.rules, view, view.units["A"]).state is State.COVERED


def test_on_every_tile_it_agrees_with_the_modifiers_of_each_real_shot():
    referee = squad_on("""
        2T 2  0  0  0+ 0  0  0
        2- 2  0- 0  0  0  0- 0
        0  0  0  0+ 0  1  1+ 1
        0A 0- 0  0  0  1  1  1
        0  0  0+ 0  0- 0  0  0U
    """)
    rules, view, states = (
        referee.rules,
        at_turn_start(referee.rules, referee.state.truth(), Side.ENEMY),
        set(),
    )
    for tile in (tile for tile in view.board.standable_tiles() if not view.unit_at(tile)):
        unit = replace(view.units["A"], tile=tile)
        there = view.with_unit(unit)
        if shield := shield_of(rules, there, unit):
            options = (each for foe in there.foes_of(unit) for each in rules.actions(there, foe))
            shots = {each.unit: each.modifiers for each in options if each.action == "shoot"}
            assert set(shield.flankers) == {name for name in shots if "cover" not in shots[name]}
            assert set(shield.overlookers) == {name for name in shots if "height" in shots[name]}
            if shots and not shield.flankers:
                assert (
                    max(each["cover"] for each in shots.values()) == {"half": -20, "full": -40}[shield.cover]
                )
            states.add(shield.state)
    assert states == set(State)


@pytest.mark.parametrize(("move", "flanker"), [(2, None), (4, "T")])
def test_it_tells_who_could_walk_round_the_cover(move, flanker):
    referee = squad_on("0A 0- 0 0T\n0 0 0 0", {"T": {"move": move}})
    view = referee.state.view(Side.PLAYER)
    assert could_flank(referee.rules, view, view.units["A"]) == flanker
