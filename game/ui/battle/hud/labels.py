"""The words and icons for things that every ruleset shares."""

from collections.abc import Sequence

from game.analysis.hazards import TURNS_A_ROUND, Cause, Danger, turns_until_gone
from game.content.effects import HandOver
from game.content.library import Content
from game.content.traits import Item, Status
from game.level.board import Board
from game.level.grid import Tile
from game.rules.abilities.statuses import turns_left
from game.rules.model.events import Dropped, Stepped
from game.rules.model.options import MOVE, Option
from game.rules.model.props import Prop
from game.rules.model.units import DOWNED, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.rules.wording import Wording
from game.text import name_list, tr, tr_noop, trn

_MODIFIERS = {
    "aim": tr_noop("Aim"),
    "height": tr_noop("Height"),
    "cover": tr_noop("Cover"),
    "initiative": tr_noop("Initiative"),
    "exposed": tr_noop("No cover"),
}


def shown_statuses(rules: Ruleset, unit: Unit) -> list[Status | Item]:
    """Return the statuses and items that the player is shown on a unit."""
    held = rules.bonuses(unit).traits
    return [each for each in held if isinstance(each, Item) or (isinstance(each, Status) and each.shown)]


def worn_statuses(rules: Ruleset, unit: Unit) -> list[Status | Item]:
    """Return those that have an icon on the figure and its portrait. Loot would crowd out the rest."""
    return [each for each in shown_statuses(rules, unit) if isinstance(each, Status) or each.starts]


def status_name(status: Status | Item) -> str:
    return tr("Carries the {item}", item=tr(status.title)) if isinstance(status, Item) else tr(status.title)


def modifier_name(content: Content, name: str) -> str:
    trait = content.all_traits.get(name)
    if trait is None:
        return tr(_MODIFIERS.get(name, name))
    return tr((isinstance(trait, Status) and trait.label_text) or trait.title)


def action_name(content: Content, action: str) -> str:
    return tr("Walk") if action == MOVE else tr(content.abilities[action].title)


def action_icon(content: Content, action: str) -> str:
    return MOVE if action == MOVE else content.abilities[action].icon


def option_title(content: Content, option: Option) -> str:
    """An attack's target heads its card, so only a friend is named."""
    name = action_name(content, option.action)
    if option.target and content.abilities[option.action].has(HandOver):
        return tr("Hand over to {target}", target=option.target)
    return (
        name
        if option.attack or not option.target
        else tr("{action} {target}", action=name, target=option.target)
    )


def levels_fallen(rules: Ruleset, board: Board, event: Stepped | Dropped) -> int:
    if isinstance(event, Dropped):
        return event.levels
    return max(rules.levels_above(board, event.origin, event.tile), 1)


def span(least: int, most: int) -> str:
    return str(most) if least == most else f"{least}\N{EN DASH}{most}"


def healing_span(unit: Unit, least: int, most: int) -> str:
    """Return what a unit would regain, which stops at full health. For one who is unhurt it is empty."""
    missing = unit.profile.health - unit.health
    return span(min(least, missing), min(most, missing)) if missing > 0 else ""


def way_icon(board: Board, tile: Tile) -> str:
    return "stairs" if tile in board.looks.stairs else board.way(tile) or "move"


def turn_name(wording: Wording, view: View, hotseat: bool) -> str:
    if view.acting is view.side and not hotseat:
        return tr(wording.turn.yours)
    return wording.side(view.board, view.acting).turn


def when_it_lands(view: View, mark: Prop) -> str:
    turns = turns_until_gone(view, mark)
    if turns == 1:
        return tr("Lands as this turn ends")
    return trn("Lands in {count} round", "Lands in {count} rounds", turns // TURNS_A_ROUND)


def prop_name(content: Content, kind: str) -> str:
    return tr(content.props[kind].title)


def danger_name(content: Content, danger: Danger) -> str:
    if danger.cause is Cause.REACTION:
        return tr("{unit} reacts", unit=danger.source)
    return prop_name(content, danger.source)


def danger_icon(content: Content, danger: Danger) -> str:
    source = (
        content.abilities[danger.ability] if danger.cause is Cause.REACTION else content.props[danger.source]
    )
    return source.icon


def time_to_live(view: View, downed: Unit) -> str:
    turns = turns_left(view, downed, DOWNED)
    if turns == 1 and downed.side is view.acting:
        return tr("Dies as this turn ends")
    return trn("Dies in {count} turn", "Dies in {count} turns", turns)


def in_harms_way(names: Sequence[str]) -> str:
    return trn(
        "{names} is standing in harm's way.",
        "{names} are standing in harm's way.",
        len(names),
        names=name_list(names),
    )
