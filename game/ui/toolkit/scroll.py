"""Which rows of a list are on show, when there is no room for them all."""

from pygame import FRect

from game.input.intents import Zoom
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import GRID

BAR_WIDTH = 4


class Scroll:
    def __init__(self, rows: int) -> None:
        self._rows = self._room = rows
        self._first = 0

    def shown(self, room: int, focus: int) -> range:
        """Return the rows that fit, with the focused one among them."""
        self._room = min(max(room, 1), self._rows)
        self._go_to(min(max(self._first, focus - self._room + 1), focus))
        return range(self._first, self._first + self._room)

    def wheel(self, steps: int, focus: int) -> int:
        """Scroll, and return the row in view that is nearest to the focus."""
        self._go_to(self._first - steps)
        return min(max(focus, self._first), self._first + self._room - 1)

    def draw_bar(self, canvas: Canvas, beside: FRect) -> None:
        """A click above or below the thumb turns a page."""
        if self._room == self._rows:
            return
        track = FRect(beside.right + GRID, beside.top, BAR_WIDTH, beside.height)
        pitch = track.height / self._rows
        thumb = track.move_to(top=track.top + self._first * pitch, height=max(self._room * pitch, GRID))
        thumb.clamp_ip(track)
        canvas.box(track, theme.RAISED, corner=2)
        canvas.box(thumb, theme.MUTED, corner=2)
        reach = track.inflate(1.5 * GRID, 0)
        canvas.hotspot(reach, Zoom(-self._room))
        canvas.hotspot(reach.move_to(height=thumb.centery - track.top), Zoom(self._room))

    def _go_to(self, first: int) -> None:
        self._first = min(max(first, 0), self._rows - self._room)
