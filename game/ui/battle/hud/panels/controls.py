"""The buttons: the action bar, the end of the turn, and the tools in the corner."""

from collections.abc import Sequence

from pygame import FRect

from game.input.intents import Intent, Signal, Slot
from game.input.orders import Orders
from game.render.stage import Colour
from game.rules.model.options import Option
from game.rules.ruleset import ActionButton
from game.text import tr, tr_noop
from game.ui.toolkit import theme
from game.ui.toolkit.cached_panel import cached_panel
from game.ui.toolkit.canvas import Canvas, Point
from game.ui.toolkit.cards import Heading, Note, Row, card_rect, draw_card
from game.ui.toolkit.theme import GRID, MARGIN, Size
from game.ui.toolkit.widgets import button, keycap

ACTION_SIZE = (9 * GRID, 8 * GRID)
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


def draw_action_bar(canvas: Canvas, orders: Orders, room: FRect) -> list[Row]:
    """Draw the selected unit's abilities, and return the tip for the one under the pointer."""
    armed = orders.aiming or (orders.pending.action if orders.pending else None)
    lasting = sum(not orders.comes_and_goes(button) for button in orders.abilities)
    return _draw_abilities(canvas, orders.abilities, lasting, orders.options, armed, room)


@cached_panel
def _draw_abilities(
    canvas: Canvas,
    abilities: Sequence[ActionButton],
    lasting: int,
    options: Sequence[Option],
    armed_action: str | None,
    room: FRect,
) -> list[Row]:
    width, height = ACTION_SIZE
    available = {option.action for option in options}
    pitch = width + GRID / 2
    held = _chord(canvas, Slot(0))[0] if abilities else ""
    gap = GRID if lasting < len(abilities) else 0
    whole, lead = len(abilities) * pitch - GRID / 2 + gap, HELD_WIDTH if held else 0
    share = min(max(room.width, width) / max(whole + lead, 1), 1)
    canvas = canvas.shrunk(share)
    # Only those that last are centred, so that they stay under the pointer as the others come and go.
    left = min(canvas.area.centerx - (lasting * pitch - GRID / 2) / 2, room.right / share - whole)
    _draw_held(canvas, held, (left, canvas.area.bottom - MARGIN - height + 12))
    tip: list[Row] = []
    for index, ability in enumerate(abilities):
        x = left + index * pitch + gap * (index >= lasting)
        rect = FRect(x, canvas.area.bottom - MARGIN - height, width, height)
        usable, hovered = ability.action in available, canvas.hovered(rect)
        armed = ability.action == armed_action
        edge = theme.ACCENT if armed or (hovered and usable) else theme.EDGE
        edge = (*theme.GOOD, 150) if index >= lasting and edge == theme.EDGE else edge
        canvas.box(rect, theme.RAISED if usable else theme.PANEL, edge)
        canvas.hotspot(rect, Slot(index))
        colour = theme.ACCENT if armed else theme.TEXT if usable else theme.FAINT
        _draw_face(canvas, ability, rect, colour)
        keycap(
            canvas,
            _chord(canvas, Slot(index))[1],
            (rect.left + 4, rect.top + 4),
            "topleft",
            (theme.ACCENT if held else theme.MUTED) if usable else theme.FAINT,
            widest=width - GRID,
        )
        if ability.badge:
            canvas.text(
                ability.badge,
                (rect.right - 5, rect.top + 12),
                Size.SMALL,
                theme.ACCENT,
                bold=True,
                anchor="midright",
            )
        # A tip moves the forecast, whose Confirm would then jump away as the pointer set out for it.
        if hovered and not armed:
            texts = filter(None, (ability.hint, " ".join(ability.facts)))
            tip = [Heading(ability.label, icon=ability.icon)]
            tip += [
                Note(text, colour=colour)
                for text, colour in zip(texts, (theme.TEXT, theme.MUTED), strict=False)
            ]
            tip += [] if usable else [Note(ability.refusal, "warning", theme.BAD)]
    return tip


def _draw_face(canvas: Canvas, ability: ActionButton, rect: FRect, colour: Colour) -> None:
    """A label that would have to be cut takes two lines, under a smaller icon."""
    room = rect.width - 4
    lines: Sequence[str] = [ability.label]
    if canvas.measure(ability.label, Size.TINY, bold=True) > room + GRID / 2 and " " in ability.label:
        lines = canvas.wrap(ability.label, room, Size.TINY, most_lines=2)
    more = len(lines) - 1
    canvas.icon(ability.icon, (rect.centerx, rect.top + 25 - 5 * more), 28 - 5 * more, colour)
    for index, line in enumerate(lines):
        at = (rect.centerx, rect.bottom - 13 - 10 * more + 13 * index)
        canvas.text(
            line, at, Size.TINY if more else Size.SMALL, colour, bold=True, anchor="center", width=room
        )


@cached_panel
def draw_end_turn(canvas: Canvas, label: str, urgent: bool) -> None:
    corner = (canvas.area.right - MARGIN, canvas.area.bottom - MARGIN)
    rect = FRect(0, 0, COLUMN_WIDTH, END_TURN_HEIGHT).move_to(bottomright=corner)
    button(canvas, rect, label, Signal.END_TURN, "end_turn", primary=urgent)


@cached_panel
def draw_undo(canvas: Canvas, obstacle: str | None) -> list[Row]:
    """Draw the button, and return its tip if the pointer is on it."""
    corner = (canvas.area.right - MARGIN, canvas.area.bottom - MARGIN - END_TURN_HEIGHT - GRID)
    rect = FRect(0, 0, COLUMN_WIDTH, UNDO_HEIGHT).move_to(bottomright=corner)
    button(canvas, rect, tr("Undo"), Signal.UNDO, "undo", usable=obstacle is None)
    tip = Note(
        obstacle or tr("Take back the last order."), "undo", theme.BAD if obstacle else theme.TEXT, Size.BODY
    )
    return [tip] if canvas.hovered(rect) else []


@cached_panel
def draw_skip(canvas: Canvas) -> None:
    corner = (canvas.area.right - MARGIN, canvas.area.bottom - MARGIN)
    rect = FRect(0, 0, COLUMN_WIDTH, END_TURN_HEIGHT).move_to(bottomright=corner)
    button(canvas, rect, tr("Skip"), Signal.CONFIRM, "speed")


@cached_panel
def draw_tools(canvas: Canvas) -> bool:
    """Draw the corner's buttons, and say whether one is showing its name beneath them."""
    panel = FRect(0, 0, COLUMN_WIDTH, TOOL_HEIGHT).move_to(topright=(canvas.area.right - MARGIN, MARGIN))
    canvas.panel(panel)
    _draw_held(canvas, _chord(canvas, TOOLS[0][0])[0], (panel.left, panel.bottom - 14))
    width, named = COLUMN_WIDTH / len(TOOLS), False
    for index, (signal, icon, name) in enumerate(TOOLS):
        rect = FRect(panel.left + index * width, panel.top, width, TOOL_HEIGHT)
        hovered = canvas.hovered(rect)
        canvas.icon(icon, (rect.centerx, rect.top + 19), 20, theme.ACCENT if hovered else theme.TEXT)
        held, pressed = _chord(canvas, signal)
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


def _chord(canvas: Canvas, intent: Intent) -> tuple[str, str]:
    """Return the trigger to hold, if any, and what to press. A row of buttons names its trigger once."""
    name = canvas.key_name(intent)
    held, _, pressed = name.rpartition("+") if canvas.on_gamepad else ("", "", name)
    return held, pressed


def _draw_held(canvas: Canvas, trigger: str, midright: Point) -> None:
    if trigger:
        rect = FRect(0, 0, HELD_WIDTH - GRID / 2, 2.5 * GRID).move_to(midright=midright).move(-GRID / 2, 0)
        canvas.box(rect, theme.PANEL, theme.ACCENT, corner=4)
        canvas.text(f"{trigger}+", rect.center, Size.TINY, theme.ACCENT, bold=True, anchor="center")
