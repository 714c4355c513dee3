"""`highground new`: makes a Tiled project to author maps in."""

import shutil
import sys
import sysconfig
from argparse import Namespace
from pathlib import Path

from game.cli.arguments import CommandError, Commands
from game.text import tr, trn


def add_command(commands: Commands) -> None:
    parser = commands.add_parser(
        "new", help=tr("make a Tiled project with a starter map and a starter crawl")
    )
    parser.add_argument("folder", metavar="FOLDER", type=Path, help=tr("made if it does not exist"))
    parser.add_argument(
        "--force", action="store_true", help=tr("replace the starter maps and the project's own files")
    )
    parser.set_defaults(run=run)


def run(given: Namespace) -> int:
    from game.tiled.write.project import PROJECT, ProjectClashError, create_project

    folder: Path = given.folder
    try:
        if folder.exists() and not folder.is_dir():
            raise CommandError(tr("{folder}: this is a file: name a folder", folder=folder))
        create_project(folder, _this_program(), replace=given.force)
    except ProjectClashError as clash:
        first, *others = clash.names
        message = tr(
            "{folder}: it already holds {first}: choose another folder, or add --force",
            folder=folder,
            first=first,
        )
        if others:
            message = trn(
                "{folder}: it already holds {first} and {count} more of a project's files: choose "
                "another folder, or add --force",
                "{folder}: it already holds {first} and {count} more of a project's files: choose "
                "another folder, or add --force",
                len(others),
                folder=folder,
                first=first,
            )
        raise CommandError(message) from None
    except OSError as error:
        raise CommandError(
            tr("{path}: cannot be written: {reason}", path=folder, reason=error.strerror)
        ) from None
    print(folder / PROJECT)
    print(
        tr("Open that file in Tiled. F5 plays the map that you are editing, and F6 checks it."),
        file=sys.stderr,
    )
    return 0


def _this_program() -> list[str]:
    """Name the game by its whole path, as Tiled is seldom started with a virtual environment on its PATH."""
    script = shutil.which("highground", path=sysconfig.get_path("scripts"))
    return [script] if script else [sys.executable, "-P", "-m", "game"]
