"""`highground translate`: starts or updates a pack's translation."""

from argparse import Namespace
from typing import TYPE_CHECKING

from game.cli.arguments import CommandError, Commands, find_pack_argument
from game.packs.errors import PackError
from game.text import tr, trn
from game.tiled.errors import printable

if TYPE_CHECKING:
    from game.packs.translating import Progress


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("translate", help=tr("start or update a pack's translation"))
    parser.add_argument("folder", metavar="FOLDER", help=tr("the folder that holds pack.toml"))
    parser.add_argument("language", metavar="LANGUAGE", help=tr("a language's code, such as fr or pt_BR"))
    parser.set_defaults(run=run)


def run(given: Namespace) -> int:
    from game.content.language.po_files import language_code
    from game.content.load.errors import ContentError
    from game.packs.messages import pack_messages
    from game.packs.pack_reader import PackReader
    from game.packs.translating import update

    folder, language = find_pack_argument(given.folder), language_code(given.language)
    if folder is None or not folder.is_dir():
        raise CommandError(
            tr("{path}: there is no such folder. Name the one with pack.toml", path=given.folder)
        )
    if language is None:
        raise CommandError(tr("{code} is not a language's code, such as fr or pt_BR", code=given.language))
    try:
        reader = PackReader(folder)
        if broken := [path for path in reader.maps if not reader.board(path)]:
            raise PackError(
                tr("{map} does not load. `highground check` says why", map=reader.name(broken[0]))
            )
        progress = update(reader.root, language, pack_messages(reader))
    except (PackError, ContentError) as error:
        raise CommandError(f"{given.folder}: {error}") from None
    except OSError as error:
        raise CommandError(
            tr("{path}: cannot be written: {reason}", path=error.filename, reason=error.strerror)
        ) from None
    print_progress(progress)
    return 1 if progress.faults else 0


def print_progress(progress: "Progress") -> None:
    for fault in progress.faults:
        print(printable(f"{progress.path}: {fault}"))
    summary = trn(
        "{path}: {missing} of {count} text left to translate",
        "{path}: {missing} of {count} texts left to translate",
        progress.total,
        path=progress.path,
        missing=len(progress.missing),
    )
    print(printable(summary))
