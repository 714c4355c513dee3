"""Draws the parts of the codex: the head of a page, and a topic's name with its picture."""

from pygame import FRect

from game.render.people.figures import personal_frame
from game.ui.screens.codex.pages import Listing, Page
from game.ui.screens.setup.type_card import Numbers
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Divider, Note, Row, draw_rows
from game.ui.toolkit.theme import GRID, Size

PLATE = 23 * GRID
"""The side of the square that holds a page's picture."""
PLATE_FILL = (31, 38, 54, 255)
GLOW = (250, 203, 94, 14)
WORDS_AT = PLATE + 3 * GRID
TITLE_HEIGHT = 5.5 * GRID
MOST_ENLARGED = 1.2
FACING_THE_READER = "idle/0/0"
MOST_LINES = 40
NUMBERS_ACROSS = 7


def head_height(canvas: Canvas, page: Page, width: float) -> float:
    return max(PLATE, TITLE_HEIGHT + sum(row.height(canvas, width - WORDS_AT) for row in _rows(page)))


def draw_head(canvas: Canvas, listing: Listing, labels: list[str], page: Page, area: FRect) -> None:
    _draw_plate(canvas, listing, FRect(area.topleft, (PLATE, PLATE)))
    left, right, y = area.left + WORDS_AT, area.right, area.top + 2 * GRID
    for label in reversed(labels):
        width = min(canvas.measure(label, Size.SMALL) + 2.5 * GRID, 20 * GRID)
        pill = FRect(0, 0, width, 3 * GRID).move_to(midright=(right, y))
        canvas.box(pill, theme.RAISED, corner=1.5 * GRID)
        canvas.text(label, pill.center, Size.SMALL, theme.MUTED, anchor="center", width=width - GRID)
        right = pill.left - GRID
    canvas.text(listing.title, (left, y), Size.LARGE, theme.ACCENT, bold=True, width=right - left)
    draw_rows(canvas, _rows(page), FRect(left, area.top + TITLE_HEIGHT, area.right - left, 0))


def draw_name(canvas: Canvas, listing: Listing, rect: FRect, lit: bool, tagged: bool = False) -> None:
    """Draw a topic as a button, with its small picture."""
    edge = theme.ACCENT if lit or canvas.hovered(rect) else theme.EDGE
    canvas.box(rect, theme.ACCENT if lit else theme.RAISED, edge)
    picture = FRect(rect.left + 3, rect.top + 2, rect.height - 4, rect.height - 4)
    if canvas.sheets.has(f"figures/{listing.look}", "portrait"):
        canvas.portrait(listing.profile or listing.look, picture)
    else:
        canvas.icon(listing.icon, picture.center, 22, theme.INK if lit else theme.ACCENT)
    left, right = picture.right + GRID, rect.right - GRID
    if tagged and listing.tag:
        faint = theme.INK if lit else theme.MUTED
        at = (right, rect.centery)
        right -= canvas.text(listing.tag, at, Size.TINY, faint, anchor="midright", width=(right - left) / 2)
    colour, size = theme.INK if lit else theme.TEXT, Size.BODY if tagged else Size.SMALL
    canvas.text(listing.title, (left, rect.centery), size, colour, bold=True, width=right - left - 2)


def _rows(page: Page) -> list[Row]:
    rows: list[Row] = []
    if page.blurb:
        rows += [Note(page.blurb, None, theme.TEXT, Size.HEADING, MOST_LINES), Divider()]
    numbers = list(page.numbers.items())
    rows += [
        Numbers(numbers[at : at + NUMBERS_ACROSS], NUMBERS_ACROSS)
        for at in range(0, len(numbers), NUMBERS_ACROSS)
    ]
    colour = theme.MUTED if page.blurb else theme.TEXT
    return rows + [Note(fact, None, colour, Size.BODY, MOST_LINES) for fact in page.facts]


def _draw_plate(canvas: Canvas, listing: Listing, plate: FRect) -> None:
    canvas.box(plate, PLATE_FILL, theme.EDGE)
    for share in (0.88, 0.68):
        canvas.box(plate.scale_by(share), GLOW, corner=plate.width)
    sheet = f"figures/{listing.look}"
    # A save holds only those of a pack's figures that its battle may show.
    if not canvas.sheets.has(sheet, FACING_THE_READER):
        canvas.icon(listing.icon, plate.center, 10 * GRID, theme.ACCENT)
        return
    appearance = listing.profile.appearance if listing.profile else None
    picture = personal_frame(canvas.sheets, listing.look, FACING_THE_READER, appearance).surface
    scale = min(MOST_ENLARGED, (plate.width - 2 * GRID) / max(picture.size))
    size = max(picture.width * scale, 1), max(picture.height * scale, 1)
    canvas.picture(picture, FRect((0, 0), size).move_to(center=plate.center))
