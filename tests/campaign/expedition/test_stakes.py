"""Side goals, retreat, retries, and help after a bad battle, on the boards that an expedition makes."""

import pytest
from msgspec.structs import replace

from game.battle.session import Session
from game.campaign.expedition import camp, travel
from game.campaign.expedition.aftermath import RANSOM, conclude
from game.campaign.expedition.battles import battle_of
from game.campaign.expedition.staging.retreat import retreat_zone
from game.campaign.expedition.staging.side_goals import side_goal_of
from game.campaign.expedition.state import Prize, SideGoal
from game.campaign.party.members import NAMES
from game.campaign.party.state import Ending, Member, Outcome
from game.level.grid import STRAIGHT, neighbours
from game.rules.model import events as ev
from game.rules.ruleset import options_of
from game.terms import Objective, Role, Side
from tests.campaign.expedition.stages import advanced, begun, changed, with_stop

each_ruleset = pytest.mark.parametrize("rules", ["squad", "dungeon"])
WON, LOST = ev.BattleEnded("player"), ev.BattleEnded("enemy")


def marching(state, **changes):
    plain = {
        "objective": Objective.ROUT,
        "side_goal": None,
        "prize": Prize.NOTHING,
        "item": "",
        "supplies": 0,
    }
    return with_stop(state, **plain | changes)


def after(state, *events):
    board, units, _ = battle_of(state)
    return conclude(state, {unit.name: unit for unit in units}, events, board)


def reaching(state):
    """Stand the first member beside the side goal, and give the order that reaches it."""
    board, (first, *rest), seed = battle_of(state)
    goal = side_goal_of(board).area[:2]
    taken = {each.tile for each in (*rest, *board.props)}
    beside = next(
        tile
        for tile in neighbours(goal, STRAIGHT)
        if board.standable(tile) and board.height(tile) == board.height(goal) and tile not in taken
    )
    session = Session(board, state.rules, seed, units=[replace(first, tile=beside), *rest])
    view = session.view(Side.PLAYER)
    action = "move" if state.here.side_goal is SideGoal.LOOKOUT else "open"
    options = options_of(session.rules, view, view.units[first.name])
    session.do(next(each for each in options if (each.action, each.tile) == (action, goal)))
    record = session.record()
    return conclude(state, record.start.units, [*record.events, WON], record.board)


@each_ruleset
def test_a_chest_on_the_high_ground_pays_in_supplies_and_an_item(rules):
    state = marching(begun(rules), side_goal=SideGoal.CHEST)
    won = reaching(state)
    assert (won.history[0].side_goal, after(state, WON).history[0].side_goal) == (True, False)
    assert won.supplies > state.supplies
    assert len(won.party[0].items) + len(won.stash) == len(state.party[0].items) + 1


@each_ruleset
def test_a_lookout_scouts_the_stretch(rules):
    state = marching(begun(rules), side_goal=SideGoal.LOOKOUT)
    assert (reaching(state).scouted, after(state, WON).scouted) == ((0,), ())


@each_ruleset
def test_a_freed_captive_joins_under_the_name_that_the_briefing_gave(rules):
    state = marching(begun(rules), side_goal=SideGoal.CAPTIVE)
    [captive] = reaching(state).party[5:]
    assert captive.name in NAMES
    assert captive.joined == 1, "the tale would have them set out with the party"
    assert f"{captive.name} is caged" in battle_of(state).board.briefing
    assert len(after(state, WON).party) == 5
    full = replace(state, members=(*state.members, Member("Sixth", Role.SCOUT)))
    assert (len(reaching(full).party), reaching(full).supplies) == (6, full.supplies + RANSOM)


@pytest.mark.parametrize(("summoned", "events", "kept"), [
    (False, [WON], True),
    (True, [WON], True),
    (False, [ev.Died("Guest"), WON], True),
    (False, [ev.BattleEnded("draw")], True),
    (False, [ev.Died("Guest"), LOST], False),
    (False, [], False),
    (False, [ev.Left("Guest"), WON], False),
], ids=["won", "summoned", "fell, won", "drawn", "fell, lost", "stranded", "went away"])  # fmt: skip
def test_an_item_handed_to_a_guest_comes_back_as_a_members_would(summoned, events, kept):
    state = marching(changed(begun(), 0, items=("spyglass",)))
    first, *_, foe = battle_of(state).units
    guest = replace(first, name="Guest", tile=foe.tile, statuses=frozenset({"bayonet"}), summoned=summoned)
    ended = after(state, ev.Spawned(guest), ev.Handed(first.name, "spyglass", "Guest"), *events)
    assert not ended.members[0].items
    assert ended.stash == (("spyglass",) if kept else ())


def test_a_win_puts_the_stops_item_in_the_stash():
    state = marching(begun(), item="spyglass")
    assert (after(state, WON).stash, after(state, LOST).stash) == (("spyglass",), ())


def test_a_retreat_saves_those_in_the_exit_even_if_downed_and_leaves_the_rest():
    state = marching(begun(supplies=5))
    board, units, _ = battle_of(state)
    tiles = sorted(retreat_zone(board, units))
    steps = [
        ev.Stepped(unit.name, unit.tile, tile, ev.Gait.WALK)
        for unit, tile in zip(units[:4], tiles, strict=False)
    ]
    left = after(state, *steps, ev.Downed(units[0].name, 3), ev.Died(units[1].name))
    assert [member.name for member in left.party] == [units[index].name for index in (0, 2, 3)]
    assert (left.battles[0].outcome, left.supplies, left.history[0].relieved) == (Outcome.RETREATED, 3, False)


def test_help_comes_once_to_a_party_that_is_all_but_lost_but_not_at_the_last_battle():
    def wiped_out(state):
        return after(marching(state), *(ev.Died(member.name) for member in state.party), LOST)

    state = changed(begun(supplies=0), 4, merit=3, wounds=2)
    saved = wiped_out(state)
    assert [member.name for member in saved.party] == [state.party[index].name for index in (0, 1, 4)]
    assert (saved.over, saved.supplies) == (False, 2 * camp.HIRE_PRICE)
    assert not any(member.wounds for member in saved.party)
    assert wiped_out(advanced(saved, 2)).ending is Ending.LOST
    last = travel.march(advanced(state, 14), 0)
    assert not after(last, *(ev.Died(member.name) for member in last.party), LOST).party


@pytest.mark.parametrize("seed", range(4))
def test_those_downed_in_one_battle_get_different_scars(seed):
    state = marching(begun(seed=seed))
    downed = after(state, *(ev.Downed(member.name, 3) for member in state.party[:4]), WON)
    assert len({member.traits[-1] for member in downed.party[:4]}) == 4


def test_a_retry_is_the_same_battle_with_other_dice_and_only_if_it_was_allowed():
    state = marching(begun(may_retry=True))
    first, second = battle_of(state), battle_of(travel.retry(state))
    assert first.units == second.units
    assert first.seed != second.seed
    with pytest.raises(ValueError, match="may not"):
        travel.retry(replace(state, may_retry=False))
