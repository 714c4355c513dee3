"""The ways into the tutorial."""

from functools import partial

from game.battle.scenario import fresh_seed
from game.campaign.tutorial.lesson import Lesson, lessons
from game.text import tr, tr_noop, trn
from game.ui.screen import Context, Screen
from game.ui.screens.dialog import Dialog
from game.ui.screens.tutorial.tutor import Tutor
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Note
from game.ui.toolkit.menu import Button, Menu
from game.ui.toolkit.theme import Size

TICK = "\N{CHECK MARK}"
OFFER = tr_noop("New here? A few short lessons teach the basics by playing, in about ten minutes.")


def start_lesson(context: Context, lesson: Lesson, seed: int | None = None) -> Screen:
    # Or the keeper might give the last battle's autosave a picture of the lesson.
    context.save_writer.start()
    seed = fresh_seed() if seed is None else seed
    return Tutor(context, lesson, seed, partial(start_lesson, context)).battle


def welcome(context: Context, title: Screen) -> Screen:
    """Offer the tutorial, this once."""
    context.preferences.tutorial_offered = True
    rows = [
        Note(tr(OFFER), colour=theme.TEXT, size=Size.BODY),
        Note(tr("You can skip at any point, and come back from the title screen.")),
    ]
    buttons = [
        Button(tr("Start the tutorial"), lambda: start_lesson(context, lessons()[0])),
        Button(tr("Not now"), lambda: title),
    ]
    return Dialog(tr("Welcome to Highground"), rows, Menu(context.sound, buttons), title, back=lambda: title)


def lesson_list(context: Context, back: Screen) -> Screen:
    done = [lesson.name in context.preferences.lessons_done for lesson in lessons()]
    buttons = [
        Button(
            f"{number}. {tr(lesson.title)} {TICK if ticked else ''}", partial(start_lesson, context, lesson)
        )
        for number, (lesson, ticked) in enumerate(zip(lessons(), done, strict=True), 1)
    ]
    # With every lesson done, the focus falls on Back.
    menu = Menu(
        context.sound, [*buttons, Button(tr("Back"), lambda: back)], focus=[*done, False].index(False)
    )
    progress = trn(
        "{done} of {count} lesson done.", "{done} of {count} lessons done.", len(done), done=sum(done)
    )
    return Dialog(tr("Tutorial"), [Note(progress)], menu, back, lambda: back)
