"""A unit's promotions, personal traits and scars, as rows of its card."""

from dataclasses import dataclass

from pygame import FRect

from game.content.traits import Promotion, Trait, TraitKind, UnitTrait
from game.rules.abilities.tooltips import status_numbers
from game.rules.builds import personal_traits
from game.rules.model.units import Unit
from game.rules.ruleset import Ruleset
from game.text import sentences, tr
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Heading, Note, Row


@dataclass
class TraitRow:
    trait: Trait
    pointed_at: bool = False
    """Known once it is drawn."""

    def height(self, canvas: Canvas, width: float) -> float:
        return self._note.height(canvas, width)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        self.pointed_at = canvas.hovered(rect)
        self._note.draw(canvas, rect)

    @property
    def _note(self) -> Note:
        trait = self.trait
        scar = isinstance(trait, UnitTrait) and trait.kind is TraitKind.SCAR
        colour = theme.ACCENT if isinstance(trait, Promotion) else theme.BAD if scar else theme.TEXT
        return Note(tr(trait.title), trait.icon, colour, most_lines=1)

    def tip(self, rules: Ruleset) -> list[Row]:
        about = sentences(*status_numbers(rules, self.trait))
        return [Heading(tr(self.trait.title), icon=self.trait.icon), Note(about, colour=theme.TEXT)]


def trait_rows(rules: Ruleset, unit: Unit) -> list[TraitRow]:
    promotions = [each for each in rules.bonuses(unit).traits if isinstance(each, Promotion)]
    return [TraitRow(each) for each in (*promotions, *personal_traits(rules.content, unit))]
