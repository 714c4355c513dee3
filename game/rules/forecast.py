"""What an option is likely to do, read from the very effects that the referee will roll."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from game.rules.model.chance import Amount, Purpose, odds
from game.rules.model.events import MeterSet, RopeSet, UnitFact, changed_by
from game.rules.model.options import Attempt, Effect, Effects, Harm, Mend, Option, Refill, Walk
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Side


@dataclass
class Prospect:
    """What may happen to one unit's health."""

    least: int
    most: int
    """The span of the amount, when it is dealt and not critical."""
    healing: bool = False
    expected: float = 0.0
    """The mean change, counting misses and no more than the unit can lose or regain."""
    death: float = 0.0
    critical: float = 0.0
    """The chance that a hit is critical."""
    critical_most: int = 0
    extras: tuple[tuple[str, Amount], ...] = ()


def prospects(view: View, option: Option) -> dict[str, Prospect]:
    """Return the prospect of each unit that an option may hurt or heal."""
    found: dict[str, Prospect] = {}
    for effect, chance, critical in _branches(view, option.effects, 1.0, 0.0):
        unit = view.units[effect.unit]
        prospect = found.setdefault(unit.name, Prospect(*effect.amount.span, isinstance(effect, Mend)))
        room = unit.profile.health - unit.health if prospect.healing else unit.health
        prospect.expected += chance * sum(min(total, room) * p for total, p in odds(effect.amount).items())
        if isinstance(effect, Harm):
            prospect.death += chance * _lethality(view, effect)
            if effect.critical:
                prospect.critical, prospect.critical_most = critical, effect.amount.span[1]
            else:
                prospect.least, prospect.most = effect.amount.span
                prospect.extras = effect.extras
    return found


def _lethality(view: View, harm: Harm) -> float:
    return sum(chance for total, chance in odds(harm.amount).items() if total >= view.units[harm.unit].health)


def _branches(
    view: View, effects: Effects, chance: float, critical: float
) -> Iterator[tuple[Harm | Mend, float, float]]:
    for effect in effects:
        if isinstance(effect, Attempt):
            passes = effect.check.chance
            rate = passes if effect.check.purpose is Purpose.CRITICAL else critical
            yield from _branches(view, effect.success, chance * passes, rate)
            yield from _branches(view, effect.failure, chance * (1 - passes), rate)
        elif isinstance(effect, Harm | Mend):
            yield effect, chance, critical
            if isinstance(effect, Harm) and effect.on_kill:
                yield from _branches(view, effect.on_kill, chance * _lethality(view, effect), 0.0)


def after_success(rules: Ruleset, view: View, option: Option) -> View:
    """Return the view once an option has passed its checks. Health is left as it was."""
    return _after(rules, view, option.effects)


def at_turn_start(rules: Ruleset, view: View, side: Side) -> View:
    """Return the view as a side's next turn would open if nobody moved, with its best Power roll."""
    view = replace(view, side=side, acting=side)
    return _after(rules, view, rules.start_turn(view))


def _after(rules: Ruleset, view: View, effects: Effects) -> View:
    for effect in _on_success(effects):
        view = _with_effect(view, effect)
    for event in rules.settle(view):
        view = _with_effect(view, event)
    return view


def _on_success(effects: Effects) -> Iterator[Effect]:
    for effect in effects:
        if isinstance(effect, Attempt):
            yield from _on_success(effect.success)
        elif isinstance(effect, Refill):
            yield from (MeterSet(name, effect.meter, effect.amount.span[1]) for name in effect.units)
        else:
            yield effect


def _with_effect(view: View, effect: Effect) -> View:
    if isinstance(effect, Walk):
        return view.with_unit(replace(view.units[effect.unit], tile=effect.path[-1]))
    if isinstance(effect, UnitFact):
        return view.with_unit(changed_by(view.units[effect.unit], effect))
    if isinstance(effect, RopeSet):
        return replace(view, rope=effect.rope)
    return view
