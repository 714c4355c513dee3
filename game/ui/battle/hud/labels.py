"""The words and icons for things that every ruleset shares."""

from game.content.library import Content
from game.content.traits import Item, Status
from game.level.board import Board
from game.level.grid import Tile
from game.rules.model.options import MOVE, Option
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.rules.wording import Wording
from game.text import tr, tr_noop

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
    return (
        name
        if option.attack or not option.target
        else tr("{action} {target}", action=name, target=option.target)
    )


def span(least: int, most: int) -> str:
    return str(most) if least == most else f"{least}\N{EN DASH}{most}"


def way_icon(board: Board, tile: Tile) -> str:
    return "stairs" if tile in board.looks.stairs else board.way(tile) or "move"


def turn_name(wording: Wording, view: View, hotseat: bool) -> str:
    if view.acting is view.side and not hotseat:
        return tr(wording.turn.yours)
    return tr(wording.sides[view.acting].turn)
