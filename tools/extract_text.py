"""Gathers every text that a player or an author reads into a gettext template.

Run `uv run python tools/extract_text.py`.
"""

import tomllib
from collections.abc import Callable, Iterator
from pathlib import Path
from xml.etree import ElementTree

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from game.api import load_board

ROOT = Path(__file__).parents[1]
TEMPLATE = ROOT / "game" / "content" / "locale" / "highground.pot"
FUNCTIONS = {"tr": (1,), "tr_noop": (1,), "trn": (1, 2), "trc": ((1, "c"), 2), "trc_noop": ((1, "c"), 2)}
PACK_KEYS = ("title", "about", "blurb", "hint", "brief", "log", "refusal", "text", "label")
LESSON_KEYS = ("title", "closing", "text", "task", "passed", "failed")
MAP_PROPERTIES = ("title", "briefing", "player_name", "enemy_name")

Entry = tuple[str | None, str | tuple[str, ...]]
"""A context, and a message or its singular and plural."""


def template() -> Catalog:
    sources: dict[str, Callable[[Path], Iterator[Entry]]] = {
        "game/**/*.py": _from_python,
        "game/content/**/*.toml": _from_pack,
        "game/generate/**/recipes.toml": _from_recipes,
        "game/generate/factions.toml": _from_factions,
        "game/campaign/expedition/*.toml": _from_factions,
        "game/campaign/expedition/tables/regions.toml": _from_factions,
        "maps/campaign/**/*.toml": _from_pack,
        "maps/lessons/*.toml": _from_lessons,
        "maps/**/*.tmx": _from_map,
    }
    catalogue = Catalog(project="Highground", header_comment="# The text of Highground.", fuzzy=False)
    for pattern, read in sources.items():
        for path in sorted(ROOT.glob(pattern)):
            # Line 0 is not written, so a translation does not change whenever the code moves.
            place = (path.relative_to(ROOT).as_posix(), 0)
            for context, message in read(path):
                if message:
                    catalogue.add(message, locations=[place], context=context)
    return catalogue


def _from_python(path: Path) -> Iterator[Entry]:
    for _, message, _, context in extract_from_file("python", path, FUNCTIONS):
        yield context, message


def _from_pack(path: Path) -> Iterator[Entry]:
    return ((None, text) for key, text in _strings(path) if key in PACK_KEYS or key.endswith("_text"))


def _from_recipes(path: Path) -> Iterator[Entry]:
    return (("place name", text) for key, text in _strings(path) if key in ("names", "lands"))


def _from_factions(path: Path) -> Iterator[Entry]:
    return ((None, text) for key, text in _strings(path) if key in ("title", "blurb", "people"))


def _from_lessons(path: Path) -> Iterator[Entry]:
    return ((None, text) for key, text in _strings(path) if key in LESSON_KEYS)


def _from_map(path: Path) -> Iterator[Entry]:
    tree = ElementTree.parse(path)
    for entry in tree.iterfind("properties/property"):
        if entry.get("name") in MAP_PROPERTIES:
            yield None, entry.get("value") or entry.text or ""
    if tree.find(".//property[@name='say']") is not None:
        board = load_board(path)
        names = {spawn.name for spawn in board.all_spawns}
        for speaker, text in (line for trigger in board.triggers for line in trigger.say):
            yield from ((None, each) for each in (speaker, text) if each not in names)


def _strings(path: Path) -> Iterator[tuple[str, str]]:
    """Yield every string of a TOML file, at any depth, with its key."""

    def walk(key: str, value: object) -> Iterator[tuple[str, str]]:
        if isinstance(value, str):
            yield key, value
        elif isinstance(value, list):
            for item in value:
                yield from walk(key, item)
        elif isinstance(value, dict):
            for inner, item in value.items():
                yield from walk(inner, item)

    return walk("", tomllib.loads(path.read_text(encoding="utf-8")))


if __name__ == "__main__":
    catalogue = template()
    TEMPLATE.parent.mkdir(parents=True, exist_ok=True)
    with TEMPLATE.open("wb") as file:
        write_po(file, catalogue)
    print(f"{TEMPLATE.relative_to(ROOT)}: {len(catalogue)} messages")
