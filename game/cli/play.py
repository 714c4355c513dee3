"""`highground` and `highground play`: the commands that open the window."""

import secrets
from argparse import Namespace

from game.cli.arguments import CommandError, Commands, add_map, find_map, pixel_size


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("play", help="open straight into a battle")
    add_map(parser)
    parser.add_argument("--seed", type=int, help="the same seed and orders give the same dice")
    parser.add_argument("--hotseat", action="store_true", help="two people take turns at one window")
    parser.add_argument("--window", type=pixel_size, metavar="WxH", help="the window's size")
    parser.set_defaults(run=open_battle)


def open_title(given: Namespace) -> int:
    raise CommandError("no window yet")


def open_battle(given: Namespace) -> int:
    raise CommandError("no window yet")
