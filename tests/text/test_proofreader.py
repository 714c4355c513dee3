"""The made-up language is a fair test, and each kind of fault is found."""

import pygame
import pytest
from pygame import FRect

from game.text import tr, trc, trn
from game.ui.toolkit import fonts
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Note
from game.ui.toolkit.typefaces import is_ours
from tests.pilot import SHEETS
from tests.text.made_up import ACCENTED, made_up
from tools.extract_text import template

BOX = FRect(100, 100, 60, 40)
LONG = "Leave for the title screen"


def boxed(canvas):
    canvas.panel(BOX)
    canvas.text(tr(LONG), BOX.midleft)


def wrapped(canvas):
    canvas.panel(BOX.move_to(height=17))
    Note(tr(LONG)).draw(canvas, BOX.move_to(height=17).inflate(-2, 0))


FAULTS = {
    "never marked": (lambda canvas: canvas.text("Quit", (9, 9)), "untranslated"),
    "not extracted": (lambda canvas: canvas.text(tr("Nowhere in the game"), (9, 9)), "untranslated"),
    "an id as a value": (lambda canvas: canvas.text(tr("Play {title}", title="tor"), (9, 9)), "untranslated"),
    "floating": (lambda canvas: canvas.floating("Miss", (50, 50), 15, (0, 0, 0)), "untranslated"),
    "too wide": (lambda canvas: canvas.text(tr(LONG), (9, 9), width=60), "cut short"),
    "too many lines": (lambda canvas: Note(tr(LONG), most_lines=1).draw(canvas, BOX), "cut short"),
    "past its panel": (boxed, "out of its box"),
    "below its panel": (wrapped, "out of its box"),
    "past the window": (lambda canvas: canvas.text(tr(LONG), (1250, 9)), "out of its box"),
    "on other text": (lambda canvas: [canvas.text(tr(LONG), (x, 9)) for x in (9, 99)], "overlapping"),
}


@pytest.mark.parametrize(("draw", "fault"), FAULTS.values(), ids=list(FAULTS))
def test_a_fault_is_found(proofreader, draw, fault):
    canvas = Canvas(pygame.Surface((1280, 720)), SHEETS)
    draw(canvas)
    proofreader.read(canvas)
    assert {each.partition(":")[0] for each in proofreader.verdict()} == {fault}


def test_it_is_a_third_wider_in_our_own_typeface():
    assert all(is_ours(chr(letter)) for letter in ACCENTED.values())
    messages = [message.id for message in template() if isinstance(message.id, str) and message.id]
    english, other = (
        sum(fonts.width_of(text, 15, False) for text in each) for each in (messages, map(made_up, messages))
    )
    assert 4 / 3 < other / english < 1.45


def test_plurals_and_contexts_come_through_the_catalogue(made_up_language):
    supplies = "{count} supply", "{count} supplies"
    assert [trn(*supplies, count) for count in (1, 2)] == [
        made_up(text).format(count=count) for count, text in enumerate(supplies, 1)
    ]
    assert (trc("key", "PgUp"), tr("PgUp")) == (made_up("PgUp"), "PgUp")
