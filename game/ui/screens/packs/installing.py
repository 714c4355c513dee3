"""Installs a zip for the player, asking before it takes another pack's place."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.packs.errors import PackError
from game.packs.installed import Listed, NamesakeError, install
from game.text import tr
from game.tiled.errors import printable
from game.ui.screen import Context, Screen
from game.ui.screens.dialog import Dialog
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Note
from game.ui.toolkit.menu import Button, Menu
from game.ui.toolkit.theme import Size

Then = Callable[[Path | None], Screen]
"""Where to go with the pack's folder, or with None if it was not installed."""


def install_zip(
    context: Context,
    under: Screen,
    zip_file: Path,
    then: Then,
    replacing: Path | None = None,
    keep_both: bool = False,
) -> Screen:
    try:
        folder = install(zip_file, replacing, keep_both)
    except NamesakeError as namesake:
        return ask_to_replace(context, under, zip_file, namesake.installed, then)
    except PackError as error:
        text = f"{printable(zip_file.name)}: {error}"
        buttons = [Button(tr("OK"), partial(then, None))]
        return _dialog(context, under, tr("This pack is not installed"), text, buttons, then)
    return then(folder)


def ask_to_replace(context: Context, under: Screen, zip_file: Path, installed: Listed, then: Then) -> Screen:
    again = partial(install_zip, context, under, zip_file, then)
    text = tr(
        "{file} has the title and the author of a pack that you have, {title}, but other files. If it is a "
        "newer copy, replace yours. Your saves are kept either way.",
        file=printable(zip_file.name),
        title=installed.title,
    )
    buttons = [
        Button(tr("Replace"), partial(again, replacing=installed.folder)),
        Button(tr("Keep both"), partial(again, keep_both=True)),
        Button(tr("Cancel"), partial(then, None)),
    ]
    return _dialog(context, under, tr("Replace the installed pack?"), text, buttons, then)


def _dialog(
    context: Context, under: Screen, title: str, text: str, buttons: list[Button], then: Then
) -> Dialog:
    rows = [Note(text, colour=theme.TEXT, size=Size.BODY, most_lines=10)]
    return Dialog(title, rows, Menu(context.sound, buttons), under, back=partial(then, None))
