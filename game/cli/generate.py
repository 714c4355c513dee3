"""`highground generate`: writes a fresh board as a Tiled map."""

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import CommandError, Commands
from game.terms import Biome, BoardKind


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("generate", help="write a fresh board as a Tiled map")
    biomes = [biome.value for biome in Biome]
    parser.add_argument("--biome", required=True, choices=biomes, metavar="B", help=", ".join(biomes))
    parser.add_argument(
        "--board", choices=[kind.value for kind in BoardKind], help="default: big, or classic in the dungeon"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the same seed gives the same board")
    parser.add_argument("--size", type=int, metavar="N", help="tiles a side")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="MAP", help="the .tmx to write")
    parser.add_argument("--force", action="store_true", help="overwrite MAP if it exists")
    parser.set_defaults(run=run)


def run(given: Namespace) -> int:
    from game.generate.errors import GenerateError
    from game.generate.generator import generate
    from game.tiled.write.writer import write_board

    path: Path = given.output
    try:
        if path.is_dir():
            raise CommandError(f"{path}: this is a folder: name a .tmx file in it")
        if path.exists() and not given.force:
            raise CommandError(f"{path}: this file exists: choose another name, or add --force")
        board = generate(given.biome, given.board, given.seed, given.size)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_board(board, path)
    except GenerateError as error:
        raise CommandError(str(error)) from None
    except OSError as error:
        raise CommandError(f"{path}: cannot be written: {error.strerror}") from None
    print(f"{path}: {board.title}, a {board.kind} {board.biome} board of {board.columns}x{board.rows}")
    return 0
