import pytest

from game.ai.difficulty import Difficulty
from game.api import Battle
from game.content.limits import MAX_SPAWNS
from game.rules.objectives import LAST_ROUND
from game.terms import Side
from tests.battle.referee.random_play import under_both_rules
from tests.forcing import option_for, options_for, order
from tests.packs import for_both_rules, pack_of, with_ability
from tests.rules.abilities.arena import Arena
from tests.sketch import sketch_board

CALL = 'target = "tile"\nrange = 9\neffects = [{ do = "spawn", unit = "wolf" }]'
WOLF = '[RULES.units.wolf]\nlike = "crawler"\ntitle = "Wolf"\nhealth = 10'


@under_both_rules
@pytest.mark.parametrize(
    ("aim", "tile"), [((1, 0), (1, 0)), ((0, 0), (1, 0)), ((3, 0), (2, 0)), ((4, 0), (5, 0))]
)
def test_a_unit_joins_on_the_tile_or_the_nearest_free_one(rules, aim, tile):
    arena = Arena("0S 0 0 0- 0T 0", CALL, WOLF, rules)
    arena.do(aim)
    wolf = arena["Wolf 1"]
    assert (wolf.tile, wolf.side, wolf.type, wolf.role) == (tile, "player", "wolf", "crawler")
    assert not arena.referee.options("Wolf 1")
    arena.next_round()
    assert arena.referee.options("Wolf 1")


def test_with_no_room_nobody_joins():
    arena = Arena("0S 0T", CALL, WOLF)
    arena.do((1, 0))
    assert set(arena.referee.state.units) == {"S", "T"}


def test_a_newcomer_never_takes_the_name_of_the_dead():
    arena = Arena("0S 0 0 0T", CALL, WOLF.replace("10", "1\ndowns = false"), T={"aim": 100})
    arena.do((1, 0))
    arena.end_turn()
    arena.do("Wolf 1", "T", "shoot", dice=[100, 1, 1])
    arena.end_turn()
    arena.do((1, 0))
    assert set(arena.referee.state.units) == {"S", "T", "Wolf 2"}


def test_an_enemy_newcomer_has_its_difficultys_health():
    board = sketch_board("0S 0 0 0T", {"T": {"type": "user"}}, pack=with_ability(CALL, WOLF))
    battle = Battle(board, difficulty=Difficulty.HARD)
    battle.end_turn()
    order(battle, "T", "it", (2, 0))
    assert battle.units["Wolf A"].health == 12


@under_both_rules
def test_spawning_without_end_is_stopped_and_the_battle_ends(rules):
    breeder = """
        [RULES.units.breeder]
        like = "crawler"
        abilities = ["breed"]
        [RULES.abilities.breed]
        target = "self"
        ends_turn = false
        effects = [{ do = "spawn", unit = "breeder" }, { do = "spawn", unit = "breeder" }]
    """
    drawing = "0S" + " 0" * 9 + "\n" + ("0 " * 10 + "\n") * 8 + "0 " * 9 + "0T"
    units = {"S": {"type": "breeder"}, "T": {"type": "breeder"}}
    battle = Battle(sketch_board(drawing, units, pack=pack_of(for_both_rules(breeder))), rules)
    for _ in range(14):
        for name in list(battle.units):
            while option := option_for(battle, name, "breed"):
                battle.do(option)
        battle.end_turn()
    assert [sum(unit.side is side for unit in battle.units.values()) for side in Side] == [MAX_SPAWNS + 1] * 2
    while battle.winner is None:
        battle.end_turn()


def test_wounds_that_are_healed_as_they_come_do_not_go_on_for_ever():
    keys = 'target = "self"\neffects = [{ do = "damage", amount = 1 }, { do = "heal", amount = 1 }]'
    arena = Arena("0S . 0T", keys)
    while arena.referee.state.winner is None:
        arena.do()
        arena.next_round()
    assert (arena.referee.state.winner, arena.referee.state.round) == ("draw", LAST_ROUND)


def shaping(drawing, change, keys="", **given):
    return Arena(
        drawing, f'target = "tile"\nrange = 9\n{keys}\neffects = [{{ do = "terrain", {change} }}]', **given
    )


@under_both_rules
def test_a_new_ramp_is_walked_and_the_map_is_untouched(rules):
    arena = shaping("0S 0 1 1 . 0T", 'way = "ramp"', "ends_turn = false", rules=rules)
    assert not options_for(arena.referee, "S", "move", (3, 0))
    arena.do((1, 0))
    assert options_for(arena.referee, "S", "move", (3, 0))
    assert (dict(arena.board.ways), dict(arena.referee.board.ways)) == ({(1, 0): "ramp"}, {})


def test_a_new_piece_gives_cover_and_blocks_sight_and_one_that_is_gone_does_neither():
    arena = shaping("0S 0 0 0T", 'cover = "full"')
    arena.do((2, 0))
    assert "T" not in arena.referee.state.view(Side.PLAYER).units
    arena = shaping("0A 0S 0- 0T", 'cover = "none"')
    assert option_for(arena.referee, "A", "shoot").modifiers["cover"] == -20
    arena.do((2, 0))
    assert "cover" not in option_for(arena.referee, "A", "shoot").modifiers


@pytest.mark.parametrize(("rules", "dice", "damage"), [("squad", [], 4), ("dungeon", [5], 5)])
def test_one_whose_ground_is_taken_away_falls(rules, dice, damage):
    arena = shaping("2S 2 2T", "rise = -3", rules=rules)
    arena.do((2, 0), dice=dice)
    assert (arena.board.height((2, 0)), arena.damage()) == (0, {"T": damage})


def test_one_whose_tile_is_filled_moves_to_the_nearest_free_one():
    arena = shaping("0S 0A 0T 0", 'cover = "half"')
    arena.do((2, 0))
    assert (arena["T"].tile, dict(arena.board.covers)) == ((3, 0), {(2, 0): "half"})


@pytest.mark.parametrize(
    ("change", "heights"), [("rise = 4", [3, 3, 4, 2, -1]), ("rise = -4", [0, 0, 4, 2, -1])]
)
def test_nothing_makes_or_unmakes_height_4_blocked_ground_or_a_hole(change, heights):
    arena = shaping("3 2 4 2~ .\n3S . . . 0T", change, "area = 8")
    arena.do((0, 0))
    assert arena.board.heights[0].tolist() == heights


@pytest.mark.parametrize(
    ("drawing", "tile", "damage"), [("0 0S 0T 3", (0, 0), {}), ("3S . 3T 0", (3, 0), {"T": 6})]
)
def test_a_filled_tile_lifts_nobody_up_a_cliff_and_a_drop_from_it_is_a_fall(drawing, tile, damage):
    arena = shaping(drawing, 'cover = "half"')
    arena.do(arena["T"].tile)
    assert (arena["T"].tile, arena.damage()) == (tile, damage)


def test_a_newcomers_name_does_not_count_the_other_sides():
    arena = Arena("0S 0 4 0 0T", CALL, WOLF, users="ST")
    arena.end_turn()
    arena.do((3, 0), "T")
    arena.end_turn()
    arena.do((1, 0))
    assert set(arena.referee.state.view(Side.PLAYER).units) == {"S", "Wolf 1"}
