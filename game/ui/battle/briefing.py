"""A map's briefing: a card until the first order if it is short, and otherwise a panel that scrolls."""

from game.generate.briefings import tr_briefing
from game.generate.titles import tr_place
from game.terms import Side
from game.text import tr
from game.ui.battle.hud.objectives import task
from game.ui.battle.player_seat import Seat
from game.ui.screen import Screen
from game.ui.screens.reader import Passage, Reader
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Row
from game.ui.toolkit.paragraphs import Paragraphs, lines_of
from game.ui.toolkit.theme import GRID, Size

CARD_TEXT_WIDTH, MOST_CARD_LINES = 61 * GRID, 7


def is_long(seat: Seat) -> bool:
    """Say whether a card would hide too much of the board."""
    text = _text(seat)
    # No letter is under a point wide, so an endless briefing is never wrapped just to be counted.
    start = text[: CARD_TEXT_WIDTH * MOST_CARD_LINES]
    return start != text or len(lines_of(start, CARD_TEXT_WIDTH, Size.SMALL)) > MOST_CARD_LINES


def card_rows(seat: Seat) -> list[Row]:
    return [Paragraphs(_text(seat))] if _text(seat) and not (seat.has_ordered or is_long(seat)) else []


def panel(under: Screen, seat: Seat) -> Reader:
    passages: list[Passage] = [(_text(seat), theme.TEXT), ("", theme.TEXT)] if _text(seat) else []
    passages.append((task(seat.rules.wording, seat.view), theme.ACCENT))
    return Reader(under, tr_place(seat.view.board.title) or tr("Briefing"), {"": passages})


def _text(seat: Seat) -> str:
    # It is written for the player's side, and may tell the other what that is not to know.
    return tr_briefing(seat.view.board.briefing) if seat.side is Side.PLAYER else ""
