"""The buttons: the action bar, the end of the turn, and the tools in the corner."""

from pygame import FRect

from game.input.intents import Signal, Slot
from game.input.orders import Orders
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import Heading, Note, Row, card_rect, draw_card
from game.ui.theme import GRID, MARGIN, Size
from game.ui.widgets import button, keycap

ACTION_SIZE = (9 * GRID, 8 * GRID)
COLUMN_WIDTH = 31 * GRID
"""Of everything down the right of the screen."""
END_TURN_HEIGHT = 6 * GRID
TOOL_HEIGHT = 7 * GRID
TOOLS = (
    (Signal.ROTATE_LEFT, "rotate_left", "Turn the camera left"),
    (Signal.ROTATE_RIGHT, "rotate_right", "Turn the camera right"),
    (Signal.INSPECT, "height", "Heights and ways"),
    (Signal.CUTAWAY, "cutaway", "Cut away the high ground"),
    (Signal.THREAT, "threat", "Where you could be hit"),
    (Signal.SPEED, "speed", "Animation speed"),
    (Signal.HELP, "help", "How to play"),
    (Signal.MENU, "menu", "Menu"),
)


def draw_action_bar(canvas: Canvas, orders: Orders) -> list[Row]:
    """Draw the selected unit's abilities, and return the tip for the one under the pointer."""
    abilities, (width, height) = orders.abilities, ACTION_SIZE
    available = {option.action for option in orders.options}
    pitch = width + GRID / 2
    left = canvas.area.centerx - (len(abilities) * pitch - GRID / 2) / 2
    tip: list[Row] = []
    for index, ability in enumerate(abilities):
        rect = FRect(left + index * pitch, canvas.area.bottom - MARGIN - height, width, height)
        usable, hovered = ability.action in available, canvas.hovered(rect)
        armed = orders.pending is not None and orders.pending.action is ability.action
        edge = theme.ACCENT if armed or (hovered and usable) else theme.EDGE
        canvas.box(rect, theme.RAISED if usable else theme.PANEL, edge)
        canvas.hotspot(rect, Slot(index))
        colour = theme.ACCENT if armed else theme.TEXT if usable else theme.FAINT
        canvas.icon(ability.action, (rect.centerx, rect.top + 25), 28, colour)
        label_at = (rect.centerx, rect.bottom - 13)
        canvas.text(ability.label, label_at, Size.SMALL, colour, bold=True, anchor="center", width=width - 4)
        keycap(
            canvas,
            canvas.key_name(Slot(index)),
            (rect.left + 4, rect.top + 4),
            "topleft",
            theme.MUTED if usable else theme.FAINT,
        )
        # A tip moves the forecast, whose Confirm would then jump away as the pointer set out for it.
        if hovered and not armed:
            tip = [Heading(ability.label, icon=ability.action), Note(ability.hint, colour=theme.TEXT)]
            tip += [] if usable else [Note(ability.refusal, "warning", theme.BAD)]
    return tip


def draw_end_turn(canvas: Canvas, label: str, urgent: bool) -> None:
    corner = (canvas.area.right - MARGIN, canvas.area.bottom - MARGIN)
    rect = FRect(0, 0, COLUMN_WIDTH, END_TURN_HEIGHT).move_to(bottomright=corner)
    button(canvas, rect, label, Signal.END_TURN, "end_turn", primary=urgent)


def draw_skip(canvas: Canvas) -> None:
    corner = (canvas.area.right - MARGIN, canvas.area.bottom - MARGIN)
    rect = FRect(0, 0, COLUMN_WIDTH, END_TURN_HEIGHT).move_to(bottomright=corner)
    button(canvas, rect, "Skip", Signal.CONFIRM, "speed")


def draw_tools(canvas: Canvas) -> bool:
    """Draw the corner's buttons, and say whether one is showing its name beneath them."""
    panel = FRect(0, 0, COLUMN_WIDTH, TOOL_HEIGHT).move_to(topright=(canvas.area.right - MARGIN, MARGIN))
    canvas.panel(panel)
    width, named = COLUMN_WIDTH / len(TOOLS), False
    for index, (signal, icon, name) in enumerate(TOOLS):
        rect = FRect(panel.left + index * width, panel.top, width, TOOL_HEIGHT)
        hovered = canvas.hovered(rect)
        canvas.icon(icon, (rect.centerx, rect.top + 19), 20, theme.ACCENT if hovered else theme.TEXT)
        keycap(canvas, canvas.key_name(signal), (rect.centerx, rect.bottom - 14))
        canvas.hotspot(rect, signal)
        if hovered:
            rows, named = [Note(name, colour=theme.TEXT)], True
            draw_card(
                canvas,
                rows,
                card_rect(canvas, rows, COLUMN_WIDTH, topleft=panel.move(0, GRID).bottomleft),
                False,
            )
    return named
