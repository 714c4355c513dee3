"""A choice between a few cards, side by side: promotions, or volunteers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.content.units import Profile
from game.input.intents import Choose, Intent, Signal
from game.text import tr
from game.ui.screen import Screen, Transition
from game.ui.screens.camp.widgets import BUTTON_HEIGHT, LEAVING, direction, draw_choice, draw_face
from game.ui.sound import Effect, Sound
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Row, draw_rows
from game.ui.toolkit.theme import GRID, Size

WIDTH = 33 * GRID
GAP = 2 * GRID
EMBLEM = 9 * GRID
HEAD = EMBLEM + 8 * GRID
TITLES = 9 * GRID
FEWEST_ACROSS = 3
"""The panel has room for this many cards, so that its heading fits over fewer."""


@dataclass(frozen=True)
class Card:
    title: str
    rows: Sequence[Row]
    take: Callable[[], Transition]
    icon: str = ""
    look: Profile | None = None
    """A unit whose portrait stands in place of the icon."""


@dataclass
class Chooser:
    sound: Sound
    under: Screen
    title: str
    detail: str
    cards: Sequence[Card]
    focus: int = 0
    """A card or, after the last, the way out."""

    def handle(self, intent: Intent) -> Transition:
        right, down = direction(intent)
        self.focus = (self.focus + right + down) % (len(self.cards) + 1)
        if isinstance(intent, Choose):
            self.focus = min(intent.index, len(self.cards))
        if intent is Signal.CONFIRM or (isinstance(intent, Choose) and intent.turn):
            self.sound.play(Effect.CLICK)
            return self.cards[self.focus].take() if self.focus < len(self.cards) else self.under
        return self.under if intent in LEAVING else None

    def update(self, seconds: float) -> Transition:
        return self.under.idle(seconds)

    idle = update

    def draw(self, canvas: Canvas) -> None:
        self.under.draw(canvas)
        canvas.shade()
        inner = WIDTH - 2 * GAP
        words = max((sum(row.height(canvas, inner) for row in card.rows) for card in self.cards), default=0)
        hand = FRect(0, 0, max(len(self.cards), FEWEST_ACROSS) * (WIDTH + GAP) - GAP, HEAD + words + GAP)
        panel = hand.inflate(3 * GAP, TITLES + BUTTON_HEIGHT + 3.5 * GAP)
        canvas = canvas.holding(*panel.size)
        panel.center = canvas.area.center
        hand = hand.move_to(midtop=(panel.centerx, panel.top + TITLES + GAP))
        canvas.panel(panel, theme.SOLID_PANEL)
        canvas.text(self.title, (hand.left, panel.top + 4 * GRID), Size.LARGE, bold=True, width=hand.width)
        canvas.text(self.detail, (hand.left, panel.top + 8 * GRID), Size.BODY, theme.MUTED, width=hand.width)
        left = hand.centerx - (len(self.cards) * (WIDTH + GAP) - GAP) / 2
        for index in range(len(self.cards)):
            self._draw_card(canvas, index, hand.move_to(left=left + index * (WIDTH + GAP), width=WIDTH))
        later = FRect(hand.left, hand.bottom + GAP, 18 * GRID, BUTTON_HEIGHT)
        draw_choice(
            canvas, later, tr("Not now"), "cross", Choose(len(self.cards)), self.focus == len(self.cards)
        )

    def _draw_card(self, canvas: Canvas, index: int, rect: FRect) -> None:
        card, focused = self.cards[index], index == self.focus
        canvas.box(rect, theme.RAISED if focused else theme.PANEL, theme.ACCENT if focused else theme.EDGE)
        canvas.hotspot(rect, Choose(index))
        emblem = FRect(0, 0, EMBLEM, EMBLEM).move_to(midtop=(rect.centerx, rect.top + GAP))
        if card.look:
            draw_face(canvas, card.look, emblem)
        else:
            canvas.box(emblem, theme.ACCENT if focused else theme.RAISED, corner=EMBLEM / 2)
            canvas.icon(card.icon, emblem.center, 0.58 * EMBLEM, theme.INK if focused else theme.ACCENT)
        colour, at = theme.ACCENT if focused else theme.TEXT, (rect.centerx, emblem.bottom + 3 * GRID)
        canvas.text(card.title, at, Size.HEADING, colour, bold=True, anchor="center", width=WIDTH - GAP)
        draw_rows(canvas, card.rows, rect.inflate(-2 * GAP, 0).move(0, HEAD))
