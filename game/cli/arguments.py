"""Arguments that several commands share, and the error that ends a command cleanly."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, _SubParsersAction
from pathlib import Path
from typing import TypeAlias

from game.assets import CAMPAIGN, shipped_campaign, shipped_maps
from game.terms import RulesName
from game.text import comma_list, tr

Commands: TypeAlias = "_SubParsersAction[ArgumentParser]"
"""A command's module adds its parser to these, and sets `run` to a function that returns the exit status."""

MAX_PIXELS_A_SIDE = 16384


class CommandError(Exception):
    """Ends a command with one line on standard error, and exit status 1."""


def add_map(parser: ArgumentParser, or_pack: bool = False) -> None:
    metavar, about = "MAP", tr("a .tmx file, or the name of a shipped map such as tor")
    if or_pack:
        metavar, about = "MAP|PACK", tr("a .tmx file, the name of a shipped map, or a pack's folder or zip")
    parser.add_argument("map", metavar=metavar, help=about)
    parser.add_argument(
        "--rules", choices=[name.value for name in RulesName], help=tr("default: the map's own")
    )


def find_map(name: str) -> Path:
    """Return the file that MAP means. A file of that name wins over a shipped map."""
    path, shipped = Path(name), shipped_maps()
    if find_pack_argument(name):
        raise CommandError(tr("{map}: this command takes one map. Name a .tmx file", map=name))
    if path.suffix or path.is_file():
        return path
    if name not in shipped:
        raise CommandError(
            tr(
                "{map}: there is no such file or shipped map. Shipped maps: {shipped}",
                map=name,
                shipped=comma_list(shipped),
            )
        )
    return shipped[name]


def find_pack_argument(name: str) -> Path | None:
    """Return the folder or the zip that PACK means, or None if the name is rather a map's."""
    path = Path(name)
    # Unlike Path's, these do not raise for a name that is too long.
    is_folder, is_file = os.path.isdir(path), os.path.isfile(path)  # noqa: PTH112, PTH113
    if is_file and path.name.lower() == "pack.toml":
        return path.parent
    if is_file and path.suffix.lower() == ".toml":
        from game.content.packs import find_pack

        # With no pack above it, its own folder gets the message that pack.toml is missing.
        return (find_pack(path.absolute()) or path).parent
    if is_folder:
        is_shipped_map = name in shipped_maps() and not (path / "pack.toml").exists()
        return None if is_shipped_map else path
    if name == CAMPAIGN and not is_file:
        return shipped_campaign()
    return path if is_zip(path) else None


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def pixel_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,5})[xX]([0-9]{1,5})", text)
    if not match or not all(0 < int(side) <= MAX_PIXELS_A_SIDE for side in match.groups()):
        raise ArgumentTypeError(
            tr(
                "{text} is not a size like 1280x720, at most {max_pixels_a_side} a side",
                text=repr(text),
                max_pixels_a_side=MAX_PIXELS_A_SIDE,
            )
        )
    return int(match[1]), int(match[2])
