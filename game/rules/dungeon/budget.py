"""What a figure may spend in its phase: its squares, its Power, and one attack."""

from game.content.abilities import Ability
from game.content.traits import Stat
from game.rules.abilities.modifiers import Use
from game.rules.model.events import MeterSet
from game.rules.model.units import PRONE, Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import Payment, Ruleset
from game.text import sentences, tr, trn

LEVITATE = "levitate"


def why_prone(unit: Unit) -> str | None:
    return tr("{unit} is prone until the next phase.", unit=unit.name) if PRONE in unit.statuses else None


def why_spent(unit: Unit) -> str | None:
    if reason := why_prone(unit):
        return reason
    return None if unit.left(Meter.ACTIONS) else tr("{unit} has acted in this phase.", unit=unit.name)


def why_no_squares(unit: Unit) -> str | None:
    if reason := why_spent(unit):
        return reason
    return None if unit.left(Meter.SQUARES) else tr("{unit} has no squares left.", unit=unit.name)


def why_not_fresh(rules: Ruleset, unit: Unit) -> str | None:
    """Say why a figure cannot pay for a move that takes all its movement, if so."""
    if rules.is_fresh(unit):
        return None
    return tr("It takes a whole move, and {unit} has already moved.", unit=unit.name)


def why_drained(rules: Ruleset, view: View, unit: Unit, ability: Ability) -> str | None:
    cost, power = power_cost(rules, view, unit, ability), unit.left(Meter.POWER) + unit.left(Meter.RESERVE)
    if power >= cost:
        return None
    return tr("It takes {cost} Power, and {unit} has {power}.", cost=cost, unit=unit.name, power=power)


def halt(unit: Unit) -> MeterSet:
    return MeterSet(unit.name, Meter.SQUARES, 0)


def finish(unit: Unit) -> tuple[MeterSet, ...]:
    return halt(unit), MeterSet(unit.name, Meter.ACTIONS, 0)


def lapsed_squares(rules: Ruleset, view: View) -> list[MeterSet]:
    """Take back the unspent squares that a status gave, now that it has ended."""
    return [
        MeterSet(unit.name, Meter.SQUARES, rules.move_of(unit))
        for unit in view.units.values()
        if unit.left(Meter.SQUARES) > rules.move_of(unit)
    ]


def payment(rules: Ruleset, view: View, unit: Unit, ability: Ability) -> Payment:
    power = power_payment(rules, view, unit, ability)
    if ability.ends_turn:
        ending = _ending(rules, view, unit, power_cost(rules, view, unit, ability))
        return Payment((*power.effects, *finish(unit)), sentences(power.price, ending))
    return Payment(power.effects, sentences(power.price, tr("Once a phase.")), cooldown=1)


def _ending(rules: Ruleset, view: View, unit: Unit, spent: int) -> str:
    """Levitate takes no attack, so a caster with the Power left for it has not finished."""
    left = unit.left(Meter.POWER) + unit.left(Meter.RESERVE) - spent
    if LEVITATE in unit.abilities and left >= power_cost(
        rules, view, unit, rules.content.abilities[LEVITATE]
    ):
        return tr("Only Levitate can follow.")
    return tr("Ends the turn.")


def power_payment(rules: Ruleset, view: View, unit: Unit, ability: Ability) -> Payment:
    """The round's Power is spent before the reserve."""
    cost = power_cost(rules, view, unit, ability)
    if not cost:
        return Payment((), "")
    reserve = max(0, cost - unit.left(Meter.POWER))
    effects = (
        MeterSet(unit.name, Meter.POWER, max(0, unit.left(Meter.POWER) - cost)),
        MeterSet(unit.name, Meter.RESERVE, unit.left(Meter.RESERVE) - reserve),
    )
    if reserve:
        return Payment(effects, tr("{cost} Power ({reserve} from reserve).", cost=cost, reserve=reserve))
    return Payment(effects, tr("{cost} Power.", cost=cost))


def power_cost(rules: Ruleset, view: View, unit: Unit, ability: Ability) -> int:
    if not ability.power:
        return 0
    return max(0, ability.power + Use(rules, view, ability.id, unit, unit).total(Stat.POWER_COST))


def squares(count: int) -> str:
    return trn("{count} square", "{count} squares", count)


def squares_price(count: int) -> str:
    return trn("{count} square.", "{count} squares.", count)
