"""`highground` and `highground play`: the commands that open the window."""

from argparse import Namespace
from typing import TYPE_CHECKING

from game.cli.arguments import CommandError, Commands, add_map, find_map, pixel_size
from game.text import tr

if TYPE_CHECKING:
    from game.ui.app.app import Opening


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("play", help=tr("open straight into a battle"))
    add_map(parser)
    parser.add_argument("--seed", type=int, help=tr("the same seed and orders give the same dice"))
    parser.add_argument("--hotseat", action="store_true", help=tr("two people take turns at one window"))
    parser.add_argument("--window", type=pixel_size, metavar="WxH", help=tr("the window's size"))
    parser.add_argument(
        "--reload", action="store_true", help=tr("restart whenever the map or its tilesets are saved")
    )
    parser.set_defaults(run=open_battle)


def open_title(given: Namespace) -> int:
    from game.ui.screens.title import first_screen

    return show(first_screen, None)


def open_battle(given: Namespace) -> int:
    from game.battle.map_watcher import MapWatcher
    from game.battle.scenario import Scenario, fresh_seed
    from game.tiled.read.loader import read_map
    from game.ui.screens.skirmish import start_skirmish

    path = find_map(given.map)
    loaded = read_map(path)
    watcher = MapWatcher(path, loaded) if given.reload else None
    seed = fresh_seed() if given.seed is None else given.seed
    scenario = Scenario(loaded.board, given.rules, seed, given.hotseat).on_map(loaded)
    return show(lambda context: start_skirmish(context, scenario, watcher), given.window)


def show(opening: "Opening", size: tuple[int, int] | None) -> int:
    from game.ui.app.crash import CrashError
    from game.ui.app.window import NoDisplayError, run

    try:
        run(opening, size)
    except (NoDisplayError, CrashError) as error:
        raise CommandError(str(error)) from None
    return 0
