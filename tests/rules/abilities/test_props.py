"""Props that roll, break and burst. The numbers are those of `tests.packs.PROPS`."""

import pytest

from game.content.limits import MAX_PLACED_PROPS
from game.rules.model.events import PropMoved, PropRemoved
from tests.battle.referee.random_play import under_both_rules
from tests.forcing import of_kind, option_for
from tests.rules.abilities.arena import yard

SHOOT = 'target = "prop"\nrange = 9\neffects = [{ do = "damage", amount = 3 }]'


def placing(prop, keys=""):
    return f'target = "tile"\nrange = 9\n{keys}\neffects = [{{ do = "place", prop = "{prop}" }}]'


def healths(arena):
    return {prop.tile[0]: prop.health for prop in arena.referee.state.props.values()}


# S heaves the boulder beside it. Then: the health of each prop by its column, and the damage to units.
ROLLS = {
    "on the level":           ("0S 0o 0 0 0 0 0T",       {4: 6},        {}),
    "down a ramp it runs on": ("1S 1o 1 0/ 0 0 0 0 0T",  {6: 6},        {}),
    "a cliff chips it":       ("2S 2o 0 0 0 0 0 0T",     {5: 5},        {}),
    "so does a ledge":        ("1S 1o 0^ 0 0 0 0 0T",    {5: 5},        {}),
    "never up a ramp":        ("0S 0o 0/ 1 1T",          {2: 5},        {}),
    "it stops at a hole":     ("0S 0o 0 . 0T",           {2: 5},        {}),
    "and at the edge":        ("0T 0S 0o 0",             {3: 5},        {}),
    "and at deep water":      ("0S 0o 0 0~ 0T",          {2: 5},        {}),
    "it breaks on a unit":    ("0S 0o 0 0T 0U",          {},            {"T": 4}),
    "on a friend too":        ("0S 0o 0A 0T",            {},            {"A": 4}),
    "one level down":         ("1S 1o 0T",               {},            {"T": 6}),
    "three levels down":      ("3S 3o 2/ 2 0 0T",        {},            {"T": 10}),
    "not a unit above it":    ("0S 0o 1T",               {1: 5},        {}),
    "a unit out of its run":  ("0S 0o 0 0 0 0T",         {4: 6},        {}),
    "it breaks a gabion":     ("0S 0o 0 0g 0T",          {2: 5},        {}),
    "and chips a boulder":    ("0S 0o 0 0o 0T",          {2: 5, 3: 2},  {}),
    "it rolls over a trap":   ("0S 0o 0t 0 0 0T",        {2: 1, 4: 6},  {}),
    "a ladder's foot":        ("0S 0o 0 0 0# 2T",        {},            {}),
    "a ladder's head":        ("2S 2o 2 2 2 0# 0T",      {},            {}),
    "a fallen ladder":        ("0S 0o 0 0 0f 2T",        {4: 1},        {}),
}  # fmt: skip


@under_both_rules
@pytest.mark.parametrize(("drawing", "props", "damage"), ROLLS.values(), ids=list(ROLLS))
def test_a_heaved_boulder(rules, drawing, props, damage):
    arena = yard(drawing, rules=rules)
    arena.do((arena["S"].tile[0] + 1, 0))
    assert (healths(arena), arena.damage()) == (props, damage)
    assert arena.board.obstacles == {tile for tile, kind in arena.props().items() if kind == "boulder"}


def test_a_boulder_rolls_diagonally_but_not_through_a_barred_corner():
    open_, barred = (yard(f"0S 0 0 0T\n0 0o {cell} 0\n0 {cell} 0 0") for cell in ("0", "0-"))
    for arena in (open_, barred):
        arena.do((1, 1))
    assert (open_.props(), barred.props()) == ({(2, 2): "boulder"}, {(1, 1): "boulder"})


@pytest.mark.parametrize(("piece", "left"), [("+", "half"), ("-", None)])
def test_a_crash_breaks_cover_by_one_stage(piece, left):
    arena = yard(f"0S 0o 0 0{piece} 0T")
    arena.do((1, 0))
    assert (arena.board.covers.get((3, 0)), healths(arena)) == (left, {2: 5})


def test_only_what_rolls_can_be_heaved_and_only_what_has_health_can_be_shot():
    drawing = "0o 0S 0g 0T\n0w 0k 0s 0"
    assert (yard(drawing).aims(), yard(drawing, SHOOT).aims()) == ([(0, 0), (1, 1)], [(0, 0), (1, 1), (2, 0)])


def test_a_prop_with_health_fills_its_tile_until_it_is_broken():
    arena = yard("0S 0g 0 . 0T", SHOOT + "\nends_turn = false")
    assert not arena.aims(action="move")
    arena.do((1, 0))
    assert healths(arena) == {1: 1}
    arena.do((1, 0))
    arena.next_round()
    assert arena.aims(action="move") == [(1, 0), (2, 0)]


def test_a_prop_takes_the_middle_of_the_dice_with_no_roll():
    arena = yard("0S 0o 0T", SHOOT.replace("3", '"1d4+1"'))
    arena.do((1, 0))
    assert healths(arena) == {1: 3}


@pytest.mark.parametrize(("drawing", "cover"), [("0S 0 0g 0T", -20), ("0S 0 0o 0T", 0), ("1S 0 0g 1T", 0)])
def test_a_gabion_is_half_cover_at_its_own_height(drawing, cover):
    assert option_for(yard(drawing, users="").referee, "S", "shoot").modifiers.get("cover", 0) == cover


# S shoots the first keg. Then: the props that are left, the damage, and where T is.
BLASTS = {
    "it throws those beside it": ("0S 0 0k 0T 0",        {},      {"T": 4},          4),
    "and no further":            ("0S 0 0k 0 0T",        {},      {},                4),
    "nor two levels off":        ("2S 2 2k 0T 0",        {},      {},                3),
    "over an edge":              ("2S 2 2k 2T 0",        {},      {"T": 8},          4),
    "into a friend":             ("0S 0 0k 0T 0U",       {},      {"T": 5, "U": 1},  3),
    "its shooter too":           ("0 0S 0k 0 0T",        {},      {"S": 4},          4),
    "a chain":                   ("0S 0 0k 0k 0k 0T 0",  {},      {"T": 4},          6),
    "a gap stops a chain":       ("0S 0 0k 0 0k 0T",     {4: 1},  {},                5),
    "thrown against another":    ("0S 0 0k 0T 0k 0",     {},      {"T": 9},          2),
    "it sends a boulder":        ("0S 0 0k 0o 0 0T",     {},      {"T": 4},          5),
    "into a pool":               ("0S 0 0k 0T 0w",       {4: 1},  {"T": 7},          4),
    "into a trap":               ("0S 0 0k 0A 0t . 0T",  {},      {"A": 6},          6),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "props", "damage", "column"), BLASTS.values(), ids=list(BLASTS))
def test_a_keg_that_is_shot_does_just_what_the_forecast_shows(drawing, props, damage, column):
    arena = yard(drawing, SHOOT)
    foreseen = arena.forecast((2, 0))
    arena.do((2, 0))
    assert (healths(arena), arena.damage(), arena["T"].tile[0]) == (props, damage, column)
    assert {name: each.expected for name, each in foreseen.prospects.items()} == damage


@pytest.mark.parametrize(
    ("drawing", "bursts_at"),
    [("0S 0k 0 0 0 0T", None), ("2S 2k 0 0 0T", 2), ("0S 0k 0 0T 0", 3), ("0S 0k 0 0 1T", None)],
)
def test_a_heaved_keg_bursts_where_it_falls_or_strikes(drawing, bursts_at):
    arena = yard(drawing)
    events = arena.do((1, 0))
    end = of_kind(events, PropMoved)[0].path[-1][0]
    assert (end if of_kind(events, PropRemoved) else None) == bursts_at


def test_a_blast_breaks_cover():
    arena = yard("0S 0 0k 0+ 0T\n0 0 0- 0 0-", SHOOT)
    arena.do((2, 0))
    assert arena.board.covers == {(3, 0): "half", (4, 1): "half"}


def test_three_hundred_kegs_in_a_row_all_go_up():
    arena = yard("0S 0 " + "0k " * 300 + "0T 0 0A", SHOOT)
    foreseen = arena.forecast((2, 0))
    assert len(of_kind(arena.do((2, 0)), PropRemoved)) == 300
    assert (arena.props(), arena.damage(), foreseen.prospects["T"].expected) == ({}, {"T": 4}, 4)


@pytest.mark.parametrize(
    ("drawing", "damage"), [("1S 1 0/ 0 0 0T 0", {"T": 4}), ("1S 1 0 0 0 0T 0", {})], ids=["ramp", "cliff"]
)
def test_a_thrown_bomb_rolls_down_the_ramp_that_it_lands_on_and_bursts_at_once(drawing, damage):
    arena = yard(drawing, placing("bomb"))
    assert arena.forecast((2, 0)).prospects.keys() >= damage.keys()
    arena.do((2, 0))
    assert (arena.props(), arena.damage()) == ({}, damage)


@under_both_rules
def test_a_mark_bursts_as_its_sides_next_turn_starts_on_whoever_is_there_by_then(rules):
    arena = yard("0S 0 0 0 0T 0 0\n0 0 0 0 0 0 0U", placing("mark"), rules=rules)
    arena.do((4, 0))
    arena.end_turn()
    arena.do((2, 0), "T", "move")
    arena.do((4, 0), "U", "move")
    assert (arena.damage(), arena.props()) == ({}, {(4, 0): "mark"})
    arena.end_turn()
    assert (arena.damage(), arena.props()) == ({"U": 4}, {})


def test_an_enemys_mark_leaves_the_player_a_whole_turn():
    arena = yard("0S 0 0 0T", placing("mark"), users="T")
    arena.end_turn()
    arena.do((0, 0), "T")
    arena.end_turn()
    assert arena.damage() == {}
    arena.end_turn()
    assert arena.damage() == {"S": 4}


def test_a_prop_that_a_burst_renews_does_not_expire_with_it():
    more = """
        [RULES.props.vent]
        rounds = 1
        bursts = "puff"
        [RULES.abilities.puff]
        effects = [{ do = "place", prop = "wisp" }]
        [RULES.props.wisp]
        rounds = 1
    """
    both = placing("vent").replace("}]", '}, { do = "place", prop = "wisp" }]')
    arena = yard("0S 0 0 0T", both, more)
    arena.do((1, 0))
    arena.next_round()
    assert arena.props() == {(1, 0): "wisp"}


def test_a_flat_prop_covers_the_ground_of_one_height_lasts_its_rounds_and_is_renewed():
    arena = yard("0S 0 0 1 0T\n0 0- 0 . 0", placing("smoke", "area = 1"))
    arena.do((2, 0))
    assert set(arena.props()) == {(1, 0), (2, 0), (2, 1)}
    arena.next_round()
    arena.do((0, 0))
    assert len(arena.referee.state.props) == 5
    arena.next_round()
    assert set(arena.props()) == {(0, 0), (0, 1), (1, 0)}
    arena.next_round()
    assert (arena.props(), arena.board.smoke) == ({}, set())


def test_a_solid_prop_goes_to_the_nearest_free_tile_or_nowhere():
    roomy, full = (yard(drawing, placing("gabion")) for drawing in ("0S 0 0T 0-", "0S 0T"))
    roomy.do((2, 0))
    full.do((1, 0))
    assert (roomy.props(), full.props()) == ({(1, 0): "gabion"}, {})


def test_a_side_places_no_more_than_the_limit():
    arena = yard("\n".join(["0S" + " 0" * 15 + " 0T", *["0 " * 17] * 16]), placing("thorns", "area = 8"))
    arena.do((6, 6))
    assert len(arena.props()) == MAX_PLACED_PROPS


def test_remove_takes_only_the_types_that_it_names_and_sets_nothing_off():
    arena = yard("0k 0S 0o 0T", 'target = "prop"\nprops = "keg"\neffects = [{ do = "remove" }]')
    assert arena.aims() == [(0, 0)]
    arena.do((0, 0))
    assert (arena.props(), arena.damage()) == ({(2, 0): "boulder"}, {})


def test_a_pinned_figure_cannot_shoot_a_prop():
    assert [
        bool(yard(f"0A {cell} 0 0o 0T . 0S", rules="dungeon").aims("A", "potshot")) for cell in ("0", "0U")
    ] == [True, False]
