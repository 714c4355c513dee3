"""The box in which one line of dialogue is shown, a page at a time."""

from pygame import FRect

from game.input.intents import Signal
from game.render.playback.resting import SIDE_COLOURS
from game.render.stage import Colour
from game.rules.model.events import Said
from game.rules.model.units import Unit
from game.text import tr, tr_name
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas, Point
from game.ui.toolkit.paragraphs import lines_of
from game.ui.toolkit.theme import GRID, MARGIN, Size

SIZE = (104 * GRID, 20 * GRID)
PADDING = 2.5 * GRID
PORTRAIT = 17 * GRID
BUTTON = (15 * GRID, 4 * GRID)
LINES_A_PAGE, LEADING = 3, 25
LONGEST_NAME = 200
"""No more is measured, since no more could fit."""
FILL = (17, 21, 32, 252)
# A page that turns by itself stays for a glance, and then for as long as a slow reader needs.
GLANCE_SECONDS, LETTERS_A_SECOND = 1.5, 18


class DialogueBox:
    def __init__(self, said: Said, unit: Unit | None) -> None:
        """`unit` is the speaker, if that is a unit."""
        self.said, self._unit = said, unit
        self._indent = PORTRAIT + 2 * PADDING if unit else 2 * PADDING
        self._width = SIZE[0] - self._indent - 2 * PADDING
        lines = lines_of(tr(said.text), self._width, Size.HEADING) or [""]
        self._pages = [lines[at : at + LINES_A_PAGE] for at in range(0, len(lines), LINES_A_PAGE)]
        self._page = 0

    @property
    def reading_seconds(self) -> float:
        return GLANCE_SECONDS + sum(map(len, self._pages[self._page])) / LETTERS_A_SECOND

    def turn_page(self) -> bool:
        """Show the next page, and say whether there was one."""
        more = self._page + 1 < len(self._pages)
        self._page += more
        return more

    def draw(self, canvas: Canvas) -> None:
        canvas = canvas.holding(*SIZE)
        rect = FRect((0, 0), SIZE).move_to(midbottom=(canvas.area.centerx, canvas.area.bottom - MARGIN))
        colour = SIDE_COLOURS[self._unit.side] if self._unit else theme.ACCENT
        canvas.box(rect, FILL, (*colour, 150), corner=10)
        canvas.hotspot(rect, Signal.CONFIRM)
        if self._unit:
            frame = FRect(0, 0, PORTRAIT, PORTRAIT).move_to(midleft=(rect.left + 1.5 * GRID, rect.centery))
            canvas.box(frame, theme.RAISED)
            canvas.portrait(self._unit.profile, frame.inflate(-4, -4))
        left = rect.left + self._indent
        if self.said.speaker:
            self._draw_name(canvas, (left, rect.top), colour)
        ink = theme.TEXT if self.said.speaker else theme.NARRATION
        for index, line in enumerate(self._pages[self._page]):
            at = left, rect.top + 5 * GRID + index * LEADING
            canvas.text(line, at, Size.HEADING, ink, width=self._width)
        button = FRect((0, 0), BUTTON).move_to(
            bottomright=(rect.right - 1.5 * GRID, rect.bottom - 1.5 * GRID)
        )
        widgets.button(canvas, button, tr("Next"), Signal.CONFIRM, "play", primary=True)
        widgets.button(canvas, button.move(-BUTTON[0] - GRID, 0), tr("Skip all"), Signal.BACK, "speed")
        if len(self._pages) > 1:
            count = tr("Page {page} of {pages}", page=self._page + 1, pages=len(self._pages))
            canvas.text(count, (left, button.centery), Size.SMALL, theme.MUTED)

    def _draw_name(self, canvas: Canvas, midleft: Point, colour: Colour) -> None:
        """It is on a plate astride the box's upper edge."""
        name = tr_name(self.said.speaker)
        width = min(canvas.measure(name[:LONGEST_NAME], Size.HEADING, bold=True) + 1, self._width / 2)
        plate = FRect(0, 0, width + 4 * GRID, 4 * GRID).move_to(midleft=midleft)
        canvas.box(plate, colour, corner=theme.CORNER)
        canvas.text(name, plate.center, Size.HEADING, theme.INK, bold=True, anchor="center", width=width)
        canvas.hotspot(plate, Signal.CONFIRM)
