"""What a unit may spend: its two actions, and a caster's tonics."""

from game.content.abilities import Ability
from game.content.traits import Stat
from game.rules.abilities.modifiers import Use
from game.rules.model.events import MeterSet
from game.rules.model.options import Effects
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import Payment, Ruleset
from game.text import sentences, tr, trn

ACTIONS_A_TURN = 2


def why_spent(unit: Unit) -> str | None:
    return None if unit.left(Meter.ACTIONS) else tr("{unit} has no actions left.", unit=unit.name)


def why_unable(rules: Ruleset, view: View, unit: Unit, ability: Ability) -> str | None:
    if reason := why_spent(unit):
        return reason
    if _tonics(rules, view, unit, ability) > unit.left(Meter.RESERVE):
        return tr("{unit} has no tonics left for it.", unit=unit.name)
    return None


def payment(rules: Ruleset, view: View, unit: Unit, ability: Ability) -> Payment:
    left = 0 if ability.ends_turn else unit.left(Meter.ACTIONS) - 1
    effects: Effects = (MeterSet(unit.name, Meter.ACTIONS, left),)
    price = tr("Ends the turn.") if ability.ends_turn else tr("Costs 1 action.")
    if tonics := _tonics(rules, view, unit, ability):
        effects += (MeterSet(unit.name, Meter.RESERVE, unit.left(Meter.RESERVE) - tonics),)
        price = sentences(trn("Costs {count} tonic.", "Costs {count} tonics.", tonics), price)
    return Payment(effects, price, is_last=not left)


def refresh(view: View) -> Effects:
    return tuple(MeterSet(unit.name, Meter.ACTIONS, ACTIONS_A_TURN) for unit in view.own)


def _tonics(rules: Ruleset, view: View, unit: Unit, ability: Ability) -> int:
    if not ability.power:
        return 0
    return max(0, ability.power + Use(rules, view, ability.id, unit, unit).total(Stat.POWER_COST))
