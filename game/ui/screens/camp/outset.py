"""The screen from which a party sets out: a story and a menu, beside a fire."""

from pygame import FRect

from game.ui.screens.camp.fireside import Fireside
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Note, Row, draw_rows
from game.ui.toolkit.menu import Menu
from game.ui.toolkit.theme import GRID, MARGIN, Size

LEFT = 7 * GRID
COLUMN = 42 * GRID
STORY_LINES = 7


def draw_outset(
    canvas: Canvas, fireside: Fireside, title: str, story: str, menu: Menu, byline: str = ""
) -> None:
    area = canvas.area
    fireside.draw(canvas, (1 + (LEFT + COLUMN) / area.width) / 2)
    canvas.fade_from_left(2 * LEFT + COLUMN + 24 * GRID)
    rows: list[Row] = [Note(byline, colour=theme.ACCENT, most_lines=1)] if byline else []
    rows.append(Note(story, colour=theme.TEXT, size=Size.BODY, most_lines=STORY_LINES))
    words = max(sum(row.height(canvas, COLUMN) for row in rows) + GRID, 9.5 * GRID)
    top = max(area.centery - (words + menu.height(canvas, COLUMN)) / 2 - 3 * GRID, MARGIN + 3 * GRID)
    canvas.text(title, (LEFT - 2, top), Size.BANNER, bold=True, width=area.width - 2 * LEFT)
    draw_rows(canvas, rows, FRect(LEFT, top + 4.5 * GRID, COLUMN, 0))
    menu.draw(canvas, FRect(LEFT, top + 4.5 * GRID + words, COLUMN, 0))
