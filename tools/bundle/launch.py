"""Where a bundle starts: the game's `main`, for a player who may have no terminal."""

import faulthandler
import multiprocessing
import os
import sys
from collections.abc import Callable, MutableMapping
from contextlib import redirect_stderr, redirect_stdout, suppress
from typing import TextIO

MOST_LINES_SHOWN = 12


def restore_environment(environment: MutableMapping[str, str]) -> None:
    """Keep the bundle's libraries from other programs. This process's loader has read the path already."""
    environment.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in environment:
        environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG")
    # So `simulate`'s workers must set it again for themselves.
    environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def is_unwatched() -> bool:
    """Say whether this was started from the desktop, where what is printed reaches nobody."""
    return sys.stderr is None or (len(sys.argv) == 1 and not sys.stderr.isatty())


def run_unwatched(main: Callable[[], int]) -> int:
    """Keep what is printed in a log, and show its end in a box if the game fails."""
    with _open_log() as log:
        start = log.tell()
        # A crash in C leaves no time for a box, but its traceback is kept.
        faulthandler.enable(log)
        with redirect_stderr(log), redirect_stdout(sys.stdout or log):
            status = _run_reporting(main)
        faulthandler.disable()
        log.seek(start)
        said = log.read()
    if sys.stderr:
        sys.stderr.write(said)
    if status:
        _show("\n".join(said.splitlines()[-MOST_LINES_SHOWN:]))
    return status


def _open_log() -> TextIO:
    from tempfile import TemporaryFile

    from game.files import data_folder

    path = data_folder() / "reports" / "log.txt"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        return path.open("a+", buffering=1, encoding="utf-8", errors="backslashreplace")
    except OSError:
        return TemporaryFile("w+", encoding="utf-8", errors="backslashreplace")


def _run_reporting(main: Callable[[], int]) -> int:
    try:
        return main()
    except SystemExit as leaving:
        # How argparse ends a wrong call.
        return leaving.code if isinstance(leaving.code, int) else 1
    except Exception as error:
        from game.ui.app.crash import report_crash

        print(report_crash(error, None), file=sys.stderr)
        return 1


def _show(message: str) -> None:
    import pygame

    # The lack of a display may be what failed.
    with suppress(pygame.error):
        pygame.display.message_box("Highground", message, message_type="error")


def _main() -> int:
    from game.cli.main import main

    return main()


if __name__ == "__main__":
    if sys.platform == "linux":
        restore_environment(os.environ)
    multiprocessing.freeze_support()
    sys.exit(run_unwatched(_main) if is_unwatched() else _main())
