"""What an option is likely to do, read from the very effects that the referee will roll."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from game.content.dice import Amount
from game.level.grid import Tile
from game.rules.abilities.effects import expand, next_to_break
from game.rules.abilities.statuses import next_turn
from game.rules.health_odds import Health, at_zero, blended, changed
from game.rules.model import events as ev
from game.rules.model.chance import Purpose
from game.rules.model.changes import changed_by, props_after, tethers_after, units_after
from game.rules.model.options import (
    Apply,
    Attempt,
    Deferred,
    Effect,
    Effects,
    Harm,
    Land,
    Mend,
    Option,
    Refill,
    Walk,
)
from game.rules.model.props import board_under
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Side

Healths = dict[str, Health]


@dataclass
class Prospect:
    """What may happen to one unit's health."""

    least: int = 0
    most: int = 0
    """The span of the whole amount, when it is dealt and not critical."""
    healing: bool = False
    expected: float = 0.0
    """The mean change, counting misses and no more than the unit can lose or regain."""
    death: float = 0.0
    critical: float = 0.0
    """The chance that a hit is critical."""
    critical_most: int = 0
    extras: tuple[tuple[str, Amount], ...] = ()
    left: Health = field(default=(), compare=False)
    """Each amount of health that it may be left with."""


@dataclass
class Forecast:
    prospects: dict[str, Prospect] = field(default_factory=dict)
    events: list[tuple[ev.Event, float]] = field(default_factory=list)
    """What happens if its rolls pass, each with its chance."""
    mishaps: list[ev.Event] = field(default_factory=list)
    """What happens only if one fails."""

    def prop_paths(self, view: View) -> list[list[Tile]]:
        """Return where each prop that rolls goes, from the tile that it starts on."""
        places, paths = {number: prop.tile for number, prop in view.props.items()}, []
        for event, _ in self.events:
            if isinstance(event, ev.PropPlaced):
                places[event.prop.id] = event.prop.tile
            elif isinstance(event, ev.PropMoved):
                paths.append([places[event.prop], *event.path])
                places[event.prop] = event.path[-1]
        return paths

    def forced_paths(self) -> dict[str, list[Tile]]:
        """Return where each unit that is pushed or pulled goes, from the tile that it starts on."""
        paths: dict[str, list[Tile]] = {}
        for event, _ in self.events:
            if isinstance(event, ev.Stepped) and event.gait in ev.FORCED:
                paths.setdefault(event.unit, [event.origin]).append(event.tile)
        return paths


def forecast(rules: Ruleset, view: View, option: Option) -> Forecast:
    """Follow an option's effects through all that a view knows of."""
    walk = _Forecaster(rules)
    view, healths = walk.follow(option.effects, view, {}, 1.0)
    while breaking := next_to_break(rules, view):
        chance = walk.prop_chance
        view, after = walk.follow(breaking, view, healths, chance)
        healths = walk.mixed(after, healths, chance)
    for name, prospect in walk.found.prospects.items():
        before, health = walk.first_health[name], healths[name]
        loss = sum((before - left) * chance for left, chance in health)
        prospect.left = health
        if name in walk.harmed and name in walk.healed:
            # The two do not simply add up, since healing stops at full health.
            prospect.least, prospect.most = before - health[-1][0], before - health[0][0]
        prospect.healing = prospect.least < 0
        if prospect.healing:
            prospect.least, prospect.most = max(-prospect.most, 0), -prospect.least
        prospect.expected, prospect.death = -loss if prospect.healing else loss, at_zero(health)
    return walk.found


def prospects(rules: Ruleset, view: View, option: Option) -> dict[str, Prospect]:
    """Return the prospect of each unit that an option may hurt or heal."""
    return forecast(rules, view, option).prospects


class _Forecaster:
    """Health is followed down both sides of every roll. Positions follow the side that passes."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self.found = Forecast()
        self.first_health: dict[str, int] = {}
        self.harmed: set[str] = set()
        self.healed: set[str] = set()
        self.prop_chance = 1.0
        """That the last prop to be harmed or placed is."""
        self._failing = False
        self._critical = 0.0
        self._expanding = 0

    def follow(self, effects: Effects, view: View, healths: Healths, chance: float) -> tuple[View, Healths]:
        for effect in effects:
            if isinstance(effect, ev.Fact):
                view = self._note(effect, view, healths, chance)
            elif isinstance(effect, Attempt):
                view, healths = self._attempt(effect, view, healths, chance)
            elif isinstance(effect, Harm | Mend):
                healths = self._change_health(effect, view, healths, chance)
            elif isinstance(effect, Deferred):
                view, healths = self._deferred(effect, view, healths, chance)
        return view, healths

    def _note(self, event: ev.Event, view: View, healths: Healths, chance: float) -> View:
        if self._failing:
            self.found.mishaps.append(event)
        elif not (healths and isinstance(event, ev.UnitFact) and at_zero(healths.get(event.unit, ())) >= 1):
            self.found.events.append((event, chance))
        if isinstance(event, ev.PropHurt | ev.PropPlaced):
            self.prop_chance = chance
        # A status that one of an ability's effects gives, or ends, may alter the next.
        matters = isinstance(event, _CHANGES_PLACES) or (self._expanding and isinstance(event, ev.StatusSet))
        return _with_effect(view, event) if matters else view

    def _attempt(self, attempt: Attempt, view: View, healths: Healths, chance: float) -> tuple[View, Healths]:
        passes, critical = attempt.check.chance, attempt.check.purpose is Purpose.CRITICAL
        self._critical = passes if critical else 0.0
        after, passed = self.follow(attempt.success, view, healths, chance * passes)
        failed = healths
        if attempt.failure:
            was, self._failing = self._failing, not critical
            _, failed = self.follow(attempt.failure, view, healths, chance * (1 - passes))
            self._failing = was
        return after, self.mixed(passed, failed, passes)

    def _deferred(
        self, effect: Deferred, view: View, healths: Healths, chance: float
    ) -> tuple[View, Healths]:
        victim = effect.unit if isinstance(effect, Apply | Land) else ""
        alive = 1 - at_zero(healths.get(victim, ()))
        if alive < 1e-9:
            return view, healths
        dead = {name for name, health in healths.items() if at_zero(health) > 1 - 1e-9}
        results = expand(self._rules, _without(view, dead) if dead else view, effect)
        self._expanding += 1
        view, after = self.follow(results, view, healths, chance * alive)
        self._expanding -= 1
        # A victim who is dead by then is not pushed into anybody.
        own = {victim: after[victim]} if victim in after else {}
        return view, self.mixed(after, healths, alive) | own

    def _change_health(self, effect: Harm | Mend, view: View, healths: Healths, chance: float) -> Healths:
        unit, (least, most) = view.units[effect.unit], effect.amount.span
        if unit.downed and isinstance(effect, Harm):
            return healths
        prospect = self.found.prospects.setdefault(unit.name, Prospect())
        before = healths.get(unit.name) or ((self.first_health.setdefault(unit.name, unit.health), 1.0),)
        (self.healed if isinstance(effect, Mend) else self.harmed).add(unit.name)
        if isinstance(effect, Mend):
            prospect.least, prospect.most = prospect.least - most, prospect.most - least
            revives = not unit.health
            return healths | {unit.name: changed(before, effect.amount, 1, unit.profile.health, revives)}
        if effect.critical:
            prospect.critical, prospect.critical_most = self._critical, most
        else:
            prospect.least, prospect.most = prospect.least + least, prospect.most + most
            prospect.extras += effect.extras
        healths = healths | {unit.name: changed(before, effect.amount, -1, unit.health + unit.profile.health)}
        if effect.on_kill:
            kills = at_zero(healths[unit.name]) - at_zero(before)
            healths = self.mixed(
                self.follow(effect.on_kill, view, healths, chance * kills)[1], healths, kills
            )
        return healths

    def mixed(self, one: Healths, other: Healths, chance: float) -> Healths:
        """Return the healths if `one` has a chance of coming about, and else `other` does."""
        mixed = {}
        for name in one | other:
            untouched = ((self.first_health[name], 1.0),)
            mixed[name] = blended(one.get(name, untouched), other.get(name, untouched), chance)
        return mixed


_CHANGES_PLACES = ev.Stepped | ev.Spawned | ev.TerrainChanged | ev.PropFact


def _without(view: View, names: set[str]) -> View:
    """Take out of the fight those who are sure to have no health left. The downed keep their tiles."""
    units = {
        name: changed_by(unit, ev.Downed(name, view.round)) if name in names else unit
        for name, unit in view.units.items()
        if name not in names or unit.can_be_downed
    }
    return replace(view, units=units)


def after_success(rules: Ruleset, view: View, option: Option) -> View:
    """Return the view once an option has passed its checks. Health is left as it was."""
    return _settled(rules, _after(rules, view, option.effects))


def at_turn_start(rules: Ruleset, view: View, side: Side) -> View:
    """Return the view as a side's next turn would open if nobody moved, with its best Power roll."""
    view = replace(view, side=side, acting=side, round=next_turn(view, side))
    view = _after(rules, view, rules.start_round(view)) if side is Side.PLAYER else view
    return _settled(rules, _after(rules, view, rules.start_turn(view)))


def on_success(effects: Effects) -> Iterator[Effect]:
    """Yield what some effects come to when every check passes, with deferred ones left as they are."""
    for effect in effects:
        if isinstance(effect, Attempt):
            yield from on_success(effect.success)
        elif isinstance(effect, Refill):
            yield from (ev.MeterSet(name, effect.meter, effect.amount.span[1]) for name in effect.units)
        else:
            yield effect


def leads_to(option: Option, kind: type) -> bool:
    """Say whether an option has an effect of some kind, if its checks pass."""
    return any(isinstance(effect, kind) for effect in on_success(option.effects))


def _after(rules: Ruleset, view: View, effects: Effects) -> View:
    for effect in on_success(effects):
        if isinstance(effect, Deferred):
            view = _after(rules, view, expand(rules, view, effect))
        else:
            view = _with_effect(view, effect)
    return view


def _settled(rules: Ruleset, view: View) -> View:
    while breaking := next_to_break(rules, view):
        view = _after(rules, view, breaking)
    for event in rules.settle(view):
        view = _with_effect(view, event)
    return view


def _with_effect(view: View, effect: Effect) -> View:
    match effect:
        case ev.UnitFact():
            return replace(view, units=units_after(view.units, effect))
        case Walk():
            origin, tile = (view.units[effect.unit].tile, *effect.path)[-2:]
            return _with_effect(view, ev.Stepped(effect.unit, origin, tile, ev.Gait.WALK))
        case ev.TetherSet():
            return replace(view, tethers=tethers_after(view.tethers, effect))
        case ev.Spawned():
            return view.with_unit(effect.unit)
        case ev.TerrainChanged():
            return replace(view, board=view.board.changed(effect.tiles))
        case ev.PropPlaced() | ev.PropMoved() | ev.PropHurt() | ev.PropRemoved():
            props = props_after(view.props, effect)
            return replace(view, props=props, board=board_under(view.board, props.values()))
    return view
