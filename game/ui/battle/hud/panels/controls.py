"""The buttons down the right: the end of the turn, Undo, and the tools in the corner."""

from pygame import FRect

from game.input.intents import Intent, Signal
from game.text import tr, tr_noop
from game.ui.toolkit import theme
from game.ui.toolkit.cached_panel import cached_panel
from game.ui.toolkit.canvas import Canvas, Point
from game.ui.toolkit.cards import Note, Row, card_rect, draw_card
from game.ui.toolkit.theme import GRID, MARGIN, Size
from game.ui.toolkit.widgets import button, keycap

COLUMN_WIDTH = 31 * GRID
"""Of everything down the right of the screen."""
END_TURN_HEIGHT = 6 * GRID
UNDO_HEIGHT = 4 * GRID
TOOL_HEIGHT = 7 * GRID
HELD_WIDTH = 4.5 * GRID
TOOLS = (
    (Signal.ROTATE_LEFT, "rotate_left", tr_noop("Turn the camera left")),
    (Signal.ROTATE_RIGHT, "rotate_right", tr_noop("Turn the camera right")),
    (Signal.INSPECT, "height", tr_noop("Heights and ways")),
    (Signal.CUTAWAY, "cutaway", tr_noop("Cut away the high ground")),
    (Signal.THREAT, "threat", tr_noop("Where you could be hit")),
    (Signal.SPEED, "speed", tr_noop("Animation speed")),
    (Signal.HELP, "help", tr_noop("How to play")),
    (Signal.MENU, "menu", tr_noop("Menu")),
)


def _end_turn_place(canvas: Canvas) -> FRect:
    corner = (canvas.area.right - MARGIN, canvas.area.bottom - MARGIN)
    return FRect(0, 0, COLUMN_WIDTH, END_TURN_HEIGHT).move_to(bottomright=corner)


def _undo_place(canvas: Canvas) -> FRect:
    corner = (canvas.area.right - MARGIN, canvas.area.bottom - MARGIN - END_TURN_HEIGHT - GRID)
    return FRect(0, 0, COLUMN_WIDTH, UNDO_HEIGHT).move_to(bottomright=corner)


@cached_panel
def draw_end_turn(canvas: Canvas, label: str, urgent: bool) -> None:
    button(canvas, _end_turn_place(canvas), label, Signal.END_TURN, "end_turn", primary=urgent)


@cached_panel
def draw_undo(canvas: Canvas, obstacle: str | None) -> list[Row]:
    """Draw the button, and return its tip if the pointer is on it."""
    rect = _undo_place(canvas)
    button(canvas, rect, tr("Undo"), Signal.UNDO, "undo", usable=obstacle is None)
    tip = Note(
        obstacle or tr("Take back the last order."), "undo", theme.BAD if obstacle else theme.TEXT, Size.BODY
    )
    return [tip] if canvas.hovered(rect) else []


@cached_panel
def draw_skip(canvas: Canvas) -> None:
    button(canvas, _end_turn_place(canvas), tr("Skip"), Signal.CONFIRM, "speed")


@cached_panel
def draw_stop(canvas: Canvas) -> None:
    """Draw the button that stops a march, in Undo's place."""
    button(canvas, _undo_place(canvas), tr("Stop walking"), Signal.CANCEL, "cross", primary=True)


@cached_panel
def draw_tools(canvas: Canvas) -> bool:
    """Draw the corner's buttons, and say whether one is showing its name beneath them."""
    panel = FRect(0, 0, COLUMN_WIDTH, TOOL_HEIGHT).move_to(topright=(canvas.area.right - MARGIN, MARGIN))
    canvas.panel(panel)
    first = TOOLS[0][0]
    draw_held(canvas, chord(canvas, first, first)[0], (panel.left, panel.bottom - 14))
    width, named = COLUMN_WIDTH / len(TOOLS), False
    for index, (signal, icon, name) in enumerate(TOOLS):
        rect = FRect(panel.left + index * width, panel.top, width, TOOL_HEIGHT)
        hovered = canvas.hovered(rect)
        canvas.icon(icon, (rect.centerx, rect.top + 19), 20, theme.ACCENT if hovered else theme.TEXT)
        held, pressed = chord(canvas, signal, first)
        keycap(
            canvas,
            pressed,
            (rect.centerx, rect.bottom - 14),
            colour=theme.ACCENT if held else theme.MUTED,
            widest=width - 1,
        )
        canvas.hotspot(rect, signal)
        if hovered:
            rows, named = [Note(tr(name), colour=theme.TEXT)], True
            draw_card(
                canvas,
                rows,
                card_rect(canvas, rows, COLUMN_WIDTH, topleft=panel.move(0, GRID).bottomleft),
                False,
            )
    return named


def chord(canvas: Canvas, intent: Intent, first: Intent) -> tuple[str, str]:
    """Return the trigger to hold, if any, and what to press. A row names the trigger of its `first` once."""
    name = canvas.key_name(intent)
    # The last character may be a button that is called +.
    trigger = canvas.key_name(first)[:-1].rpartition("+")[0] if canvas.on_gamepad else ""
    pressed = name.removeprefix(f"{trigger}+") if trigger else name
    return trigger if pressed != name else "", pressed


def draw_held(canvas: Canvas, trigger: str, midright: Point) -> None:
    if trigger:
        rect = FRect(0, 0, HELD_WIDTH - GRID / 2, 2.5 * GRID).move_to(midright=midright).move(-GRID / 2, 0)
        canvas.box(rect, theme.PANEL, theme.ACCENT, corner=4)
        canvas.text(f"{trigger}+", rect.center, Size.TINY, theme.ACCENT, bold=True, anchor="center")
