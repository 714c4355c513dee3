"""The orders that take a party to a tile or a door."""

import pytest
from msgspec.structs import replace

from game.analysis.march import marches_to
from game.battle.session import Session
from game.level.grid import squares_apart
from game.terms import Side
from tests.ui.crawls import CHEST, DOOR, HALL, Loaded, crawl_board


def started(*board, **more):
    session = Session(crawl_board(*board, **more), seed=4)
    session._referee.dice = Loaded(())
    return session


def marches(session, tile, name="A", **changes):
    view = replace(session.view(Side.PLAYER), **changes)
    return marches_to(session.rules, view, view.units[name], tile)


def follow(session, march):
    """Give every order to the referee, and return where the party stands as each round ends."""
    stands = []
    for order in (*march.orders, "last"):
        if order in (None, "last"):
            stands.append({unit.name: unit.tile for unit in session.view(Side.PLAYER).own})
        if order is None:
            session.end_turn()
            session.end_turn()
        elif order != "last":
            session.do(order)
    return stands


@pytest.mark.parametrize("rules", ["dungeon", "squad"])
def test_the_referee_takes_every_order_and_the_door_opens_in_the_round_foretold(rules):
    session = started(rules=rules)
    march = marches(session, DOOR)[0]
    follow(session, march)
    view = session.view(Side.PLAYER)
    assert (view.round, view.props_at(DOOR)[0].type) == (1 + march.rounds, "open_door")


@pytest.mark.parametrize("selected", "ABCD")
def test_fighters_form_up_at_a_door_and_the_others_behind_them(selected):
    session = started()
    opening, gathering = marches(session, DOOR, selected)
    stands = follow(session, gathering)[-1]
    assert {name: squares_apart(tile, DOOR) for name, tile in stands.items()} == {
        "A": 1,
        "D": 1,
        "B": 2,
        "C": 2,
    }
    assert (opening.opener in "AD", gathering.opener, gathering.rounds) == (True, None, 2)


def test_the_selected_unit_takes_a_pointed_tile():
    session = started()
    [march] = marches(session, (9, 0), "B")
    assert follow(session, march)[-1]["B"] == (9, 0)


def test_the_quick_wait_for_the_slow():
    session = started(
        "0B" + " 0" * 20 + " 0d 0T\n0A" + " 0" * 20 + " 0+ 0",
        ((0, 20), (22, 22)),
        items={"B": ["seven_league"]},
    )
    stands = follow(session, marches(session, (21, 0))[1])
    assert max(squares_apart(each["A"], each["B"]) for each in stands) <= 2


def test_in_single_file_whoever_is_first_opens():
    session = started("0A 0D 0B 0 0 0 0 0 0 0d 0T", ((0, 8), (10, 10)))
    march = marches(session, (9, 0))[0]
    follow(session, march)
    assert (march.opener, march.rounds) == ("B", 1)


def test_a_chest_in_reach_is_first_offered_to_the_selected_unit_alone():
    march = marches(started(), CHEST, "B")[0]
    assert (list(march.paths), march.opener, march.rounds) == (["B"], "B", 0)


def test_whoever_can_reach_a_chest_opens_it_unless_there_is_a_fight():
    ledge = "0A 0 1B 1c 0+ 0T\n0 0 0 {} 0+ 0"
    calm, fight = (started(ledge.format(tile), ((0, 3), (5, 5))) for tile in ("0", "0U"))
    assert ([march.opener for march in marches(calm, (3, 0))], marches(fight, (3, 0))) == (["B"], [])


def test_whoever_has_no_way_on_foot_is_named_and_stays():
    [march] = marches(started(HALL.replace("0D", "2D")), (9, 1))
    assert (march.left_behind, "D" in march.paths) == (("D",), False)
    assert marches(started(HALL.replace("0D", "2D")), (9, 1), "D") == []


def test_it_goes_round_traps_and_never_through_them():
    drawing = "0A 0 0 0n 0 0 0 0 0d 0T\n0B 0 0 0n 0 0 0 0 0+ 0\n0 0 0 {} 0 0 0 0 0+ 0"
    rooms = ((0, 7), (9, 9))
    [march] = marches(started(drawing.format("0"), rooms), (7, 0))
    assert [(3, 2) in path for path in march.paths.values()] == [True, True]
    assert marches(started(drawing.format("0n"), rooms), (7, 0)) == []


def test_with_an_enemy_awake_there_is_only_the_walk_of_this_turn():
    session = started(HALL.replace("0c 0  0 ", "0c 0  0U"))
    assert marches(session, DOOR) == marches(session, (9, 1)) == []
    assert [march.rounds for march in marches(session, CHEST)] == [0]


def test_nobody_marches_away_from_the_downed():
    session = started()
    units = session.view(Side.PLAYER).units
    downed = replace(units["D"], statuses=frozenset({"downed"}), health=0)
    assert marches(session, DOOR, units={**units, "D": downed}) == []


def test_no_march_runs_into_the_deadline_or_the_draw():
    assert [march.rounds for march in marches(started(deadline=3), DOOR)] == [2, 2]
    assert marches(started(deadline=2), DOOR) == marches(started(), DOOR, quiet_rounds=18) == []


def test_what_lies_in_an_unknown_room_changes_no_plan():
    other = HALL.replace("0d 0  0T", "0d 0U 2n").replace("0+ 0  0\n", "0+ 0T .\n", 1)
    assert marches(started(), DOOR) == marches(started(other), DOOR)
    assert marches(started(), (13, 0)) == []
