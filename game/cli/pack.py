"""`highground pack`: checks a pack, and writes its zip."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.arguments import CommandError, Commands, find_pack_argument, is_zip
from game.cli.check import check_pack, print_reports
from game.files import write_atomically
from game.packs.errors import PackError
from game.text import comma_list, tr, trn
from game.tiled.errors import printable

if TYPE_CHECKING:
    from game.packs.pack_reader import PackReader

MOST_NAMED = 5


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("pack", help=tr("check a pack, and write a zip of it to share"))
    parser.add_argument("folder", metavar="FOLDER", help=tr("the folder that holds pack.toml"))
    parser.add_argument(
        "-o", "--output", required=True, type=Path, metavar="ZIP", help=tr("the .zip to write")
    )
    parser.set_defaults(run=run)


def run(given: Namespace) -> int:
    from game.packs.pack_reader import PackReader

    folder, output = find_pack_argument(given.folder), given.output
    if folder is None or not folder.is_dir():
        raise CommandError(
            tr("{path}: there is no such folder. Name the one with pack.toml", path=given.folder)
        )
    if not is_zip(output) or output.is_dir():
        raise CommandError(tr("{path}: name a file that ends in .zip", path=output))
    try:
        reader = PackReader(folder)
        checked = check_pack(reader, folder)
        print_reports(checked)
        if checked.errors:
            raise CommandError(tr("{path}: not written, because the pack has errors", path=output))
        data = _zip_of(reader)
    except PackError as error:
        raise CommandError(f"{folder}: {error}") from None
    try:
        write_atomically(output, data)
    except OSError as error:
        raise CommandError(
            tr("{path}: cannot be written: {reason}", path=output, reason=error.strerror)
        ) from None
    print(printable(str(output)))
    print(tr("To install it, drop that file on the game's window."), file=sys.stderr)
    return 0


def _zip_of(reader: "PackReader") -> bytes:
    from game.packs.zips import shared_files, zipped

    try:
        files, left_out = shared_files(reader.root, reader.sources)
        reader.require_among(files.values())
        data = zipped(files)
    except OSError as error:
        raise CommandError(
            tr("{path}: cannot be read: {reason}", path=error.filename, reason=error.strerror)
        ) from None
    if left_out:
        note = trn(
            "Left out {count} file that is not a pack's data: {names}",
            "Left out {count} files that are not a pack's data, such as: {names}",
            len(left_out),
            names=comma_list(map(reader.name, left_out[:MOST_NAMED])),
        )
        print(printable(note), file=sys.stderr)
    return data
