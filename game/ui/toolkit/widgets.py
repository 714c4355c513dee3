"""Small controls and readouts that several panels share."""

from math import inf

from pygame import FRect

from game.input.intents import Intent
from game.render.stage import Colour
from game.text import tr
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Point
from game.ui.toolkit.shapes import gauge
from game.ui.toolkit.theme import GRID, Size

KEYCAP_HEIGHT = 16


def keycap_width(canvas: Canvas, key: str) -> float:
    return max(KEYCAP_HEIGHT, canvas.measure(key, Size.TINY, bold=True) + GRID)


def keycap(
    canvas: Canvas,
    key: str,
    at: Point,
    anchor: str = "center",
    colour: Colour = theme.MUTED,
    widest: float = inf,
) -> None:
    """A name too long for the cap is cut short."""
    rect = FRect(0, 0, min(keycap_width(canvas, key), widest), KEYCAP_HEIGHT).move_to(**{anchor: at})
    canvas.box(rect, (0, 0, 0, 40), (*colour, 150), corner=3)
    canvas.text(key, rect.center, Size.TINY, colour, bold=True, anchor="center", width=rect.width - 1)


def button(
    canvas: Canvas,
    rect: FRect,
    label: str,
    intent: Intent,
    icon: str,
    primary: bool = False,
    usable: bool = True,
) -> None:
    """Draw a wide button: an icon, a label and its key."""
    hovered = canvas.hovered(rect)
    colour = theme.INK if primary else theme.TEXT if usable else theme.FAINT
    edge = (
        theme.TEXT if primary and hovered else theme.ACCENT if primary or (hovered and usable) else theme.EDGE
    )
    canvas.box(rect, theme.ACCENT if primary else theme.RAISED if usable else theme.PANEL, edge)
    side = min(rect.height - 2 * GRID, 24)
    canvas.icon(icon, (rect.left + GRID + side / 2, rect.centery), side, colour)
    size = Size.BODY if rect.height > 4 * GRID else Size.SMALL
    left = rect.left + 1.75 * GRID + side
    room = rect.right - 1.5 * GRID - KEYCAP_HEIGHT - left
    label_ends = left + canvas.text(label, (left, rect.centery), size, colour, bold=True, width=room)
    keycap(
        canvas,
        canvas.key_name(intent),
        (rect.right - GRID, rect.centery),
        "midright",
        theme.INK if primary else theme.MUTED if usable else theme.FAINT,
        widest=max(rect.right - 1.5 * GRID - label_ends, KEYCAP_HEIGHT),
    )
    canvas.hotspot(rect, intent)


def tab(canvas: Canvas, rect: FRect, label: str, open_: bool) -> None:
    edge = theme.ACCENT if canvas.hovered(rect) else theme.EDGE
    canvas.box(rect, theme.ACCENT if open_ else theme.RAISED, edge)
    colour = theme.INK if open_ else theme.TEXT
    canvas.text(label, rect.center, colour=colour, bold=True, anchor="center", width=rect.width - GRID)


def caption(canvas: Canvas, text: str, rect: FRect, colour: Colour = theme.MUTED) -> None:
    """Draw one or two small lines, halfway down a row."""
    lines = canvas.wrap(text, rect.width, Size.SMALL, most_lines=2)
    for index, line in enumerate(lines):
        y = rect.centery + (index - (len(lines) - 1) / 2) * 2 * GRID
        canvas.text(line, (rect.left, y), Size.SMALL, colour)


def bar(canvas: Canvas, rect: FRect, left: int, most: int, colour: Colour, at_stake: int = 0) -> None:
    """Draw a gauge, in segments while they can be counted. The last `at_stake` are white."""
    pixels, gap = canvas.to_pixels(rect), max(1, round(canvas.scale))
    canvas.blit(gauge(pixels.size, gap, left, most, colour, at_stake), pixels.move(-gap, -gap))


def tag(canvas: Canvas, text: str, centre: Point, colour: Colour, icon: str | None = None) -> None:
    """Draw a small label over the board."""
    icon_room = 18 if icon else 0
    width = canvas.measure(text, Size.SMALL, bold=True) + icon_room + 12
    rect = FRect(0, 0, width, 20).move_to(center=centre)
    canvas.box(rect, theme.PANEL, (*colour, 170), corner=10)
    if icon:
        canvas.icon(icon, (rect.left + 13, rect.centery), 14, colour)
    canvas.floating(text, (rect.centerx + icon_room / 2, rect.centery), Size.SMALL, colour)


def percent(chance: float) -> str:
    """Round a chance, without calling a risk certain or impossible."""
    rounded = round(chance * 100)
    return tr("{percent}%", percent=min(max(rounded, 1), 99) if 1e-9 < chance < 1 - 1e-9 else rounded)


def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", "\N{MINUS SIGN}")
