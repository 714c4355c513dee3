"""Reads the command line and runs one command."""

import errno
import os
import sys
from argparse import Action, ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from game.cli.arguments import CommandError
from game.saves.errors import SaveError
from game.text import tr
from game.tiled.errors import MapError, printable

# Each is a module here. It imports what is slow inside its `run`, so that the others start quickly.
COMMANDS = ("play", "replay", "shot", "check", "new", "pack", "translate", "generate", "simulate")
# The statuses that a shell gives to a program which is ended by SIGINT or SIGPIPE.
INTERRUPTED, BROKEN_PIPE = 130, 141


class _Version(Action):
    """argparse's own would have every command wait for the version to be looked up."""

    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(parser.prog, version("highground"))
        parser.exit()


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # A name in another script must not crash a console that cannot show it.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = ArgumentParser(
        prog="highground",
        description=tr("An isometric tactics game in which height decides the fight."),
        epilog=tr("With no command, it opens the title screen."),
    )
    parser.add_argument("--version", action=_Version, nargs=0, help=tr("show the game's version and exit"))
    parser.set_defaults(run=import_module("game.cli.play").open_title)
    commands = parser.add_subparsers(title=tr("commands"), metavar="COMMAND")
    for name in COMMANDS:
        import_module(f"game.cli.{name}").add_command(commands)
    try:
        return _run(parser, arguments)
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        # Whoever was reading has gone. Python flushes once more as it exits, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE


def _is_closed_pipe(error: OSError) -> bool:
    # Windows calls writing to one an invalid argument, as it does a bad file name.
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def _run(parser: ArgumentParser, arguments: Sequence[str] | None) -> int:
    try:
        given = parser.parse_args(arguments)
        return int(given.run(given))
    except (CommandError, MapError, SaveError) as error:
        print(printable(f"highground: {error}"), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        # A program started without a terminal has no standard output.
        if sys.stdout:
            sys.stdout.flush()
