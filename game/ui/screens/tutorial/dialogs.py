"""The dialogs of a lesson: paused, finished, and unable to go on."""

from collections.abc import Callable, Sequence

from game.battle.statistics import BattleStats
from game.campaign.tutorial.lesson import Lesson, lessons
from game.text import tr
from game.ui.battle import dialogs
from game.ui.battle.battle_mode import RunningBattle
from game.ui.battle.result import with_statistics
from game.ui.screen import Context, Go, Screen
from game.ui.screens.dialog import Dialog
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Divider, Note, Row
from game.ui.toolkit.menu import Button, Menu
from game.ui.toolkit.theme import Size

Start = Callable[[Lesson], Screen]


def pause(context: Context, battle: RunningBattle, lesson: Lesson, start: Start) -> Dialog:
    buttons = [
        _skip(lesson, start),
        Button(tr("Restart the lesson"), lambda: start(lesson)),
        dialogs.load_button(),
    ]
    note = tr("Every lesson can be played later, from the title screen.")
    return dialogs.pause(context, battle, battle.session.rules, lambda _: buttons, note)


def finished(
    context: Context, battle: RunningBattle, lesson: Lesson, closing: Sequence[Row], start: Start
) -> Dialog:
    rows = list(closing)
    again = Button(tr("Play this lesson again"), lambda: start(lesson))
    if following := _after(lesson):
        buttons = [
            Button(tr("Next: {title}", title=tr(following.title)), lambda: start(following)),
            again,
            _leave(),
        ]
        if following.extra and not lesson.extra:
            onward = tr(
                "Those were the basics, so you are ready for a battle. The lessons that follow add tactics."
            )
            rows += [Divider(), Note(onward, "flag", theme.ACCENT, Size.BODY)]
    else:
        farewell = tr(
            "That was the last lesson. From the title screen, begin the campaign or set out on an expedition."
        )
        rows += [Divider(), Note(farewell, "flag", theme.ACCENT, Size.BODY)]
        buttons = [Button(tr("To the title screen"), lambda: Go.TITLE), again]
    title = tr(
        "Lesson {lesson} of {lessons} done", lesson=lessons().index(lesson) + 1, lessons=len(lessons())
    )
    menu = Menu(context.sound, [])
    dialog = Dialog(title, rows, menu, battle, colour=theme.ACCENT, deaf_seconds=dialogs.DEAF_SECONDS)
    return with_statistics(context, battle, dialog, lambda _: buttons, BattleStats(battle.session.record()))


def stuck(context: Context, battle: Screen, lesson: Lesson, start: Start) -> Dialog:
    note = Note(tr("The next step can no longer be done on this board."), colour=theme.TEXT, size=Size.BODY)
    menu = Menu(
        context.sound, [Button(tr("Try again"), lambda: start(lesson)), _skip(lesson, start), _leave()]
    )
    return Dialog(tr("The lesson cannot go on"), [note], menu, battle, deaf_seconds=dialogs.DEAF_SECONDS)


def _leave() -> Button:
    return Button(tr("Leave for the title screen"), lambda: Go.TITLE)


def _skip(lesson: Lesson, start: Start) -> Button:
    following = _after(lesson)
    return Button(tr("Skip this lesson"), lambda: start(following) if following else Go.TITLE)


def _after(lesson: Lesson) -> Lesson | None:
    return next(iter(lessons()[lessons().index(lesson) + 1 :]), None)
