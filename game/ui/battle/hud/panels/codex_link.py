"""The heading of a card whose subject has a page in the codex."""

from dataclasses import dataclass

from pygame import FRect

from game.input.intents import Signal
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Heading
from game.ui.toolkit.theme import GRID
from game.ui.toolkit.widgets import keycap, keycap_width

WIDEST_KEY = 6 * GRID


@dataclass(frozen=True)
class LinkedHeading(Heading):
    """It ends with the key that opens the page."""

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        key = canvas.key_name(Signal.CODEX)
        taken = min(keycap_width(canvas, key), WIDEST_KEY)
        super().draw(canvas, rect.move_to(width=rect.width - taken - GRID * bool(self.figure)))
        keycap(canvas, key, rect.midright, "midright", theme.FAINT, WIDEST_KEY)
