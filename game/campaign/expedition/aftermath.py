"""Counts a battle into its expedition: what became of the party, and the reward."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.campaign.expedition.camp import HIRE_PRICE, vacancies
from game.campaign.expedition.party import captive_at
from game.campaign.expedition.staging.retreat import retreat_zone
from game.campaign.expedition.staging.side_goals import is_reached
from game.campaign.expedition.state import MOST_MEMBERS, BattleStop, Expedition, Prize, SideGoal
from game.campaign.expedition.tables.road import road_plan
from game.campaign.expedition.travel import scout
from game.campaign.expedition.wayside.events import with_campfire
from game.campaign.party.battle_tally import BattleTally, party_after
from game.campaign.party.state import Cause, Death, Ending, Member, Outcome, Result
from game.level.board import Board
from game.level.grid import Tile
from game.rules.model.events import Died, Event
from game.rules.model.units import Unit
from game.terms import Objective, Side

LESSONS_MERIT = 2
# What a captive gives in thanks, when there is no place for them at the fire.
RANSOM = 3
# Help comes when a battle would leave fewer than this many alive, and finds the rest among the fallen.
RELIEVED_PARTY = 3


def retreat_price(expedition: Expedition) -> int:
    """Return the supplies that a retreat leaves behind: the smaller half."""
    return expedition.supplies // 2


def may_be_relieved(expedition: Expedition) -> bool:
    """Help comes once in an expedition, and not to its last battle."""
    used = any(visit.relieved for visit in expedition.history)
    return not used and expedition.leg < len(expedition.road) - 1


def conclude(
    expedition: Expedition, start: Mapping[str, Unit], events: Sequence[Event], board: Board
) -> Expedition:
    """Return the expedition after its battle, which is a retreat if it has not ended.

    Once counted, a battle changes nothing.
    """
    stop, visit = expedition.here, expedition.visiting
    if visit is None or not isinstance(stop, BattleStop):
        return expedition
    tally, reached = BattleTally(start, events, board=board), is_reached(board, events)
    if tally.outcome is Outcome.RETREATED:
        _count_retreat(tally, events, retreat_zone(board, start.values()))
    wiped_out = all(member.name in tally.deaths for member in expedition.party)
    outcome = Outcome.LOST if wiped_out else tally.outcome
    won, found_alive = outcome is Outcome.WON, _found_alive(expedition, tally)
    for member in found_alive:
        del tally.deaths[member.name]
    ending = None
    if (wiped_out and not found_alive) or not stop.onward:
        ending = Ending.WON if won else Ending.LOST
    # With the enemy routed, nothing stands between the party and the top.
    climbed = stop.objective is Objective.SCOUT and (won or tally.progressed)
    after = scout(expedition) if climbed or (reached and stop.side_goal is SideGoal.LOOKOUT) else expedition
    result = Result(outcome=outcome, rounds=tally.round, kills=tally.enemies_felled)
    visit = replace(visit, battle=result, side_goal=reached, relieved=bool(found_alive))
    after = replace(
        after,
        supplies=after.supplies - (retreat_price(after) if outcome is Outcome.RETREATED else 0),
        history=(*after.history, visit),
        visiting=None,
        extra_foes=0,
        ending=ending,
    )
    after = party_after(after, tally, expedition.leg)
    if ending:
        return after
    freed = (won and stop.prize is Prize.CAPTIVE) or (reached and stop.side_goal is SideGoal.CAPTIVE)
    if freed and (captive := captive_at(expedition)).name not in tally.deaths:
        after = _joined(after, captive, tally)
    after = _rewarded(after, stop, tally.gold) if won else after
    return with_campfire(_relieved(after) if found_alive else after)


def _count_retreat(tally: BattleTally, events: Sequence[Event], zone: frozenset[Tile]) -> None:
    """Whoever is outside the exit is lost. One who is downed within it is carried off."""
    for name, unit in tally.units.items():
        if unit.side is Side.PLAYER and unit.tile not in zone:
            tally.deaths.setdefault(name, Death(0, tally.round, "", Cause.STRANDED))
        elif unit.side is Side.PLAYER and Died(name) not in events:
            tally.deaths.pop(name, None)


def _found_alive(expedition: Expedition, tally: BattleTally) -> list[Member]:
    """Return those of the fallen whom help reaches in time: the most seasoned."""
    fallen = [member for member in expedition.party if member.name in tally.deaths]
    short = RELIEVED_PARTY - (len(expedition.party) - len(fallen)) if may_be_relieved(expedition) else 0
    return sorted(fallen, key=lambda member: -member.merit)[: max(short, 0)]


def _joined(expedition: Expedition, captive: Member, tally: BattleTally) -> Expedition:
    if len(expedition.party) >= MOST_MEMBERS:
        return replace(expedition, supplies=expedition.supplies + RANSOM)
    if unit := tally.unit_of(captive):
        captive = replace(captive, wounds=unit.profile.health - max(unit.health, 1))
    return replace(expedition, members=(*expedition.members, replace(captive, joined=expedition.leg)))


def _rewarded(expedition: Expedition, stop: BattleStop, gold: int) -> Expedition:
    if stop.prize is Prize.SHELTER:
        expedition = _healed(expedition)
    elif stop.prize is Prize.LESSONS:
        for member in expedition.party:
            expedition = expedition.with_member(replace(member, merit=member.merit + LESSONS_MERIT))
    return replace(
        expedition,
        supplies=expedition.supplies + stop.supplies + gold // road_plan().gold_per_supply,
        stash=(*expedition.stash, *filter(None, [stop.item])),
    )


def _relieved(expedition: Expedition) -> Expedition:
    """Help heals every wound, and pays to fill the empty places."""
    return replace(_healed(expedition), supplies=expedition.supplies + HIRE_PRICE * vacancies(expedition))


def _healed(expedition: Expedition) -> Expedition:
    members = (member if member.death else replace(member, wounds=0) for member in expedition.members)
    return replace(expedition, members=tuple(members))
