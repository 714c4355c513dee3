"""Small things that the screens between battles share."""

from pygame import FRect

from game.campaign.party.state import Run
from game.content.units import Profile
from game.input.intents import Intent, Nudge, Pan, Signal
from game.ui.battle.hud.panels.roster import WELL
from game.ui.screens.camp import texts
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import GRID, MARGIN, Size

HEADER = 7.5 * GRID
BUTTON_HEIGHT = 5 * GRID
LEAVING = (Signal.BACK, Signal.CANCEL)


def direction(intent: Intent) -> tuple[int, int]:
    """Return how far right and down an intent moves a focus. Next and previous count as down and up."""
    if isinstance(intent, Pan | Nudge):
        return intent.right, intent.down
    return 0, (intent is Signal.NEXT) - (intent is Signal.PREVIOUS)


def draw_header(canvas: Canvas, run: Run | None, title: str, detail: str) -> None:
    band = FRect(0, 0, canvas.area.width, HEADER)
    canvas.box(band, theme.PANEL, corner=0)
    canvas.hotspot(band, None)
    right = band.right - MARGIN - GRID
    if run and not run.over:
        stock = texts.supplies(run.supplies)
        right -= canvas.text(
            stock, (right, band.centery), Size.HEADING, theme.ACCENT, bold=True, anchor="midright"
        )
        canvas.icon(texts.SUPPLIES_ICON, (right - 2.5 * GRID, band.centery), 24, theme.ACCENT)
    left = MARGIN + 3 * GRID + canvas.text(title, (MARGIN + GRID, band.centery), Size.LARGE, bold=True)
    canvas.text(detail, (left, band.centery + 3), Size.BODY, theme.MUTED, width=right - left - 6 * GRID)


def draw_face(canvas: Canvas, look: Profile | str, rect: FRect, dim: bool = False) -> None:
    canvas.box(rect, theme.INK if dim else WELL, corner=4)
    canvas.portrait(look, rect, dim)


def draw_choice(
    canvas: Canvas,
    rect: FRect,
    label: str,
    icon: str,
    intent: Intent,
    focused: bool,
    price: int = 0,
    usable: bool = True,
) -> None:
    """Draw a button that takes the focus as a menu's does, with its price in supplies."""
    filled = focused and usable
    edge = theme.ACCENT if focused or (usable and canvas.hovered(rect)) else theme.EDGE
    canvas.box(rect, theme.ACCENT if filled else theme.RAISED if usable else theme.PANEL, edge)
    colour = theme.INK if filled else theme.TEXT if usable else theme.FAINT
    canvas.icon(icon, (rect.left + 2.5 * GRID, rect.centery), 18, colour)
    right = rect.right - 1.5 * GRID
    if price:
        tint = theme.ACCENT if usable and not filled else colour
        right -= canvas.text(str(price), (right, rect.centery), Size.BODY, tint, bold=True, anchor="midright")
        canvas.icon(texts.SUPPLIES_ICON, (right - 1.5 * GRID, rect.centery), 16, tint)
        right -= 3 * GRID
    left = rect.left + 4.75 * GRID
    canvas.text(label, (left, rect.centery), Size.BODY, colour, bold=True, width=right - left)
    canvas.hotspot(rect, intent)
