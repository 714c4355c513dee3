"""`highground check`: reports what is wrong with maps and packs."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from os.path import abspath
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypedDict

from game.cli.arguments import CommandError, Commands, find_map, find_pack_argument
from game.packs.errors import PackError
from game.text import tr, trn
from game.tiled.errors import MapError, printable, tiled_coordinates

if TYPE_CHECKING:
    from game.check.findings import Finding
    from game.packs.pack_reader import PackReader


class Report(TypedDict):
    file: str
    level: str
    code: str
    message: str
    tile: list[int] | None
    """As Tiled shows it."""


class Checked(NamedTuple):
    maps: int
    reports: list[Report]

    @property
    def errors(self) -> int:
        return sum(report["level"] == "error" for report in self.reports)


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("check", help=tr("report the errors and warnings of a map or a pack"))
    parser.add_argument(
        "maps",
        nargs="+",
        metavar="MAP|PACK",
        help=tr("a .tmx file, the name of a shipped map, or a pack's folder or zip"),
    )
    parser.add_argument("--json", action="store_true", help=tr("print the findings as a JSON list"))
    parser.set_defaults(run=run)


def run(given: Namespace) -> int:
    parts = [_check(name) for name in given.maps]
    checked = Checked(sum(part.maps for part in parts), [each for part in parts for each in part.reports])
    print_reports(checked, given.json)
    return 1 if checked.errors else 0


def print_reports(checked: Checked, as_json: bool = False) -> None:
    if as_json:
        print(json.dumps(checked.reports, indent=1))
    else:
        for report in checked.reports:
            print(printable(f"{report['file']}: {report['level']}: {report['message']}"))
    # Tiled flags anything on standard error as a problem, so a clean map is only announced to a person.
    if checked.reports or sys.stderr.isatty():
        summary = trn(
            "Checked {count} map: {errors}, {warnings}.",
            "Checked {count} maps: {errors}, {warnings}.",
            checked.maps,
            errors=trn("{count} error", "{count} errors", checked.errors),
            warnings=trn("{count} warning", "{count} warnings", len(checked.reports) - checked.errors),
        )
        sys.stdout.flush()
        print(summary, file=sys.stderr)


def check_pack(reader: "PackReader", shown_as: Path) -> Checked:
    """`shown_as` is the folder or the zip that the reports name each file under."""
    from game.check.checks import check_map
    from game.packs.campaign_check import broken_links, campaign_faults
    from game.packs.pack_reader import reason, within

    reports = []
    for path in reader.maps:
        name, loaded = str(shown_as / reader.name(path)), reader.read(path)
        if isinstance(loaded, MapError):
            reports.append(_refusal(name, reason(loaded, path), loaded.cell))
        else:
            findings = [*broken_links(reader.links(path)), *check_map(loaded)]
            reports += _reports(name, findings, loaded.board.origin)
    for path, finding in campaign_faults(reader):
        reports += _reports(str(shown_as / reader.name(path)), [finding])
    for report in reports:
        report["message"] = within(reader.root, report["message"])
    return Checked(len(reader.maps), reports)


def _check(name: str) -> Checked:
    pack = find_pack_argument(name)
    if pack is None:
        return Checked(1, _check_map(name))

    from game.packs.pack_reader import PackReader
    from game.packs.zips import unpacked

    try:
        if pack.is_dir():
            return check_pack(PackReader(pack), pack)
        with unpacked(pack) as folder:
            return check_pack(PackReader(folder), pack)
    except PackError as error:
        return Checked(0, [_refusal(name, str(error), None)])


def _check_map(name: str) -> list[Report]:
    from game.check.checks import check_map
    from game.content.packs import find_pack
    from game.packs.campaign_check import broken_links
    from game.packs.pack_reader import links_of, reason
    from game.tiled.read.loader import read_map

    try:
        path = find_map(name)
    except CommandError as error:
        return [_refusal(name, str(error).removeprefix(f"{name}: "), None)]
    try:
        loaded = read_map(path)
    except MapError as error:
        return [_refusal(name, reason(error, path), error.cell)]
    path = Path(abspath(path))  # noqa: PTH100 (`resolve` would follow links)
    manifest = find_pack(path)
    broken = broken_links(links_of(manifest.parent, path, loaded.board)) if manifest else []
    return _reports(name, [*broken, *check_map(loaded)], loaded.board.origin)


def _reports(name: str, findings: Iterable["Finding"], origin: tuple[int, int] = (0, 0)) -> list[Report]:
    return [
        Report(
            file=name,
            level=finding.level.value,
            code=finding.code,
            message=finding.message,
            tile=list(tiled_coordinates(finding.tile, origin)) if finding.tile else None,
        )
        for finding in findings
    ]


def _refusal(name: str, message: str, cell: tuple[int, int] | None) -> Report:
    tile = list(cell) if cell else None
    return Report(file=name, level="error", code="unreadable", message=printable(message), tile=tile)
