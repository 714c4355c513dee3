"""Small dialogs that say or ask one thing."""

from game.render.stage import Colour
from game.text import tr
from game.ui.screen import Context, Screen
from game.ui.screens.dialog import Dialog
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Note
from game.ui.toolkit.menu import Button, Menu
from game.ui.toolkit.theme import Size


def remark(context: Context, under: Screen, title: str, text: str, colour: Colour = theme.TEXT) -> Dialog:
    menu = Menu(context.sound, [Button(tr("OK"), lambda: under)])
    return Dialog(title, [_body(text)], menu, under, back=lambda: under, colour=colour)


def complaint(context: Context, under: Screen, title: str, text: str) -> Dialog:
    return remark(context, under, title, text, theme.BAD)


def question(
    context: Context, under: Screen, title: str, text: str, yes: Button, back: Screen | None = None
) -> Dialog:
    """Ask before something that cannot be taken back. The focus starts on the safe answer."""
    menu = Menu(context.sound, [yes, Button(tr("Go back"), lambda: back or under)], focus=1)
    return Dialog(title, [_body(text)], menu, under, back=lambda: back or under)


def _body(text: str) -> Note:
    return Note(text, colour=theme.TEXT, size=Size.BODY, most_lines=10)
