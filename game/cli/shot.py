"""`highground shot`: a picture of a whole board, with no display."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from game.cli.arguments import CommandError, Commands, add_map, find_map, pixel_size
from game.text import tr


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("shot", help=tr("draw a whole board to a PNG file"))
    add_map(parser)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="PNG", help=tr("the file to write")
    )
    parser.add_argument(
        "--rotate", type=int, choices=range(4), default=0, help=tr("quarter turns of the camera")
    )
    parser.add_argument(
        "--size", type=pixel_size, default=(1920, 1080), metavar="WxH", help=tr("default: 1920x1080")
    )
    parser.set_defaults(run=run)


def run(given: Namespace) -> int:
    from io import BytesIO

    import pygame

    from game.render.board_renderer import BoardRenderer
    from game.render.ground import fit_camera
    from game.render.playback.resting import add_figures, opening_stage
    from game.render.sheets import Sheets
    from game.rules.registry import ruleset
    from game.tiled.read.loader import load_board

    output: Path = given.output
    if output.suffix.lower() in (".tmx", ".tsx", ".tsj", ".tx"):
        raise CommandError(
            tr("{output}: that is the name of a Tiled file. Give -o a name that ends in .png", output=output)
        )
    board = load_board(find_map(given.map))
    rules = ruleset(given.rules or board.rules, board.pack)
    # As in a battle, a way that these rules do not use is left out.
    shown = replace(board, ways={tile: way for tile, way in board.ways.items() if way in rules.ways})
    picture = pygame.Surface(given.size, 0, 32)
    camera = fit_camera(board, given.size, given.rotate)
    sheets = Sheets()
    add_figures(sheets, rules.content)
    BoardRenderer(shown, sheets).draw(picture, camera, opening_stage(board, given.rules))
    encoded = BytesIO()
    pygame.image.save(picture, encoded, "png")
    try:
        output.write_bytes(encoded.getvalue())
    except OSError as error:
        raise CommandError(
            tr("{path}: cannot be written: {reason}", path=output, reason=error.strerror)
        ) from error
    return 0
