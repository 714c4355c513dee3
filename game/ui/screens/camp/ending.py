"""The end of an expedition or a campaign: its story, beside the last fire."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.campaign.party.state import AnyRun
from game.input.intents import Choose, Intent, Signal
from game.text import tr
from game.ui.screen import Go, Screen, Transition
from game.ui.screens.camp.controller import RunController
from game.ui.screens.camp.fireside import Fireside
from game.ui.screens.camp.widgets import BUTTON_HEIGHT, LEAVING, direction, draw_choice
from game.ui.screens.epilogue.panel import WIDTH, Epilogue, EpiloguePanel
from game.ui.screens.saving import save_dialog
from game.ui.sound import Effect
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Note, card_rect, draw_card
from game.ui.toolkit.theme import GRID, MARGIN

PADDING = 3 * GRID
FOOT = BUTTON_HEIGHT + 2 * GRID
NEWS_WIDTH = 32 * GRID


class Way(NamedTuple):
    """A button, which is given this screen to come back to."""

    label: str
    icon: str
    go: Callable[[Screen], Transition]


class EndingScreen:
    def __init__(
        self,
        controller: RunController[AnyRun],
        epilogue: Epilogue,
        ways: Sequence[Way],
        news: Sequence[Note] = (),
    ) -> None:
        context, state = controller.context, controller.state
        self._sound, self._news = context.sound, news
        self._epilogue = EpiloguePanel(state, epilogue)
        self._fireside = Fireside(context, state, controller.campsite())
        self._focus = 0
        self._buttons = (
            *ways,
            Way(tr("Save the record"), "log", lambda under: save_dialog(context, under)),
            Way(tr("Title screen"), "menu", lambda _: Go.TITLE),
        )

    def handle(self, intent: Intent) -> Transition:
        if self._epilogue.handle(intent):
            return None
        right, down = direction(intent)
        self._epilogue.scroll(down)
        self._focus = (intent.index if isinstance(intent, Choose) else self._focus + right) % len(
            self._buttons
        )
        if intent is Signal.CONFIRM or (isinstance(intent, Choose) and intent.turn):
            self._sound.play(Effect.CLICK)
            return self._buttons[self._focus].go(self)
        return Go.TITLE if intent in LEAVING else None

    def update(self, seconds: float) -> Transition:
        self._fireside.advance(seconds)
        return None

    idle = update

    def draw(self, canvas: Canvas) -> None:
        area, width = canvas.area, WIDTH + 2 * PADDING
        self._fireside.draw(canvas, (1 + (width + MARGIN) / area.width) / 2)
        height = min(self._epilogue.height + FOOT + 2 * PADDING, area.height - 2 * MARGIN)
        panel = FRect(MARGIN, 0, width, height).move_to(centery=area.centery)
        canvas.panel(panel, theme.SOLID_PANEL)
        inner = panel.inflate(-2 * PADDING, -2 * PADDING)
        self._epilogue.draw(canvas, inner.move_to(height=inner.height - FOOT))
        pitch = (inner.width + GRID) / len(self._buttons)
        for index, (label, icon, _) in enumerate(self._buttons):
            rect = FRect(
                inner.left + index * pitch, inner.bottom - BUTTON_HEIGHT, pitch - GRID, BUTTON_HEIGHT
            )
            draw_choice(canvas, rect, label, icon, Choose(index), index == self._focus)
        if self._news:
            corner = (area.right - MARGIN, area.bottom - MARGIN)
            draw_card(
                canvas, self._news, card_rect(canvas, self._news, NEWS_WIDTH, bottomright=corner), accent=True
            )
