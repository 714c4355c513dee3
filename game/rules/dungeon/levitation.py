"""Levitate: a caster floats a Warrior up or down a wall. A pin does not stop it."""

from game.level.grid import Tile
from game.rules.abilities.traps import on_arrival
from game.rules.dungeon.budget import LEVITATE, halt, power_payment, why_drained, why_prone
from game.rules.dungeon.climbing import why_no_landing
from game.rules.dungeon.pinning import forfeit_escape
from game.rules.model.events import Acted, Gait, StatusSet, Stepped
from game.rules.model.options import Effects, Option, Refusal, Ruling
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.refusals import why_unseen
from game.rules.ruleset import Ruleset
from game.text import tr

LEVITATED = "levitated"


def levitate(rules: Ruleset, view: View, caster: Unit, warrior: Unit, tile: Tile) -> Ruling:
    """Rule on floating a Warrior to one of that Warrior's `walls_around`."""
    reason = (
        why_no_levitation(rules, view, caster)
        or _why_not_again(warrior)
        or why_unseen(view.board, caster, rules.sight_range(view.board, caster), warrior)
        or why_no_landing(view, warrior, tile)
    )
    if reason:
        return Refusal(LEVITATE, reason)
    payment = power_payment(rules, view, caster, rules.content.abilities[LEVITATE])
    effects: Effects = (
        *payment.effects,
        halt(warrior),
        forfeit_escape(warrior),
        Acted(caster.name, LEVITATE, tile, warrior.name),
        Stepped(warrior.name, warrior.tile, tile, Gait.FLOAT),
        StatusSet(warrior.name, LEVITATED, True, until=view.round),
        *on_arrival(view, warrior, tile),
    )
    return Option(caster.name, LEVITATE, tile, effects, warrior.name, path=(tile,), price=payment.price)


def why_no_levitation(rules: Ruleset, view: View, caster: Unit) -> str | None:
    return why_prone(caster) or why_drained(rules, view, caster, rules.content.abilities[LEVITATE])


def _why_not_again(warrior: Unit) -> str | None:
    if LEVITATED in warrior.statuses:
        return tr("{unit} has been levitated in this phase already.", unit=warrior.name)
    return None
