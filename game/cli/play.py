"""`highground` and `highground play`: the commands that open the window."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.arguments import CommandError, Commands, add_map, find_map, find_pack_argument, pixel_size
from game.packs.errors import PackError
from game.text import tr

if TYPE_CHECKING:
    from game.packs.installed import Listed
    from game.ui.app.app import Opening
    from game.ui.screen import Context, Screen


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("play", help=tr("open straight into a battle, or a pack's campaign"))
    add_map(parser, or_pack=True)
    parser.add_argument("--seed", type=int, help=tr("the same seed and orders give the same dice"))
    parser.add_argument("--hotseat", action="store_true", help=tr("two people take turns at one window"))
    parser.add_argument("--window", type=pixel_size, metavar="WxH", help=tr("the window's size"))
    parser.add_argument(
        "--reload",
        action="store_true",
        help=tr("restart whenever the map, its tilesets or its pack's content are saved"),
    )
    parser.set_defaults(run=play)


def open_title(given: Namespace) -> int:
    from game.ui.screens.title import first_screen

    return show(first_screen, None)


def play(given: Namespace) -> int:
    pack = find_pack_argument(given.map)
    if pack is None:
        return _open_battle(given, find_map(given.map))
    try:
        if given.reload and pack.is_dir():
            return _open_battle(given, _playable(pack)[1])
        if given.reload:
            raise PackError(tr("--reload watches a folder, not a zip. Unzip it first"))
        if given.rules or given.hotseat:
            raise PackError(tr("--rules and --hotseat are for one battle. Name one of the pack's maps"))
        return _open_pack(given, pack)
    except PackError as error:
        raise CommandError(f"{given.map}: {error}") from None


def _playable(folder: Path) -> tuple["Listed", Path]:
    from game.packs.installed import listed

    entry = listed(folder)
    if entry.first_map is None:
        raise PackError(entry.fault)
    return entry, entry.first_map


def _open_pack(given: Namespace, pack: Path) -> int:
    from game.packs.installed import NamesakeError, install, listed
    from game.ui.screens.packs.entry import play_pack
    from game.ui.screens.packs.installing import ask_to_replace
    from game.ui.screens.title import TitleScreen

    try:
        # A campaign reads each map as it comes to it, so a zip is installed: its save must find them later.
        found, _ = _playable(pack if pack.is_dir() else install(pack))
        must_ask = False
    except NamesakeError as namesake:
        found, must_ask = namesake.installed, True

    def opening(context: "Context") -> "Screen":
        title = TitleScreen(context)

        def then(folder: Path | None) -> "Screen":
            return play_pack(context, title, listed(folder), given.seed) if folder else title

        if must_ask:
            return ask_to_replace(context, title, pack, found, then)
        return play_pack(context, title, found, given.seed)

    return show(opening, given.window)


def _open_battle(given: Namespace, path: Path) -> int:
    from game.battle.map_watcher import MapWatcher
    from game.battle.scenario import Scenario, fresh_seed
    from game.tiled.read.loader import read_map
    from game.ui.screens.skirmish import start_skirmish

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
