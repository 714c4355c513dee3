"""What a unit carries, as a row of its card."""

from dataclasses import dataclass

from pygame import FRect

from game.content.traits import Item
from game.input.intents import ShowItem
from game.rules.abilities.tooltips import item_sentences
from game.rules.ruleset import Ruleset
from game.terms import Side
from game.text import sentences, tr
from game.ui.battle.hud.panels.codex_link import LinkedHeading
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Note, Row
from game.ui.toolkit.theme import GRID

ACROSS = 6


@dataclass
class Inventory:
    items: list[Item]
    pointed_at: Item | None = None
    """Known once it is drawn."""

    def height(self, canvas: Canvas, width: float) -> float:
        return -(-len(self.items) // ACROSS) * width / ACROSS + GRID / 2

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        pitch = rect.width / ACROSS
        for index, item in enumerate(self.items):
            row, column = divmod(index, ACROSS)
            place = FRect(rect.left + column * pitch, rect.top + GRID / 2 + row * pitch, pitch - 2, pitch - 2)
            hovered = canvas.hovered(place)
            canvas.box(place, theme.RAISED, theme.ACCENT if hovered else theme.EDGE, corner=4)
            canvas.icon(item.icon, place.center, pitch - GRID)
            canvas.hotspot(place, ShowItem(item.id))
            self.pointed_at = item if hovered else self.pointed_at


def listing(items: list[Item]) -> list[Row]:
    return [Note(tr(item.title), item.icon, theme.TEXT) for item in items]


def item_tip(rules: Ruleset, side: Side, item: Item) -> list[Row]:
    about = sentences(*item_sentences(rules, side, item))
    rows: list[Row] = [LinkedHeading(tr(item.title), icon=item.icon)]
    rows += [Note(about, colour=theme.TEXT)] if about else []
    if not item.starts:
        rows.append(
            Note(tr("Click to use it or hand it over.") if item.abilities else tr("Click to hand it over."))
        )
    return rows
