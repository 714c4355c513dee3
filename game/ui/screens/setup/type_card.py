"""What the squad chooser says of a unit's type, all of it from content."""

from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace
from pygame import FRect

from game.battle.squad_choice import player_types
from game.level.board import Board
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Side
from game.text import and_list, tr
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import ICON_ROOM, Divider, Note, Row, draw_rows
from game.ui.toolkit.theme import GRID, Size

NUMBERS_ACROSS = 6
NUMBER_HEIGHT = 5 * GRID
TITLE_HEIGHT = 2.5 * GRID
MOST_IN_FULL = 6
"""This many abilities are told more briefly, or the card would be too small to read."""


@dataclass(frozen=True)
class Numbers:
    """Values side by side, each over its name."""

    values: list[tuple[str, str]]
    across: int = NUMBERS_ACROSS

    def height(self, canvas: Canvas, width: float) -> float:
        return NUMBER_HEIGHT

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        pitch = rect.width / self.across
        for index, (name, value) in enumerate(self.values):
            left, room = rect.left + index * pitch, pitch - GRID / 2
            canvas.text(value, (left, rect.top + 11), Size.HEADING, bold=True, width=room)
            canvas.text(name, (left, rect.top + 29), Size.SMALL, theme.MUTED, width=room)


@dataclass(frozen=True)
class Skill:
    """An ability or a trait: its title, over what it does."""

    icon: str
    title: str
    notes: list[Note]
    price: str = ""
    """Shown beside the title, when there is no room for the notes that give it."""

    def height(self, canvas: Canvas, width: float) -> float:
        return TITLE_HEIGHT + sum(note.height(canvas, width - ICON_ROOM - GRID) for note in self.notes)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        words = FRect(rect.left + ICON_ROOM + GRID, rect.top, rect.width - ICON_ROOM - GRID, TITLE_HEIGHT)
        canvas.icon(self.icon, (rect.left + ICON_ROOM / 2, rect.top + ICON_ROOM / 2 + 2), 22, theme.ACCENT)
        taken = canvas.text(self.title, words.midleft, Size.SMALL, theme.ACCENT, bold=True, width=words.width)
        canvas.text(self.price, (words.left + taken + GRID, words.centery), Size.SMALL, theme.MUTED)
        draw_rows(canvas, self.notes, words.move(0, TITLE_HEIGHT - 2))


def alone(unit: Unit, power: int) -> tuple[View, Unit]:
    """Stand a unit on a board of its own, with Power to hand so that no price speaks of the reserve."""
    unit = replace(unit, tile=(0, 0), meters={**unit.meters, Meter.POWER: power})
    return View(board=Board(np.zeros((1, 1), np.int8)), side=unit.side, units={unit.name: unit}), unit


def type_rows(rules: Ruleset, unit: Unit) -> list[Row]:
    numbers = [(tr("Health"), str(unit.profile.health)), *rules.statistics(unit).items()]
    rows: list[Row] = [
        Numbers(numbers[at : at + NUMBERS_ACROSS]) for at in range(0, len(numbers), NUMBERS_ACROSS)
    ]
    rows.append(Divider())
    costs = (rules.content.abilities[name].power for name in unit.abilities)
    buttons = rules.buttons(*alone(unit, max(costs, default=0)))
    common = _common_abilities(rules) if len(buttons) >= MOST_IN_FULL else set()
    own = [button for button in buttons if button.action not in common]
    # The Rope is an item and an ability.
    labels = {button.label for button in buttons}
    traits = [each for each in rules.bonuses(unit).traits if each.hint or tr(each.title) not in labels]
    brief = len(buttons) > MOST_IN_FULL and len(own) + len(traits) >= MOST_IN_FULL
    for button in own:
        notes = [Note(button.hint, colour=theme.TEXT), Note(" ".join(button.facts))]
        notes = [note for note in notes if note.text]
        power = rules.content.abilities[button.action].power if brief else 0
        price = tr("{cost} Power.", cost=power) if power else ""
        rows.append(Skill(button.icon, button.label, notes[:1] if brief else notes, price))
    if names := [button.label for button in buttons if button.action in common]:
        rows.append(Note(tr("Like everyone: {abilities}.", abilities=and_list(names))))
    for trait in traits:
        rows.append(Skill(trait.icon, tr(trait.title), [Note(tr(trait.hint), colour=theme.TEXT)]))
    return rows


def _common_abilities(rules: Ruleset) -> set[str]:
    """The rules give a unit abilities that its type does not list."""
    units = (rules.new_unit("", Side.PLAYER, profile.type, (0, 0)) for profile in player_types(rules))
    return set.intersection(*(set(unit.abilities) for unit in units))
