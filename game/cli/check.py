"""`highground check`: reports what is wrong with maps."""

import json
import sys
from argparse import Namespace
from typing import TypedDict

from game.cli.arguments import CommandError, Commands, find_map
from game.text import tr, trn
from game.tiled.errors import MapError, printable


class Report(TypedDict):
    file: str
    level: str
    code: str
    message: str
    tile: list[int] | None
    """As Tiled shows it."""


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("check", help=tr("report a map's errors and warnings"))
    parser.add_argument(
        "maps", nargs="+", metavar="MAP", help=tr("a .tmx file, or the name of a shipped map")
    )
    parser.add_argument("--json", action="store_true", help=tr("print the findings as a JSON list"))
    parser.set_defaults(run=run)


def run(given: Namespace) -> int:
    reports = [report for name in given.maps for report in _check(name)]
    if given.json:
        print(json.dumps(reports, indent=1))
    else:
        for report in reports:
            print(f"{printable(report['file'])}: {report['level']}: {report['message']}")
    errors = sum(report["level"] == "error" for report in reports)
    # Tiled flags anything on standard error as a problem, so a clean map is only announced to a person.
    if reports or sys.stderr.isatty():
        summary = trn(
            "Checked {count} map: {errors}, {warnings}.",
            "Checked {count} maps: {errors}, {warnings}.",
            len(given.maps),
            errors=trn("{count} error", "{count} errors", errors),
            warnings=trn("{count} warning", "{count} warnings", len(reports) - errors),
        )
        sys.stdout.flush()
        print(summary, file=sys.stderr)
    return 1 if errors else 0


def _check(name: str) -> list[Report]:
    from game.check.checks import check_map
    from game.tiled.read.loader import read_map

    try:
        path = find_map(name)
    except CommandError as error:
        return [_refusal(name, str(error).removeprefix(f"{name}: "), None)]
    try:
        loaded = read_map(path)
    except MapError as error:
        return [_refusal(name, str(error).removeprefix(printable(f"{path}: ")), error.cell)]
    left, top = loaded.board.origin
    return [
        Report(
            file=name,
            level=finding.level.value,
            code=finding.code,
            message=finding.message,
            tile=[finding.tile[0] + left, finding.tile[1] + top] if finding.tile else None,
        )
        for finding in check_map(loaded)
    ]


def _refusal(name: str, message: str, cell: tuple[int, int] | None) -> Report:
    tile = list(cell) if cell else None
    return Report(file=name, level="error", code="unreadable", message=printable(message), tile=tile)
