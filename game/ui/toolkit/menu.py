"""A column of choices, for the mouse, the keys or a gamepad."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.input.intents import Choose, Intent, Nudge, Pan, Signal, Zoom
from game.ui.screen import Transition
from game.ui.sound import Effect, Sound
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import GRID, Size

ROW_HEIGHT = 5 * GRID
ROW_PITCH = ROW_HEIGHT + GRID
TIGHTEST_PITCH = 4.5 * GRID
"""Rows close up as far as this, if that spares them from scrolling."""
VALUE_WIDTH = 24 * GRID
ARROW_WIDTH = 4 * GRID


@dataclass(frozen=True)
class Button:
    label: str
    press: Callable[[], Transition]


@dataclass(frozen=True)
class Spinner:
    """A row with a value and two arrows. `turn` is called with -1 or 1 to change the value."""

    label: str
    value: Callable[[], str]
    turn: Callable[[int], None]
    value_width: float = VALUE_WIDTH


class Menu:
    def __init__(self, sound: Sound, rows: Sequence[Button | Spinner], focus: int = 0) -> None:
        self._sound = sound
        self._rows = rows
        self.focus = focus
        self._scroll = Scroll(len(rows))

    def height(self, canvas: Canvas, width: float) -> float:
        return len(self._rows) * ROW_PITCH + GRID / 2

    @property
    def least_height(self) -> float:
        """Of all its rows, closed up."""
        return len(self._rows) * TIGHTEST_PITCH + GRID / 2

    def height_within(self, room: float) -> float:
        """Return the height of as many whole rows as fit."""
        pitch = self._pitch(room - GRID / 2)
        return min(max(int((room - GRID / 2) // pitch), 1), len(self._rows)) * pitch + GRID / 2

    def handle(self, intent: Intent) -> Transition:
        match intent:
            case Choose(index, turn) if index < len(self._rows):
                self.focus = index
                return self._use(turn) if turn else None
            case Signal.CONFIRM:
                return self._use(1)
            case Pan(0, down) | Nudge(0, down):
                self.focus = (self.focus + down) % len(self._rows)
            case Signal.NEXT | Signal.PREVIOUS:
                self.focus = (self.focus + (1 if intent is Signal.NEXT else -1)) % len(self._rows)
            case Pan(right, 0) | Nudge(right, 0) if isinstance(self._rows[self.focus], Spinner):
                return self._use(right)
            case Zoom(steps):
                self.focus = self._scroll.wheel(steps, self.focus)
        return None

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        """Scroll if the rectangle is too short. One of no height reaches to the foot of the window."""
        room = rect.height or canvas.area.bottom - rect.top - 2 * GRID
        pitch = self._pitch(room)
        gap = GRID if pitch == ROW_PITCH else GRID / 2
        shown = self._scroll.shown(int(room // pitch), self.focus)
        self._scroll.draw_bar(canvas, rect.move_to(top=rect.top + GRID, height=len(shown) * pitch - gap))
        for count, index in enumerate(shown):
            place = FRect(rect.left, rect.top + GRID + count * pitch, rect.width, pitch - gap)
            self.draw_row(canvas, index, place)

    def draw_row(self, canvas: Canvas, index: int, place: FRect, reserved: float = 0) -> None:
        """Draw one row anywhere. A button's label leaves `reserved` points free on its right."""
        row, focused = self._rows[index], index == self.focus
        filled = focused and isinstance(row, Button)
        canvas.box(place, theme.ACCENT if filled else theme.RAISED, theme.ACCENT if focused else theme.EDGE)
        canvas.hotspot(place, Choose(index))
        colour = theme.INK if filled else theme.TEXT if isinstance(row, Button) else theme.MUTED
        room = place.width - 2 * GRID - (row.value_width if isinstance(row, Spinner) else 2 * GRID + reserved)
        canvas.text(
            row.label, (place.left + 2 * GRID, place.centery), Size.BODY, colour, bold=True, width=room
        )
        if isinstance(row, Spinner):
            self._draw_value(
                canvas, place.move_to(width=row.value_width).move_to(right=place.right), index, row
            )

    def _pitch(self, room: float) -> float:
        closed_up = room // max(len(self._rows), 1)
        return closed_up if TIGHTEST_PITCH <= closed_up < ROW_PITCH else ROW_PITCH

    def _draw_value(self, canvas: Canvas, place: FRect, index: int, spinner: Spinner) -> None:
        colour = theme.ACCENT if index == self.focus else theme.MUTED
        back = place.move_to(width=ARROW_WIDTH)
        canvas.text(
            "\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}",
            back.move(0, -2).center,
            Size.LARGE,
            colour,
            anchor="center",
        )
        on = back.move_to(right=place.right)
        canvas.text(
            "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}",
            on.move(0, -2).center,
            Size.LARGE,
            colour,
            anchor="center",
        )
        canvas.text(
            spinner.value(), place.center, bold=True, anchor="center", width=place.width - 2 * ARROW_WIDTH
        )
        canvas.hotspot(back, Choose(index, -1))

    def _use(self, turn: int) -> Transition:
        self._sound.play(Effect.CLICK)
        row = self._rows[self.focus]
        if isinstance(row, Button):
            return row.press()
        row.turn(turn)
        return None
