"""Finds the faults that lie between a pack's maps."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from game.check.findings import Finding, Severity
from game.content.packs import MANIFEST, art_names, built_in, content_of
from game.level.board import Board
from game.level.names import rules_name
from game.level.objects import Spawn
from game.packs.pack_reader import Link, PackReader, no_maps, reached_from
from game.packs.translating import translation_faults
from game.rules.default_forces import deploy_tiles, with_default_forces
from game.rules.registry import ruleset
from game.terms import RulesName, Side
from game.text import tr, trn

Found = tuple[Path, Finding]


def broken_links(links: Iterable[Link]) -> list[Finding]:
    return [Finding(Severity.ERROR, "broken-link", link.fault) for link in links if link.fault]


def campaign_faults(reader: PackReader) -> Iterator[Found]:
    """Yield each with the file to mend. A map's broken links are among its own findings."""
    manifest = reader.root / MANIFEST
    if not reader.maps:
        yield manifest, Finding(Severity.ERROR, "no-maps", no_maps())
    for path in reader.maps:
        if board := reader.board(path):
            yield from ((path, finding) for finding in _lost_types(board, _types_on(board)))
            yield from ((path, finding) for finding in _unseen_faces(board))
    for path, fault in translation_faults(reader.root):
        yield path, _warning("bad-translation", fault)
    if reader.start is None:
        if linked := next(filter(reader.links, reader.maps), None):
            fault = tr(
                'there is no "start", so the pack has no campaign, though {map} names a next map. Set '
                '"start" to the first map',
                map=reader.name(linked),
            )
            yield manifest, _warning("no-start", fault)
        return
    yield from ((manifest, finding) for finding in broken_links([reader.start]))
    boards = {path: board for path in reader.campaign if (board := reader.board(path))}
    links = [reader.start, *(link for path in boards for link in reader.links(path))]
    # Past a broken map or link, nothing is known of where the campaign goes.
    if len(boards) == len(reader.campaign) and all(link.target for link in links):
        yield from _unreached(reader)
        yield from _endless(reader, boards)
    yield from _party_faults(reader, boards)


def _warning(code: str, message: str) -> Finding:
    return Finding(Severity.WARNING, code, message)


def _unreached(reader: PackReader) -> Iterator[Found]:
    fault = tr('the campaign never comes to this map. Name it as a "next", or move it out of the pack')
    for path in reader.maps[len(reader.campaign) :]:
        yield path, _warning("unreached-map", fault)


def _endless(reader: PackReader, boards: dict[Path, Board]) -> Iterator[Found]:
    before = defaultdict(list)
    for path in boards:
        for link in reader.links(path):
            if not link.after_defeat:
                before[link.target].append(path)
    last = [path for path, board in boards.items() if not board.next]
    ending = set(reached_from(last, before.__getitem__))
    if endless := [path for path in boards if path not in ending]:
        fault = tr(
            'the campaign has no end: from here, victories only lead round in a circle. Clear the "next" '
            "of the last map"
        )
        yield endless[-1], _warning("no-end", fault)


def _party_faults(reader: PackReader, boards: dict[Path, Board]) -> Iterator[Found]:
    for path, (party, types) in _parties(reader, boards).items():
        board = boards[path]
        coming, room = len(party - _people(path, board.all_spawns).keys()), len(deploy_tiles(board))
        if board.deploy and coming > room:
            fault = trn(
                "the deploy zone has {count} free tile, for a party of up to {party}. Make it larger",
                "the deploy zone has {count} free tiles, for a party of up to {party}. Make it larger",
                room,
                party=coming,
            )
            yield path, _warning("small-deploy", fault)
        if board.deploy or all(spawn.side is not Side.PLAYER for spawn in board.spawns):
            yield from ((path, each) for each in _lost_types(board, types - _types_on(board)))


def _lost_types(board: Board, types: Iterable[str]) -> Iterator[Finding]:
    """The game's own types are meant to change with the rules. An author's own would lose its abilities."""
    known = content_of(board.rules, board.pack).units
    for name in sorted(types):
        if name not in known and all(name not in built_in(rules).units for rules in RulesName):
            table = f"{board.rules}.units.{name}"
            fault = tr(
                'the map is for the {rules} rules, which lack the unit type "{name}", so such a unit plays '
                "as its role's default. Define [{table}] too, or change the map's rules",
                rules=rules_name(board.rules),
                name=name,
                table=table,
            )
            yield _warning("rules-differ", fault)


def _unseen_faces(board: Board) -> Iterator[Finding]:
    """A figure of the author's own is left alone: its type may only have inherited an appearance."""
    units, people = content_of(board.rules, board.pack).units, art_names("people")
    for name in sorted(_types_on(board) & units.keys()):
        # A type that is like a role has another figure on the other side, where it may never be.
        sides = {spawn.side for spawn in board.all_spawns if spawn.type == name}
        looks = {units[name][side].look for side in sides if units[name][side].appearance}
        if looks & (set(art_names("figures")) - set(people)):
            fault = tr(
                'the unit type "{name}" has an appearance, which its figure cannot show. Remove it, or set '
                '"figure" to one that can, such as "{example}"',
                name=name,
                example="squad_musketeer",
            )
            yield _warning("unseen-appearance", fault)


def _types_on(board: Board) -> set[str]:
    return {spawn.type for spawn in board.all_spawns if spawn.type}


class _Party(NamedTuple):
    """Those who can come to a map, if nobody falls."""

    people: frozenset[Hashable] = frozenset()
    """By the way that brings the most."""
    types: frozenset[str] = frozenset()
    """By any way."""


def _parties(reader: PackReader, boards: dict[Path, Board]) -> dict[Path, _Party]:
    joining = {
        path: _people(path, _own_force(board, path == reader.campaign[0])) for path, board in boards.items()
    }
    parties, waiting = dict.fromkeys(boards, _Party()), deque(boards)
    while waiting:
        path = waiting.popleft()
        people = parties[path].people.union(joining[path])
        types = parties[path].types.union(filter(None, joining[path].values()))
        for target in filter(boards.__contains__, reader.following(path)):
            known = parties[target]
            parties[target] = _Party(max(known.people, people, key=len), known.types | types)
            if parties[target] != known:
                waiting.append(target)
    return parties


def _own_force(board: Board, is_first: bool) -> list[Spawn]:
    default = with_default_forces(board, ruleset(board.rules, board.pack)) if is_first else ()
    return [*board.all_spawns, *default]


def _people(path: Path, spawns: Iterable[Spawn]) -> dict[Hashable, str | None]:
    """Return the type of each who joins. A name is one person on every map, unless it was made up."""
    return {
        (path, spawn.name) if spawn.nameless else spawn.name.casefold(): spawn.type
        for spawn in spawns
        if spawn.side is Side.PLAYER and not spawn.target
    }
