"""`highground generate`: writes a fresh board as a Tiled map."""

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import CommandError, Commands
from game.terms import Biome, BoardKind
from game.text import tr


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("generate", help=tr("write a fresh board as a Tiled map"))
    biomes = [biome.value for biome in Biome]
    parser.add_argument("--biome", required=True, choices=biomes, metavar="B", help=", ".join(biomes))
    parser.add_argument(
        "--board",
        choices=[kind.value for kind in BoardKind],
        help=tr("default: big, or classic in the dungeon"),
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help=tr("the same seed gives the same board")
    )
    parser.add_argument("--size", type=int, metavar="N", help=tr("tiles a side"))
    parser.add_argument(
        "-o", "--output", required=True, type=Path, metavar="MAP", help=tr("the .tmx to write")
    )
    parser.add_argument("--force", action="store_true", help=tr("overwrite MAP if it exists"))
    parser.set_defaults(run=run)


def run(given: Namespace) -> int:
    from game.generate.errors import GenerateError
    from game.generate.generator import generate
    from game.tiled.write.writer import write_board

    path: Path = given.output
    try:
        if path.is_dir():
            raise CommandError(tr("{path}: this is a folder: name a .tmx file in it", path=path))
        if path.exists() and not given.force:
            raise CommandError(tr("{path}: this file exists: choose another name, or add --force", path=path))
        board = generate(given.biome, given.board, given.seed, given.size)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_board(board, path)
    except GenerateError as error:
        raise CommandError(str(error)) from None
    except OSError as error:
        raise CommandError(
            tr("{path}: cannot be written: {reason}", path=path, reason=error.strerror)
        ) from None
    print(
        tr(
            "{path}: {title}, a {kind} {biome} board of {columns}x{rows}",
            path=path,
            title=board.title,
            kind=board.kind,
            biome=board.biome,
            columns=board.columns,
            rows=board.rows,
        )
    )
    return 0
