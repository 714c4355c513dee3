"""Counts a battle into a party: wounds, deaths, scars, deeds, merit and items."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from game.battle.attribution import Attribution
from game.campaign.party.deed_tracker import DeedTracker, Hit
from game.campaign.party.items import repacked
from game.campaign.party.people import with_scar
from game.campaign.party.state import AnyRun, Cause, Death, Member, Outcome, Run
from game.level.board import Board
from game.rules.model import events as ev
from game.rules.model.changes import tethers_after, units_after
from game.rules.model.units import Unit
from game.terms import Side

VICTORY_MERIT = 1
OUTCOMES = {"player": Outcome.WON, "draw": Outcome.DRAWN, "enemy": Outcome.LOST}


class BattleTally:
    """What a battle's events come to. A battle that has not ended is a retreat."""

    def __init__(
        self,
        start: Mapping[str, Unit],
        events: Iterable[ev.Event],
        spares_downed: bool = False,
        board: Board | None = None,
    ) -> None:
        """Only a win saves the downed, unless the tally `spares_downed`. `board` measures falls."""
        self.units = start
        """Each as it was last, the dead included."""
        self.arrivals = dict(start)
        """Each as it came onto the board."""
        self.outcome = Outcome.RETREATED
        self.round = 1
        self.progressed = False
        self.gold = 0
        self.tethers: tuple[ev.Tether, ...] = ()
        self.kills: Counter[str] = Counter()
        self.deaths: dict[str, Death] = {}
        """How each unit died. The leg is left at 0."""
        self.downed: dict[str, Death] = {}
        """The same, for each that was downed at any time."""
        self.left: set[str] = set()
        """Those that a trigger took off the board alive."""
        self._attribution = Attribution()
        self.tracker = DeedTracker(board)
        for event in events:
            self._attribution.follow(event, self.units)
            self.tracker.follow(event, self.units, self._attribution.actor)
            self._count(event)
        for name, fall in self.downed.items():
            unit = self.units[name]
            saved = self.outcome is Outcome.WON or (spares_downed and unit.side is Side.PLAYER)
            if unit.downed and not saved:
                self.deaths[name] = replace(fall, unaided=True)

    @property
    def enemies_felled(self) -> int:
        return sum(self.units[name].side is Side.ENEMY for name in self.deaths)

    def unit_of(self, member: Member) -> Unit | None:
        """Return None for a member who took no part, though another unit may have had the name."""
        unit = self.units.get(member.name)
        return unit if unit and unit.side is Side.PLAYER and not unit.summoned and not member.death else None

    def _credit(self, name: str) -> Death:
        """Count a unit as a kill for the enemy whose doing it was, and return how it fell."""
        hit = self.tracker.hits.get(name, Hit())
        killer = self.units[self._attribution.actor] if self._attribution.actor else None
        if killer is None or killer.side is self.units[name].side:
            return Death(0, self.round, "", hit.cause, hit.levels)
        self.kills[killer.name] += 1
        return Death(0, self.round, killer.profile.title, hit.cause, hit.levels, killer.profile.boss)

    def _count(self, event: ev.Event) -> None:
        match event:
            case ev.Downed(unit=name):
                self.downed[name] = self._credit(name)
            case ev.Died(unit=name):
                lying = self.units[name].downed
                self.deaths[name] = replace(self.downed[name], unaided=True) if lying else self._credit(name)
            case ev.Found(gold=gold):
                self.gold += gold
            case ev.TetherSet():
                self.tethers = tethers_after(self.tethers, event)
            case ev.Spawned(unit=unit):
                self.units = {**self.units, unit.name: unit}
                self.arrivals.setdefault(unit.name, unit)
                self.left.discard(unit.name)
            case ev.Left(unit=name):
                self.left.add(name)
            case ev.TurnBegan(round=number):
                self.round = number
            case ev.Progressed():
                self.progressed = True
            case ev.BattleEnded(winner=winner):
                self.outcome = OUTCOMES[winner]
        if isinstance(event, ev.UnitFact):
            self.units = units_after(self.units, event)


def party_after(run: AnyRun, tally: BattleTally, leg: int) -> AnyRun:
    """Return a run with its party as the battle of a leg left it. The run must list that battle already."""
    members = list(run.members)
    for place, member in enumerate(run.members):
        # Each knows the scars of those before, so that one battle does not give everyone the same.
        members[place] = _after(replace(run, members=tuple(members)), member, tally, leg)
    found = _lent_items(run, tally)
    if tally.outcome is Outcome.WON:
        found += (item for each in members if each.death and each.death.leg == leg for item in each.items)
    # An item left hanging is collected unless the party ran.
    for tether in tally.tethers if tally.outcome is not Outcome.RETREATED else ():
        owners = [
            index for index, each in enumerate(members) if each.name == tether.carrier and not each.death
        ]
        for index in owners:
            members[index] = replace(members[index], items=(*members[index].items, tether.item))
        found += [tether.item] if tether.side is Side.PLAYER and not owners else []
    return repacked(replace(run, members=tuple(members), stash=(*run.stash, *found)))


def _lent_items(run: Run, tally: BattleTally) -> list[str]:
    """Return what was handed to friends from outside the party, or found by them. Their own stays theirs."""
    members = {member.name for member in run.members if tally.unit_of(member)}
    return [
        item
        for name, unit in tally.units.items()
        if unit.side is Side.PLAYER and name not in members and name not in tally.left
        if tally.outcome is Outcome.WON or name not in tally.deaths
        for item in sorted(unit.statuses - tally.arrivals[name].statuses)
        if item in run.ruleset.content.items
    ]


def _after(run: Run, member: Member, tally: BattleTally, leg: int) -> Member:
    unit, items = tally.unit_of(member), run.ruleset.content.items
    if unit is None:
        return member
    kills, death = tally.kills[member.name], tally.deaths.get(member.name)
    kept = [item for item in member.items if item in unit.statuses or item not in items]
    member = replace(member, deeds=(*member.deeds, *tally.tracker.deeds_of(member.name, leg)))
    if member.name in tally.downed and not death:
        member = with_scar(run, member, leg, tally.downed[member.name].cause is Cause.FALL)
    return replace(
        member,
        wounds=unit.profile.health - max(unit.health, death is None),
        merit=member.merit + (kills + VICTORY_MERIT if tally.outcome is Outcome.WON else 0),
        battles=member.battles + 1,
        kills=member.kills + kills,
        death=replace(death, leg=leg) if death else None,
        items=(*kept, *sorted((unit.statuses & items.keys()).difference(kept))),
    )
