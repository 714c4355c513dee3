"""Counts a battle into its expedition: wounds, deaths, merit, items and the reward."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from game.battle.attribution import Attribution
from game.campaign.expedition.party import MERIT_FOR_RANK, party_items, volunteers
from game.campaign.expedition.state import (
    MOST_MEMBERS,
    BattleResult,
    Death,
    Ending,
    Expedition,
    Member,
    Outcome,
    Prize,
    Stop,
)
from game.rules.model import events as ev
from game.rules.model.changes import changed_by, tethers_after
from game.rules.model.units import Unit
from game.terms import Objective, Side

VICTORY_MERIT = 1
LESSONS_MERIT = 2
# What a captive gives in thanks, when there is no place for them at the fire.
RANSOM = 3
OUTCOMES = {"player": Outcome.WON, "draw": Outcome.DRAWN, "enemy": Outcome.LOST}


class Account:
    """What a battle's events come to. A battle that has not ended is a retreat."""

    def __init__(self, start: Mapping[str, Unit], events: Iterable[ev.Event]) -> None:
        self.units = dict(start)
        self.outcome = Outcome.RETREATED
        self.round = 1
        self.progressed = False
        self.tethers: tuple[ev.Tether, ...] = ()
        self.kills: Counter[str] = Counter()
        self.deaths: dict[str, tuple[int, str]] = {}
        """The round in which each unit died, and its killer's title."""
        self._attribution = Attribution()
        self._downed: dict[str, tuple[int, str]] = {}
        for event in events:
            self._attribution.follow(event, self.units)
            self._count(event)
        # Only a win saves the downed.
        for name, fall in self._downed.items() if self.outcome is not Outcome.WON else ():
            if self.units[name].downed:
                self.deaths[name] = fall

    def _credit(self, name: str) -> tuple[int, str]:
        """Count a unit as a kill for the enemy whose doing it was. Return the round and that one's title."""
        killer = self.units[self._attribution.actor] if self._attribution.actor else None
        if killer is None or killer.side is self.units[name].side:
            return self.round, ""
        self.kills[killer.name] += 1
        return self.round, killer.profile.title

    def _count(self, event: ev.Event) -> None:
        match event:
            case ev.Downed(unit=name):
                self._downed[name] = self._credit(name)
                self.units[name] = changed_by(self.units[name], event)
            case ev.Died(unit=name):
                self.deaths[name] = self._downed[name] if self.units[name].downed else self._credit(name)
            case ev.TetherSet():
                self.tethers = tethers_after(self.tethers, event)
            case ev.Spawned(unit=unit):
                self.units[unit.name] = unit
            case ev.TurnBegan(round=number):
                self.round = number
            case ev.Progressed():
                self.progressed = True
            case ev.BattleEnded(winner=winner):
                self.outcome = OUTCOMES[winner]
            case ev.UnitFact(unit=name):
                self.units[name] = changed_by(self.units[name], event)


def retreat_price(expedition: Expedition) -> int:
    """Return the supplies that a retreat leaves behind: the larger half."""
    return (expedition.supplies + 1) // 2


def conclude(expedition: Expedition, start: Mapping[str, Unit], events: Iterable[ev.Event]) -> Expedition:
    """Return the expedition after its battle. Once counted, a battle changes nothing."""
    if expedition.fighting is None:
        return expedition
    stop, account = expedition.road[expedition.leg][expedition.fighting], Account(start, events)
    members = tuple(_after(member, account, expedition.leg) for member in expedition.members)
    alive = [member.name for member in members if member.death is None]
    outcome = account.outcome if alive else Outcome.LOST
    won = outcome is Outcome.WON
    ending = None
    if not alive or expedition.leg == len(expedition.road) - 1:
        ending = Ending.WON if won else Ending.LOST
    kills = sum(account.units[name].side is Side.ENEMY for name in account.deaths)
    after = replace(
        expedition,
        members=members,
        supplies=expedition.supplies - (retreat_price(expedition) if outcome is Outcome.RETREATED else 0),
        carriers={
            item: name for item in party_items(expedition.rules) if (name := _carrier(account, alive, item))
        },
        # With the enemy routed, nothing stands between the party and the top.
        scouted=expedition.scouted or (stop.objective is Objective.SCOUT and (won or account.progressed)),
        battles=(*expedition.battles, BattleResult(expedition.fighting, outcome, account.round, kills)),
        fighting=None,
        ending=ending,
    )
    return _rewarded(after, stop) if won and not ending else after


def _after(member: Member, account: Account, leg: int) -> Member:
    unit = account.units.get(member.name)
    if unit is None or member.death:
        return member
    kills, death = account.kills[member.name], account.deaths.get(member.name)
    return replace(
        member,
        wounds=unit.profile.health - max(unit.health, death is None),
        merit=member.merit + (kills + VICTORY_MERIT if account.outcome is Outcome.WON else 0),
        battles=member.battles + 1,
        kills=member.kills + kills,
        death=Death(leg, *death) if death else None,
    )


def _carrier(account: Account, alive: list[str], item: str) -> str | None:
    """Name who has an item now. One left hanging is collected unless the party ran."""
    for tether in account.tethers:
        if tether.item == item and alive and account.outcome is not Outcome.RETREATED:
            return tether.carrier if tether.carrier in alive else alive[0]
    return next(
        (name for name in alive if name in account.units and item in account.units[name].statuses), None
    )


def _rewarded(expedition: Expedition, stop: Stop) -> Expedition:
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
