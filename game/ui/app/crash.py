"""What happens after an unexpected error: a report is written, and the player is told where."""

import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from game.files import data_folder, write_atomically
from game.text import tr
from game.tiled.errors import printable
from game.ui.screen import Context, Go
from game.ui.screens.dialog import Dialog
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Note
from game.ui.toolkit.menu import Button, Menu
from game.ui.toolkit.theme import Size

PACKAGES = ("highground", "pygame-ce", "numpy", "pytmx", "msgspec")


class CrashError(Exception):
    """Its text is one line, which says where the report is."""


def report_crash(error: Exception, autosave: Path | None) -> CrashError:
    lines = [
        f"Python {platform.python_version()} on {platform.platform()}",
        *map(_version_of, PACKAGES),
        f"Autosave: {autosave or 'none'}",
        "",
        "".join(traceback.format_exception(error)),
    ]
    data = "\n".join(lines).encode(errors="backslashreplace")
    name = f"highground-{datetime.now():%Y%m%d-%H%M%S}.txt"
    said = tr("An unexpected error stopped the game.")
    if autosave:
        said = tr("An unexpected error stopped the game. Your game is kept: start again and choose Continue.")
    for folder in (data_folder() / "reports", Path(tempfile.gettempdir())):
        with suppress(OSError):
            write_atomically(folder / name, data)
            return CrashError(
                printable(tr("{what_happened} The report is {path}", what_happened=said, path=folder / name))
            )
    return CrashError(
        printable(
            tr(
                "{what_happened} No report could be written; the error was {error}",
                what_happened=said,
                error=repr(error),
            )
        )
    )


def crash_dialog(context: Context, crash: CrashError) -> Dialog:
    note = Note(str(crash), colour=theme.TEXT, size=Size.BODY, most_lines=10)
    menu = Menu(context.sound, [Button(tr("Quit"), lambda: Go.QUIT)])
    return Dialog(tr("Something went wrong"), [note], menu, under=None, colour=theme.BAD, deaf_seconds=1.0)


def _version_of(package: str) -> str:
    try:
        return f"{package} {version(package)}"
    except PackageNotFoundError:
        return f"{package}, not installed"
