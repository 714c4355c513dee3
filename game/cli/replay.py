"""`highground replay`: opens the replay viewer on a save."""

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import Commands
from game.cli.play import show
from game.text import tr


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("replay", help=tr("watch the battle in a save"))
    parser.add_argument("save", metavar="SAVE", type=Path, help=tr("a file saved by the game or by game.api"))
    parser.set_defaults(run=run)


def run(given: Namespace) -> int:
    from game.saves.store import read_battle
    from game.ui.screen import Go
    from game.ui.screens.replay import saved_replay

    _, record = read_battle(given.save)
    return show(lambda context: saved_replay(context, record, Go.QUIT), None)
