"""A panel of text of any length, which scrolls: a briefing, or a battle's whole log."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.input.intents import Choose, Intent, Nudge, Pan, Signal, Zoom
from game.render.stage import Colour
from game.text import tr
from game.ui.screen import Screen, Transition
from game.ui.screens.overlay import Overlay
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.paragraphs import lines_of
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import GRID, MARGIN, Size

WIDTH, MOST_HEIGHT = 84 * GRID, 86 * GRID
PADDING = 3 * GRID
TEXT_WIDTH = WIDTH - 2 * PADDING - GRID
HEAD, FOOT = 6 * GRID, 7 * GRID
TAB = (14 * GRID, 4 * GRID)
LEADING = 21
LINES_A_STEP = 3
CLOSING = (Signal.BACK, Signal.CANCEL, Signal.CONFIRM, Signal.MENU, Signal.LOG)

Passage = tuple[str, Colour]


class Reader(Overlay):
    def __init__(
        self, under: Screen, title: str, tabs: Mapping[str, Sequence[Passage]], from_the_end: bool = False
    ) -> None:
        """A single tab's name is not shown."""
        super().__init__(under)
        self._title, self._from_the_end = title, from_the_end
        self._names = list(tabs)
        self._texts = [
            [
                (line, colour)
                for text, colour in passages
                for line in lines_of(text, TEXT_WIDTH, Size.BODY) or [""]
            ]
            for passages in tabs.values()
        ]
        self._room = 1
        self._open(0)

    def handle(self, intent: Intent) -> Transition:
        match intent:
            case Signal.NEXT | Signal.PREVIOUS if len(self._names) > 1:
                self._open((self._tab + (1 if intent is Signal.NEXT else -1)) % len(self._names))
            case Choose(index, turn) if turn and index < len(self._names):
                self._open(index)
            case Pan(right, down) | Nudge(right, down):
                self._scroll_by(down * LINES_A_STEP + right * (self._room - 1))
            case Zoom(steps):
                # The wheel gives one step, and a click on the scroll bar a page of them.
                self._scroll_by(-steps * (LINES_A_STEP if abs(steps) == 1 else 1))
        return self._under if intent in CLOSING else None

    def draw_panel(self, canvas: Canvas) -> None:
        lines, frame = self._texts[self._tab], 2 * PADDING + HEAD + FOOT
        most = int((min(canvas.area.height - 2 * MARGIN, MOST_HEIGHT) - frame) // LEADING)
        self._room = min(max(map(len, self._texts)), most)
        panel = FRect(0, 0, WIDTH, frame + self._room * LEADING).move_to(center=canvas.area.center)
        canvas.panel(panel, theme.SOLID_PANEL)
        area = panel.inflate(-2 * PADDING, -2 * PADDING)
        room = self._draw_tabs(canvas, area) - area.left
        canvas.text(self._title, (area.left, area.top + 2 * GRID), Size.LARGE, bold=True, width=room)
        body = FRect(area.left, area.top + HEAD, TEXT_WIDTH, self._room * LEADING)
        for place, index in enumerate(self._scroll.shown(self._room, self._in_view)):
            text, colour = lines[index]
            canvas.text(
                text, (body.left, body.top + (place + 0.5) * LEADING), colour=colour, width=body.width
            )
        self._scroll.draw_bar(canvas, body)
        back = FRect(0, 0, 18 * GRID, 5 * GRID).move_to(bottomright=area.bottomright)
        widgets.button(canvas, back, tr("Close"), Signal.CONFIRM, "check", primary=True)
        if len(lines) > self._room:
            up, down = (canvas.key_name(Nudge(0, way)) for way in (-1, 1))
            hint = tr("{up} and {down} scroll.", up=up, down=down)
            canvas.text(hint, (area.left, back.centery), Size.SMALL, theme.MUTED, width=back.left - area.left)

    def _draw_tabs(self, canvas: Canvas, area: FRect) -> float:
        """Return where they start."""
        if len(self._names) == 1:
            return area.right
        key = canvas.key_name(Signal.NEXT)
        widgets.keycap(canvas, key, (area.right, area.top + 2 * GRID), "midright", widest=4 * GRID)
        left = area.right - 4 * GRID - len(self._names) * (TAB[0] + GRID)
        for index, name in enumerate(self._names):
            rect = FRect((left + index * (TAB[0] + GRID), area.top), TAB)
            widgets.tab(canvas, rect, name, index == self._tab)
            canvas.hotspot(rect, Choose(index))
        return left - GRID

    def _open(self, tab: int) -> None:
        self._tab, self._scroll = tab, Scroll(len(self._texts[tab]))
        self._in_view = len(self._texts[tab]) - 1 if self._from_the_end else 0
        """A line that the scroll keeps in view."""

    def _scroll_by(self, lines: int) -> None:
        self._in_view = self._scroll.wheel(-lines, self._in_view)
