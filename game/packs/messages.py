"""Finds the text in a pack that a player reads, with notes for whoever translates it."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from game.content.faces import appearance_from_name
from game.content.load.files import content_files, read_toml
from game.content.packs import content_of
from game.level.board import Board
from game.packs.listing import manifest_in
from game.packs.pack_reader import PackReader
from game.text import NAME, NUMBERED

TEXT_KEYS = ("title", "author", "about", "blurb", "hint", "brief", "log", "refusal", "text", "label")
NAME_KEYS = ("names", "spare_names")


class Message(NamedTuple):
    text: str
    file: str
    note: str = ""
    context: str | None = None
    plural: str = ""


def is_text_key(key: str) -> bool:
    return key in TEXT_KEYS or key.endswith("_text")


def pack_messages(reader: PackReader) -> Iterator[Message]:
    """Yield them in the order of play. A map that does not load has none."""
    for path in (manifest_in(reader.root), *content_files(reader.root)):
        yield from toml_messages(reader.root, path, is_text_key)
        yield from toml_names(reader.root, path)
    for path in reader.maps:
        if board := reader.board(path):
            yield from map_messages(board, reader.name(path))


def toml_messages(root: Path, path: Path, wanted: Callable[[str], bool]) -> Iterator[Message]:
    def walk(keys: tuple[str, ...], value: object) -> Iterator[Message]:
        if isinstance(value, str) and wanted(keys[-1].strip().casefold()):
            yield Message(value, path.relative_to(root).as_posix(), ".".join(keys))
        elif isinstance(value, list):
            for item in value:
                yield from walk(keys, item)
        elif isinstance(value, dict):
            for key, item in value.items():
                yield from walk((*keys, key), item)

    return walk((), read_toml(root, path))


def map_messages(board: Board, file: str) -> Iterator[Message]:
    yield Message(board.title, file, "title")
    yield Message(board.briefing, file, "briefing")
    yield Message(board.player_name, file, "player_name")
    yield Message(board.enemy_name, file, "enemy_name")
    yield from unit_names(board, file)
    for speaker, text in (line for trigger in board.triggers for line in trigger.say):
        yield name_message(speaker, file, "speaker")
        yield Message(text, file, f"{speaker} ({_gender(board, speaker)})" if speaker else "narration")


def unit_names(board: Board, file: str) -> Iterator[Message]:
    for spawn in board.all_spawns:
        if not spawn.nameless:
            yield name_message(spawn.name, file, spawn.type or spawn.role)


def name_message(name: str, file: str, note: str = "") -> Message:
    """The translation of "Guard" serves for "Guard 2"."""
    numbered = NUMBERED.fullmatch(name)
    return Message(numbered["stem"] if numbered else name, file, note, NAME)


def toml_names(root: Path, path: Path) -> Iterator[Message]:
    found = toml_messages(root, path, NAME_KEYS.__contains__)
    return (name_message(each.text, each.file, each.note) for each in found)


def _gender(board: Board, speaker: str) -> str:
    types = content_of(board.rules, board.pack).units
    spawns = (each for each in board.all_spawns if each.name == speaker)
    kinds = (types[each.type][each.side] for each in spawns if each.type and each.type in types)
    given = next((profile.appearance for profile in kinds), None)
    return str(appearance_from_name(speaker, given).gender)
