"""`highground new`: makes a Tiled project to author maps or a pack in."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from game.cli.arguments import CommandError, Commands
from game.cli.launcher import command_for_tiled, write_launcher
from game.packs.errors import PackError
from game.text import capitalised, tr, trn
from game.tiled.errors import printable

LONGEST_TITLE = 60


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("new", help=tr("make a Tiled project, with starter maps or a starter pack"))
    parser.add_argument("folder", metavar="FOLDER", type=Path, help=tr("made if it does not exist"))
    parser.add_argument("--pack", action="store_true", help=tr("make it a small working pack too"))
    parser.add_argument(
        "--force",
        action="store_true",
        help=tr("replace the project's own files and, except in a pack, the starter maps"),
    )
    parser.set_defaults(run=run)


def run(given: Namespace) -> int:
    from game.tiled.write.project import PROJECT, ProjectClashError

    folder: Path = given.folder
    try:
        if folder.exists() and not folder.is_dir():
            raise CommandError(tr("{folder}: this is a file: name a folder", folder=folder))
        _write(folder, given.pack, given.force)
    except ProjectClashError as clash:
        raise CommandError(_clash(folder, clash.names)) from None
    except PackError as error:
        raise CommandError(f"{folder}: {error}") from None
    except OSError as error:
        raise CommandError(
            tr("{path}: cannot be written: {reason}", path=folder, reason=error.strerror)
        ) from None
    print(folder / PROJECT)
    advice = tr("Open that file in Tiled. F5 plays the map that you are editing, and F6 checks it.")
    try:
        write_launcher()
    except OSError as error:
        advice = tr(
            "Open that file in Tiled. F5 and F6 will work only if highground is on Tiled's PATH, because "
            "{path} cannot be written: {reason}",
            path=error.filename,
            reason=error.strerror,
        )
    print(advice, file=sys.stderr)
    return 0


def _write(folder: Path, as_pack: bool, force: bool) -> None:
    from game.content.load.files import child
    from game.content.packs import MANIFEST
    from game.packs.pack_reader import open_pack
    from game.tiled.write.project import TEMPLATES, create_pack, create_project, renew_project

    program = command_for_tiled()
    if child(folder, MANIFEST):
        if not force:
            raise PackError(
                tr(
                    "it already holds pack.toml: choose another folder, or add --force to renew its Tiled "
                    "project and keep its maps and content"
                )
            )
        renew_project(folder, program, open_pack(folder))
    elif as_pack:
        sample = open_pack(TEMPLATES / "pack")
        create_pack(folder, program, sample, _title_from(folder) or sample.title, force)
    else:
        create_project(folder, program, force)


def _title_from(folder: Path) -> str:
    words = folder.resolve().name.replace("_", " ").replace("-", " ").split()
    return capitalised(printable(" ".join(words)))[:LONGEST_TITLE]


def _clash(folder: Path, names: Sequence[str]) -> str:
    first, *others = names
    if not others:
        return tr(
            "{folder}: it already holds {first}: choose another folder, or add --force",
            folder=folder,
            first=first,
        )
    return trn(
        "{folder}: it already holds {first} and {count} more of a project's files: choose "
        "another folder, or add --force",
        "{folder}: it already holds {first} and {count} more of a project's files: choose "
        "another folder, or add --force",
        len(others),
        folder=folder,
        first=first,
    )
