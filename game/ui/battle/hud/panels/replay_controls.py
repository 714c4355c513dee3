"""The controls of a replay: its buttons, and a timeline of its rounds."""

from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.input.intents import Choose, Intent, Nudge, Signal
from game.text import tr
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import GRID, MARGIN, Size
from game.ui.toolkit.widgets import button, keycap

HEIGHT = 13 * GRID
PADDING = 1.5 * GRID
TIMELINE_HEIGHT = 3 * GRID
KEY_SIZE = (7 * GRID, 6 * GRID)
NUMBER_ROOM = 3.5 * GRID


class ReplayStatus(NamedTuple):
    playing: bool
    round: int
    rounds: int
    view_name: str
    can_change_view: bool
    caption: str


def draw_replay_controls(canvas: Canvas, status: ReplayStatus) -> float:
    """Draw the controls along the bottom, and return the height above which there is room."""
    panel = FRect(MARGIN, canvas.area.bottom - MARGIN - HEIGHT, canvas.area.width - 2 * MARGIN, HEIGHT)
    canvas.panel(panel)
    area = panel.inflate(-2 * PADDING, -2 * PADDING)
    _draw_timeline(canvas, area.move_to(height=TIMELINE_HEIGHT), status)
    row = area.move_to(height=KEY_SIZE[1]).move_to(bottom=area.bottom)
    _draw_keys(canvas, row, status.playing)
    view = FRect(0, 0, 25 * GRID, 4 * GRID).move_to(midleft=row.midleft)
    button(canvas, view, status.view_name, Signal.NEXT, "sight", usable=status.can_change_view)
    leave = view.move_to(width=15 * GRID).move_to(right=row.right)
    button(canvas, leave, tr("Leave"), Signal.BACK, "exit")
    canvas.text(status.caption, (leave.left - 2 * GRID, row.centery), colour=theme.MUTED, anchor="midright")
    return panel.top - GRID


def _draw_timeline(canvas: Canvas, area: FRect, status: ReplayStatus) -> None:
    pitch = area.width / status.rounds
    numbered_every = ceil(NUMBER_ROOM / pitch)
    for round_ in range(1, status.rounds + 1):
        rect = FRect(area.left + (round_ - 1) * pitch, area.top, pitch, area.height)
        present, past = round_ == status.round, round_ < status.round
        fill = theme.ACCENT if present else (*theme.ACCENT, 70) if past else theme.RAISED
        edge = theme.ACCENT if canvas.hovered(rect) else None
        canvas.box(rect.inflate(-min(3, pitch / 4), 0), fill, edge, corner=3)
        canvas.hotspot(rect, Choose(round_))
        if round_ % numbered_every == 0:
            colour = theme.INK if present else theme.TEXT
            canvas.text(str(round_), rect.center, Size.SMALL, colour, bold=True, anchor="center")


def _draw_keys(canvas: Canvas, row: FRect, playing: bool) -> None:
    keys: list[tuple[str, Intent]] = [
        ("rewind", Nudge(0, -1)),
        ("step_back", Nudge(-1, 0)),
        ("pause" if playing else "play", Signal.CONFIRM),
        ("end_turn", Nudge(1, 0)),
        ("speed", Nudge(0, 1)),
    ]
    pitch = KEY_SIZE[0] + GRID / 2
    for index, (icon, intent) in enumerate(keys):
        rect = FRect((0, 0), KEY_SIZE).move_to(center=(row.centerx + (index - 2) * pitch, row.centery))
        canvas.box(rect, theme.RAISED, theme.ACCENT if canvas.hovered(rect) else theme.EDGE)
        canvas.icon(icon, (rect.centerx, rect.top + 15), 18, theme.TEXT)
        keycap(canvas, canvas.key_name(intent), (rect.centerx, rect.bottom - 12))
        canvas.hotspot(rect, intent)
