"""Doors, unknown rooms, sleepers and random events."""

from functools import reduce

import pytest

from game.api import Battle
from game.battle.referee.apply import apply
from game.battle.seen_events import witnessed
from game.battle.undo import undo_obstacle
from game.rules.model import events as ev
from game.saves.records.view import encode_view
from game.terms import Objective, Side
from tests.forcing import ForcedDice, of_kind, option_for, options_for, order, referee_on
from tests.packs import pack_of
from tests.sketch import sketch_board

LEGEND = {"d": "door", "c": "chest"}
THREE_ROOMS = """
0  0  0+ 0  0  0+ 0  0c
0  0S 0d 0  0  0d 0  0U
0  0  0+ 0  0T 0+ 0  0
"""


def columns(*spans, rows=3):
    return tuple(frozenset((x, y) for x in range(a, b + 1) for y in range(rows)) for a, b in spans)


ROOMS = columns((0, 1), (3, 4), (6, 7))
ROOMS_WITH_WALLS = columns((0, 1), (2, 5), (5, 7))


def crawl(drawing=THREE_ROOMS, rooms=ROOMS, rules="dungeon", faces=(6,) * 9, **more):
    return referee_on(drawing, rules, faces=faces, legend=LEGEND, rooms=rooms, **{"explore": True} | more)


def known_columns(referee):
    return sorted({int(x) for x in (referee.state.view(Side.PLAYER).board.heights >= 0).nonzero()[1]})


def asleep(referee):
    return {name for name, unit in referee.state.units.items() if "asleep" in unit.statuses}


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
@pytest.mark.parametrize("rooms", [ROOMS, ROOMS_WITH_WALLS], ids=["floors", "with walls"])
def test_a_door_shows_one_room_with_its_walls_and_wakes_it(rules, rooms):
    referee = crawl(rooms=rooms, rules=rules)
    assert (known_columns(referee), asleep(referee)) == ([0, 1, 2], {"T", "U"})

    order(referee, "S", "open", (2, 1))

    view = referee.state.view(Side.PLAYER)
    assert (known_columns(referee), asleep(referee)) == ([0, 1, 2, 3, 4, 5], {"U"})
    assert set(view.units) == {"S", "T"}
    assert {prop.tile: prop.type for prop in view.props.values()} == {(2, 1): "open_door", (5, 1): "door"}
    assert option_for(referee, "S", "move", (2, 1))


def test_what_lies_behind_a_door_changes_nothing_that_the_party_knows():
    other = """
    0  0  0+ 1  0/ 1  .  0U
    0  0S 0d 0T 0- 1  0~ 0
    0  0  0+ 0  0  0+ 0  0
    """
    one, two = crawl(), crawl(other, columns((0, 1), (3, 7)))
    assert encode_view(one.state.view(Side.PLAYER)) == encode_view(two.state.view(Side.PLAYER))
    assert one.options("S") == two.options("S")


def test_without_explore_the_plan_is_known_and_a_door_still_blocks_sight():
    referee = crawl(explore=False)
    assert (known_columns(referee), asleep(referee)) == (list(range(8)), set())
    assert set(referee.state.view(Side.PLAYER).units) == {"S"}


def test_a_sleeper_has_no_orders_and_no_monster_opens_a_door():
    referee = crawl(THREE_ROOMS.replace("0  0T 0+", "0  0  0+").replace("0  0  0d", "0  0T 0d"))
    order(referee, "S", "open", (2, 1))
    referee.end_turn()
    assert referee.options("U") == []
    assert options_for(referee, "T", "move")
    assert not options_for(referee, "T", "open")


def test_nothing_but_opening_works_on_a_door():
    assert {option.action for option in options_for(crawl(), "S", tile=(2, 1))} == {"open"}


BALCONY = """
2  2  2- 0  0  0
2  2S 2- 0  0  0T
2  2  2- 0  0  0U
"""


@pytest.mark.parametrize(("drawing", "sleepers"), [(BALCONY, {"T", "U"}), (BALCONY.replace("2", "0"), set())])
def test_a_room_seen_from_above_sleeps_on(drawing, sleepers):
    referee = crawl(drawing, columns((0, 1), (3, 5)))
    assert (known_columns(referee), asleep(referee)) == (list(range(6)), sleepers)


def test_a_shot_that_misses_wakes_the_whole_room():
    referee = crawl(BALCONY, columns((0, 1), (3, 5)), faces=(6, 1))
    assert option_for(referee, "S", "shoot", target="T").modifiers == {"height": 1, "asleep": 2}
    order(referee, "S", "shoot", target="T")
    assert asleep(referee) == set()


def test_opening_cannot_be_undone():
    referee = crawl(explore=False, drawing="0S 0c 0 0+ 0+ 0+ 0T", rooms=())
    events = order(referee, "S", "open", (1, 0))
    assert undo_obstacle(events[:2], referee.state.view(Side.PLAYER), referee.rules.content) is None
    assert "found" in undo_obstacle(events[:3], referee.state.view(Side.PLAYER), referee.rules.content)


QUAKE = """
[dungeon.units.digger]
like = "fighter"
abilities = ["quake"]

[dungeon.abilities.quake]
target = "self"
area = 2
effects = [{ do = "terrain", cover = "break" }, { do = "place", prop = "hot_pool" }]
"""


def test_a_change_to_an_unknown_room_is_not_witnessed():
    referee = crawl(
        "0- 0S 0d 0- 0T\n0 0 0d 0 0",
        columns((0, 1), (3, 4), rows=2),
        units={"S": {"type": "digger"}},
        pack=pack_of(QUAKE),
    )
    before = referee.state
    seen, _ = witnessed(before, order(referee, "S", "quake"), Side.PLAYER)
    events = [each.event for each in seen]
    assert not referee.state.board.covers
    assert max(each.tile[0] for each in of_kind(events, ev.TerrainChanged)[0].tiles) == 0
    assert max(each.prop.tile[0] for each in of_kind(events, ev.PropPlaced)) == 2


def test_a_crawl_is_the_sum_of_its_events_and_survives_a_save(tmp_path):
    battle = Battle(sketch_board(THREE_ROOMS, legend=LEGEND, rooms=ROOMS, explore=True), "dungeon", 3)
    battle.do(option_for(battle, "S", "open"))
    battle.save(tmp_path / "crawl.save")
    one, two = battle._referee, Battle.load(tmp_path / "crawl.save")._referee
    assert reduce(apply, one.events, one.start).unknown.tiles == one.state.unknown.tiles
    assert encode_view(two.state.view(Side.PLAYER)) == encode_view(one.state.view(Side.PLAYER))


def only_event(keys):
    """Return a pack in which one event is all that can come."""
    never = (f'{name} = {{ ability = "ambush", weight = 0 }}' for name in crawl().rules.content.events)
    return pack_of(
        "\n".join(
            [
                '[dungeon.abilities]\nambush = { effects = [{ do = "spawn", unit = "goblin" }] }',
                f'[dungeon.events]\nit = {{ ability = "ambush", {keys} }}',
                *never,
            ]
        )
    )


LEDGE = "0S 0 0 1 0+ 0+ 0T"


@pytest.mark.parametrize(
    ("roll", "keys", "explore", "tiles"),
    [
        (1, 'at = "above"', True, [(3, 0)]),
        (2, 'at = "above"', True, []),
        (1, 'at = "above"', False, []),
        (1, 'at = "below"', True, []),
        (1, 'at = "above", from_round = 2', True, []),
        (1, 'at = "above", clear = 1', True, []),
    ],
)
def test_a_power_roll_of_one_brings_an_event_that_has_a_place(roll, keys, explore, tiles):
    dice = ForcedDice([roll])
    referee = crawl(
        LEDGE, columns((0, 3), (6, 6), rows=1), faces=dice, pack=only_event(keys), explore=explore
    )
    assert [each.tile for each in of_kind(referee.events, ev.Happened)] == tiles
    assert [(each.unit.tile, each.unit.side) for each in of_kind(referee.events, ev.Spawned)] == [
        (tile, Side.ENEMY) for tile in tiles
    ]


def test_the_monsters_are_not_told_of_an_event_that_falls_on_a_warrior_whom_they_do_not_see():
    referee = crawl(LEDGE, columns((0, 3), (6, 6), rows=1), faces=[1], pack=only_event('at = "warrior"'))
    told = {side: [each.event for each in witnessed(referee.start, referee.events, side)[0]] for side in Side}
    assert of_kind(told[Side.PLAYER], ev.Happened) == [ev.Happened("it", (0, 0))]
    assert of_kind(told[Side.ENEMY], ev.Happened) == []


def test_a_sleeper_on_the_landmark_does_not_show_the_party_to_its_side():
    referee = crawl("0S 0d 0! 1!T", columns((0, 0), (2, 3), rows=1))
    referee.end_turn()
    referee.end_turn()
    assert set(referee.state.view(Side.ENEMY).units) == {"T"}


@pytest.mark.parametrize(("stop", "sleepers"), [((2, 0), set()), ((4, 0), {"T"})])
def test_only_where_a_move_ends_can_it_wake_a_room(stop, sleepers):
    corridor = """
    0S 0  0  0  0
    2+ 2+ 0- 2+ 2+
    2+ 2+ 0  2+ 2+
    2+ 2+ 0T 2+ 2+
    """
    referee = crawl(corridor, (frozenset({(2, 2), (2, 3)}),))
    order(referee, "S", "move", stop)
    assert (asleep(referee), referee.state.unknown.rooms) == (sleepers, set())


def test_no_lower_step_passes_for_a_landmarks_top_while_that_is_unknown():
    referee = crawl("1S! 1d! 1! 2! 0+ 0+ 0T", columns((0, 0), (2, 3), rows=1), objective=Objective.SCOUT)
    assert referee.state.view(Side.PLAYER).board.summit == set()
    order(referee, "S", "open")
    assert referee.state.view(Side.PLAYER).board.summit == {(3, 0)}


def test_a_long_quiet_brings_an_event_whatever_the_roll():
    pack = only_event('at = "above"')
    referee = crawl(LEDGE, columns((0, 3), (6, 6), rows=1), faces=(6,) * 40, pack=pack)
    for _ in range(2 * 12):
        assert not of_kind(referee.events, ev.Happened)
        referee.end_turn()
    assert of_kind(referee.events, ev.Happened)


def test_no_arrival_is_announced_once_the_side_is_full(monkeypatch):
    monkeypatch.setattr("game.rules.abilities.spawning.MAX_SPAWNS", 0)
    referee = crawl(LEDGE, columns((0, 3), (6, 6), rows=1), faces=(1,), pack=only_event('at = "above"'))
    assert not of_kind(referee.events, ev.Happened)
