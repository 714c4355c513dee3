"""Counts a battle into its expedition: what became of the party, and the reward."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from game.campaign.expedition.party import volunteers
from game.campaign.expedition.state import MOST_MEMBERS, BattleStop, Expedition, Prize
from game.campaign.expedition.travel import scout
from game.campaign.party.account import Account, party_after
from game.campaign.party.members import MERIT_FOR_RANK
from game.campaign.party.state import Ending, Outcome, Result
from game.rules.model import events as ev
from game.rules.model.units import Unit
from game.terms import Objective

LESSONS_MERIT = 2
# What a captive gives in thanks, when there is no place for them at the fire.
RANSOM = 3


def retreat_price(expedition: Expedition) -> int:
    """Return the supplies that a retreat leaves behind: the larger half."""
    return (expedition.supplies + 1) // 2


def conclude(expedition: Expedition, start: Mapping[str, Unit], events: Iterable[ev.Event]) -> Expedition:
    """Return the expedition after its battle. Once counted, a battle changes nothing."""
    stop, visit = expedition.here, expedition.visiting
    if visit is None or not isinstance(stop, BattleStop):
        return expedition
    account = Account(start, events)
    alive = any(member.name not in account.deaths for member in expedition.party)
    outcome = account.outcome if alive else Outcome.LOST
    won = outcome is Outcome.WON
    ending = None
    if not alive or expedition.leg == len(expedition.road) - 1:
        ending = Ending.WON if won else Ending.LOST
    result = Result(outcome=outcome, rounds=account.round, kills=account.enemies_felled)
    # With the enemy routed, nothing stands between the party and the top.
    if stop.objective is Objective.SCOUT and (won or account.progressed):
        expedition = scout(expedition)
    after = replace(
        expedition,
        supplies=expedition.supplies - (retreat_price(expedition) if outcome is Outcome.RETREATED else 0),
        history=(*expedition.history, replace(visit, battle=result)),
        visiting=None,
        extra_foes=0,
        ending=ending,
    )
    after = party_after(after, account, expedition.leg)
    return _rewarded(after, stop) if won and not ending else after


def _rewarded(expedition: Expedition, stop: BattleStop) -> Expedition:
    members, supplies = list(expedition.members), expedition.supplies + stop.supplies
    if stop.prize is Prize.SHELTER:
        members = [member if member.death else replace(member, wounds=0) for member in members]
    elif stop.prize is Prize.LESSONS:
        members = [
            each if each.death else replace(each, merit=each.merit + LESSONS_MERIT) for each in members
        ]
    elif stop.prize is Prize.CAPTIVE and len(expedition.party) < MOST_MEMBERS:
        members += [
            replace(each, merit=each.merit + MERIT_FOR_RANK[0]) for each in volunteers(expedition)[:1]
        ]
    elif stop.prize is Prize.CAPTIVE:
        supplies += RANSOM
    return replace(expedition, members=tuple(members), supplies=supplies)
