from math import atan2, cos, pi, sin

import pytest

from game.battle.session import Session
from game.level.objects import Spawn
from game.rules.abilities.pushes import away_from
from game.rules.forecast import forecast
from game.rules.model.events import Collided, Hurt
from game.rules.registry import ruleset
from game.terms import Role, Side
from tests.forcing import of_kind, option_for, order, squad_on
from tests.rules.abilities.arena import Arena
from tests.sketch import sketch_board


def pushing(drawing, tiles=1, do="push", **given):
    return Arena(drawing, f'range = 9\neffects = [{{ do = "{do}", tiles = {tiles} }}]', **given)


# S pushes T so many tiles: where T ends, and who takes what.
PUSHES = {
    "along the flat":        ("0S 0T 0  0", 2, (3, 0), {}),
    "up a ramp":             ("0S 0T 0/ 1  1", 3, (4, 0), {}),
    "down a ramp":           ("1S 1T 0/ 0", 2, (3, 0), {}),
    "off a step":            ("1S 1T 0  0", 2, (2, 0), {"T": 2}),
    "off two levels":        ("2S 2T 0  0", 1, (2, 0), {"T": 4}),
    "off four levels":       ("4S 4T 0  0", 1, (2, 0), {"T": 8}),
    "down a ledge":          ("1S 1T 0^ 0", 2, (2, 0), {"T": 2}),
    "down a ladder":         ("2S 2T 0# 0", 2, (2, 0), {"T": 4}),
    "on to a ramp far below": ("2S 2T 0/ 0", 2, (2, 0), {"T": 4}),
    "slides, then falls":    ("1S 1T 1  0  0", 3, (3, 0), {"T": 2}),
    "into a wall":           ("0S 0T 1", 1, (1, 0), {"T": 1}),
    "up a ledge":            ("0S 0^T 1", 1, (1, 0), {"T": 1}),
    "into a piece":          ("0S 0T 0-", 1, (1, 0), {"T": 1}),
    "into a piece below":    ("2S 2T 0-", 1, (1, 0), {"T": 1}),
    "into a blocked tile":   ("0S 0T 0~", 1, (1, 0), {"T": 1}),
    "into a hole":           ("0S 0T .", 1, (1, 0), {"T": 1}),
    "off the board":         ("0S 0T", 3, (1, 0), {"T": 1}),
    "into its friend":       ("0S 0T 0  0U", 3, (2, 0), {"T": 1, "U": 1}),
    "into ours":             ("0S 0T 0A", 1, (1, 0), {"T": 1, "A": 1}),
    "on to someone below":   ("2S 2T 0U", 1, (1, 0), {"T": 1, "U": 1}),
    "under someone above":   ("0S 0T 2U", 1, (1, 0), {"T": 1}),
    "up a ramp to someone":  ("0S 0/T 1U", 1, (1, 0), {"T": 1, "U": 1}),
    "along a diagonal":      ("0S 0 0\n0 0T 0\n0 0 0", 1, (2, 2), {}),
    "a barred diagonal":     ("0S 0 0\n0 0T 0-\n0 1 0", 1, (1, 1), {"T": 1}),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "tiles", "end", "damage"), PUSHES.values(), ids=list(PUSHES))
def test_a_push_does_what_the_rules_and_its_forecast_say(drawing, tiles, end, damage):
    arena = pushing(drawing, tiles)
    start, foreseen = arena["T"].tile, arena.forecast("T")
    arena.do("T")
    assert (arena["T"].tile, arena.damage()) == (end, damage)
    assert foreseen.forced_paths().get("T", [start])[-1] == end
    known = arena.referee.start.units.keys() & foreseen.prospects.keys()
    assert {name: foreseen.prospects[name].expected for name in known} == {
        name: damage[name] for name in known
    }
    assert ("T" in known) == ("T" in damage)


PULLS = {
    "as far as it says":    ("0S 0 0 0 0T", 2, (2, 0), {}),
    "stops beside":         ("0S 0 0 0T", 9, (1, 0), {}),
    "beside already":       ("0S 0T", 2, (1, 0), {}),
    "off a height":         ("0S 0 2T", 3, (1, 0), {"T": 4}),
    "against a wall":       ("1S 1 0T", 1, (2, 0), {"T": 1}),
    "never past its source": ("0 0S 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0T", 9, (1, 2), {}),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "tiles", "end", "damage"), PULLS.values(), ids=list(PULLS))
def test_a_pull(drawing, tiles, end, damage):
    arena = pushing(drawing, tiles, "pull")
    arena.do("T")
    assert (arena["T"].tile, arena.damage()) == (end, damage)


def test_the_direction_is_the_nearest_of_eight():
    for dx in range(-30, 31):
        for dy in (each for each in range(-30, 31) if each or dx):
            angle = round(atan2(dy, dx) / (pi / 4)) * pi / 4
            assert away_from((0, 0), (dx, dy)) == (round(cos(angle)), round(sin(angle)))


def test_a_hidden_unit_is_not_in_the_forecast_and_is_hit_all_the_same():
    arena = pushing("0S 0T 0U 0", S={"sight": 1})
    assert "U" not in arena.referee.state.view(Side.PLAYER).units
    assert arena.forecast("T").forced_paths() == {"T": [(1, 0), (2, 0)]}
    events = arena.do("T")
    assert (arena["T"].tile, arena.damage()) == ((1, 0), {"T": 1, "U": 1})
    assert of_kind(events, Collided) == [Collided("T", (2, 0))]


def test_a_push_ends_a_stance_even_against_a_wall_and_draws_no_reaction():
    arena = pushing("0A 0S 0T 0 0\n0 0 0U 0 0\n0 0 1 0 0")
    order(arena.referee, "A", "overwatch")
    arena.end_turn()
    order(arena.referee, "T", "overwatch")
    order(arena.referee, "U", "hunker")
    arena.end_turn()
    order(arena.referee, "A", "overwatch")
    arena.do("T")
    assert (arena["T"].tile, arena["T"].statuses, arena["A"].statuses) == ((3, 0), set(), {"overwatch"})
    blocked = pushing("0S 0T 1")
    blocked.end_turn()
    order(blocked.referee, "T", "hunker")
    blocked.end_turn()
    blocked.do("T")
    assert blocked["T"].statuses == set()


@pytest.mark.parametrize("face", [1, 6])
def test_a_fall_in_dungeon_is_a_failed_jump(face):
    arena = pushing("3S 3T 0", rules="dungeon", T={"toughness": 9, "armour": 9})
    prospect = arena.forecast("T").prospects["T"]
    assert (prospect.least, prospect.most) == (1, 6)
    arena.do("T", dice=[face])
    assert (arena["T"].tile, arena.damage(), "prone" in arena["T"].statuses) == ((2, 0), {"T": face}, True)
    arena.end_turn()
    assert "prone" not in arena["T"].statuses


@pytest.mark.parametrize(("rules", "damage"), [("dungeon", {}), ("squad", {"T": 6})])
def test_only_a_wallcrawler_lands_unhurt(rules, damage):
    arena = pushing("3S 3T 0", rules=rules, T={"role": "crawler"})
    arena.do("T")
    assert (arena["T"].tile, arena.damage(), arena["T"].statuses) == ((2, 0), damage, set())


def test_one_who_dies_of_the_blow_is_not_pushed_into_anyone():
    keys = 'effects = [{ do = "damage", amount = "1d2" }, { do = "push" }]'
    arena = Arena("0S 0T 0U", keys, T={"health": 2})
    prospects = arena.forecast("T").prospects
    assert (prospects["T"].death, prospects["U"].expected) == (1, 0.5)
    arena.do("T", dice=[2])
    assert arena.damage() == {}


def test_a_side_that_pushes_someone_out_of_sight_learns_how_they_land():
    session = Session(sketch_board("4S 4T 0 . 0U", {"S": "fighter", "T": {"health": 8}}))
    session.do(option_for(session._referee, "S", "shove"))
    assert [seen.event for seen in session.news(Side.PLAYER) if isinstance(seen.event, Hurt)] == [
        Hurt("T", 8)
    ]
    assert [unit.name for unit in session.view(Side.PLAYER).fallen] == ["T"]


@pytest.mark.parametrize("side", Side)
def test_who_has_shove(side):
    def shovers(rules):
        units = ruleset(rules).recruit([Spawn(role, side, role, (0, 0)) for role in Role])
        return {unit.role for unit in units if "shove" in unit.abilities}

    assert (shovers("squad"), shovers("dungeon")) == ({"fighter", "lancer", "brute"}, {"brute"})


SHOVES = {
    "a neighbour": ("0S 0T 0", True), "a diagonal neighbour": ("0S 0\n0 0T", True),
    "one level up": ("0S 1T 0", True), "one level down": ("1S 0T 0", True),
    "two levels up": ("0S 2T 0", False), "two levels down": ("2S 0T 0", False),
    "two tiles off": ("0S 0 0T", False),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "offered"), SHOVES.values(), ids=list(SHOVES))
def test_shove_reaches_a_neighbour_within_a_level_with_no_roll(drawing, offered):
    referee = squad_on(drawing, {"S": "lancer"})
    shove = option_for(referee, "S", "shove")
    assert (shove is not None) == offered
    if shove:
        assert (shove.chance, shove.target, shove.tile) == (1, "T", referee.state.units["T"].tile)
        assert len(forecast(referee.rules, referee.state.truth(), shove).forced_paths().get("T", [0, 0])) == 2


def test_a_shove_can_be_undone_unless_it_met_someone_unseen():
    for drawing, undoable in (("0S 0T 0 0U", True), ("0S 0T 0U 0", False)):
        session = Session(sketch_board(drawing, {"S": {"role": "fighter", "sight": 1}}))
        session.do(option_for(session._referee, "S", "shove"))
        assert (session.undo_obstacle is None) == undoable
