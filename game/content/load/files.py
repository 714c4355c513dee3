"""Finds and reads a pack's TOML files, and nothing outside its folder."""

import os
import re
import tomllib
from collections.abc import Iterable
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Any

from game.content import limits
from game.content.load.build import TABLES
from game.content.load.errors import Place
from game.content.load.values import entries, only_keys
from game.terms import RulesName
from game.text import tr

BOTH = "both"
"""Stands in place of a ruleset's name, for definitions that every ruleset has."""
NO_BREAK_SPACE, CURLY_QUOTES = "\u00a0", "\u2018\u2019\u201c\u201d"


def child(folder: Path, name: str) -> Path | None:
    """Return what a folder holds under a name, in any letter case, spelt as it is on disk."""
    typed = folder / name if os.path.lexists(folder / name) else None
    # Windows and macOS find it under any spelling, so there only a listing shows the true one.
    if typed and not os.path.lexists(folder / name.swapcase()):
        return typed
    try:
        alike = [each for each in os.listdir(folder) if each.casefold() == name.casefold()]  # noqa: PTH208
    except (OSError, ValueError):
        return typed
    return folder / min(alike) if alike and name not in alike else typed


def read_inside(root: Path, path: Path, most_bytes: int, place: Place) -> bytes:
    try:
        if not path.resolve().is_relative_to(root.resolve()):
            raise place.error(tr("it links to a file outside the pack. Copy the file in."))
        # Opening a pipe or a device could wait for ever.
        if not path.is_file():
            raise place.error(tr("it is not a file."))
        if path.stat().st_size > most_bytes:
            raise place.error(tr("it is larger than the limit of {most} KB.", most=most_bytes // 1024))
        return path.read_bytes()
    except (OSError, RuntimeError) as error:
        raise place.error(tr("it cannot be read: {reason}.", reason=error)) from None


def read_toml(root: Path, path: Path) -> dict[str, Any]:
    place = Place(path.relative_to(root).as_posix())
    data = read_inside(root, path, limits.MAX_FILE_KB * 1024, place)
    too_deep = place.error(tr("its keys or lists are nested too deeply."))
    try:
        text = TextIOWrapper(BytesIO(data), "utf-8-sig").read()
        if any(line.count(".") > limits.MAX_DOTS_IN_A_LINE for line in text.split("\n")):
            raise too_deep
        return tomllib.loads(text)
    except UnicodeDecodeError:
        raise place.error(tr("it is not UTF-8 text. Save it again with the encoding UTF-8.")) from None
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise place.error(_syntax_fault(text, error)) from None


def _syntax_fault(text: str, error: ValueError) -> str:
    """Web pages and word processors put in characters that look right, so the parser's words would puzzle."""
    if at := re.search(r"at line (\d+), column (\d+)", str(error)):
        line, column = map(int, at.groups())
        found = text.split("\n")[line - 1][column - 1 : column]
        if found == NO_BREAK_SPACE:
            return tr("line {line} has a no-break space. Type its spaces again.", line=line)
        if found and found in CURLY_QUOTES:
            return tr("line {line} has a curly quotation mark. Type a straight one.", line=line)
    return tr("it is not valid TOML: {reason}.", reason=error)


def content_files(root: Path) -> list[Path]:
    folder, found, seen = child(root, "content"), [], 0
    place = Place("content")
    for parent, folders, names in os.walk(folder) if folder else ():
        # Editors and macOS leave hidden files beside the real ones.
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(parent, name) for name in names if name[0] != "." and name.lower().endswith(".toml")]
        seen += len(folders) + len(names)
        if len(found) > limits.MAX_FILES or seen > limits.MAX_FOLDER_ENTRIES:
            raise place.error(tr("it holds more files than the limit of {most}.", most=limits.MAX_FILES))
    if sum(path.stat().st_size for path in found if path.is_file()) > limits.MAX_TOTAL_KB * 1024:
        raise place.error(
            tr("its files add up to more than the limit of {most} KB.", most=limits.MAX_TOTAL_KB)
        )
    # Windows would sort the paths themselves without regard to case.
    return sorted(found, key=lambda path: path.parts)


class PackTables:
    """The tables of some files, put together."""

    def __init__(self, root: Path, paths: Iterable[Path]) -> None:
        self.tables: dict[RulesName, dict[str, dict[str, Any]]] = {rules: {} for rules in RulesName}
        self.files: dict[tuple[RulesName, str, str], str] = {}
        """Where each id of each table is defined."""
        self.shared: set[tuple[str, str]] = set()
        """The table and the id of each definition that was written for both rulesets."""
        for path in paths:
            place, rulesets = Place(path.relative_to(root).as_posix()), read_toml(root, path)
            # `[Squad.units.a]` and `[squad.units.b]` are two tables to TOML, and one here.
            for rules, tables in entries(rulesets, place):
                if rules in TABLES:
                    fault = tr('a ruleset must come first. Did you mean "squad.{table}"?', table=rules)
                    raise place.at(rules).error(fault)
                only_keys([rules], [*RulesName, BOTH], place)
                for table, definitions in entries(tables, place.within(rules)):
                    only_keys([table], TABLES, place.within(rules))
                    for each in RulesName if rules == BOTH else [RulesName(rules)]:
                        self._add(each, table, definitions, place.within(rules).within(table))

    def _add(self, rules: RulesName, table: str, definitions: object, place: Place) -> None:
        known = self.tables[rules].setdefault(table, {})
        for name, definition in entries(definitions, place):
            if name in known:
                fault = tr("it is also defined in {file}. Remove one.", file=self.files[rules, table, name])
                raise place.within(name).error(fault)
            known[name], self.files[rules, table, name] = definition, place.file
            if place.table.startswith(BOTH):
                self.shared.add((table, name))
        if len(known) > limits.MAX_DEFINITIONS:
            raise place.error(tr("there are more than the limit of {most}.", most=limits.MAX_DEFINITIONS))
