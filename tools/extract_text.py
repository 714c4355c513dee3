"""Brings the game's `.po` files, and its campaign's, into step with the text, and reports what they lack.

Run `uv run python tools/extract_text.py [LANGUAGE...] [--missing]`.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file

from game.api import load_board
from game.assets import CAMPAIGN, MAPS
from game.campaign.party.members import NAMES
from game.campaign.story.volunteers import SECOND_NAMES
from game.cli.translate import print_progress
from game.content.language.choice import ENGLISH, GAME, LANGUAGES
from game.generate.encounter.missions import tables
from game.packs.messages import (
    Message,
    is_text_key,
    map_messages,
    name_message,
    pack_messages,
    toml_messages,
    toml_names,
)
from game.packs.pack_reader import PackReader
from game.packs.translating import update
from game.rules.default_forces import DEFAULT_FORCES

ROOT = Path(__file__).parents[1]
FUNCTIONS = {
    "tr": (1,),
    "tr_noop": (1,),
    "trn": (1, 2),
    "trn_noop": (1, 2),
    "trc": ((1, "c"), 2),
    "trc_noop": ((1, "c"), 2),
}
NOTE_TAG = "Translators:"
LESSON_KEYS = ("title", "closing", "text", "task", "passed", "failed")
FACTION_KEYS = ("title", "blurb", "people")
NAME_TABLES = (
    "game/content/**/*.toml",
    "game/generate/factions.toml",
    "game/generate/*/settings.toml",
    "game/generate/*/missions.toml",
    "game/campaign/**/regions.toml",
)
SHORT = 2
"""A message of no more words than this is ambiguous, so its line of code is its note."""


@cache
def game_messages() -> list[Message]:
    sources: dict[str, Callable[[Path], Iterator[Message]]] = {
        "game/**/*.py": _from_python,
        "game/content/**/*.toml": lambda path: toml_messages(ROOT, path, is_text_key),
        "game/generate/**/recipes.toml": _from_recipes,
        "game/generate/factions.toml": _from_factions,
        "game/campaign/expedition/*.toml": _from_factions,
        "game/campaign/expedition/tables/regions.toml": _from_factions,
        "maps/lessons/*.toml": lambda path: toml_messages(ROOT, path, LESSON_KEYS.__contains__),
        "maps/lessons/*.tmx": _from_map,
        "maps/*.tmx": _from_map,
        "maps/kit/**/*.tmx": _from_kit,
    }
    found = (
        each
        for pattern, read in sources.items()
        for path in sorted(ROOT.glob(pattern))
        for each in read(path)
    )
    return [*found, *_names()]


def _names() -> Iterator[Message]:
    for pattern in NAME_TABLES:
        for path in sorted(ROOT.glob(pattern)):
            yield from toml_names(ROOT, path)
    lists = {
        "game/campaign/party/members.py": NAMES,
        "game/campaign/story/volunteers.py": SECOND_NAMES,
        "game/generate/encounter/missions.toml": tables().squad.names.values(),
        "game/rules/default_forces.py": [name for force in DEFAULT_FORCES.values() for name, _ in force],
    }
    yield from (name_message(name, file) for file, names in lists.items() for name in names)


@cache
def campaign_messages() -> list[Message]:
    """The game's own translation of a message wins over a pack's, so the campaign need not repeat it."""
    own = {(each.context, each.text) for each in game_messages() if not each.plural}
    return [
        each for each in pack_messages(PackReader(MAPS / CAMPAIGN)) if (each.context, each.text) not in own
    ]


def template() -> Catalog:
    """Return every message, untranslated."""
    catalogue = Catalog(fuzzy=False)
    for each in (*game_messages(), *campaign_messages()):
        if each.text:
            message = (each.text, each.plural) if each.plural else each.text
            catalogue.add(message, locations=[(each.file, 0)], context=each.context)
    return catalogue


def _name(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


def _from_python(path: Path) -> Iterator[Message]:
    lines = path.read_text(encoding="utf-8").split("\n")
    found = extract_from_file("python", path, FUNCTIONS, [NOTE_TAG], strip_comment_tags=True)
    for line, message, comments, context in found:
        text, plural = (message, "") if isinstance(message, str) else message
        code = lines[line - 1].strip() if len(text.split()) <= SHORT else ""
        yield Message(text, _name(path), " ".join(comments) or code, context, plural)


def _from_recipes(path: Path) -> Iterator[Message]:
    found = toml_messages(ROOT, path, ("names", "lands").__contains__)
    return (each._replace(context="place name") for each in found)


def _from_factions(path: Path) -> Iterator[Message]:
    return toml_messages(ROOT, path, FACTION_KEYS.__contains__)


def _from_map(path: Path) -> Iterator[Message]:
    return map_messages(load_board(path), _name(path))


def _from_kit(path: Path) -> Iterator[Message]:
    """A piece that has no title of its own is never named."""
    source = path.read_text(encoding="utf-8")
    if any(f'<property name="{name}"' in source for name in ("title", "briefing", "say")):
        yield from _from_map(path)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE", help="all of them, if none is named")
    parser.add_argument("--missing", action="store_true", help="list each text that is left to translate")
    given, known = parser.parse_args(), [code for code in LANGUAGES if code != ENGLISH]
    if unknown := set(given.languages) - set(known):
        parser.error(f"add {min(unknown)} to LANGUAGES in game/content/language/choice.py first")
    faulty = False
    for language in given.languages or known:
        for root, messages in ((GAME, game_messages()), (MAPS / CAMPAIGN, campaign_messages())):
            progress = update(root, language, messages)
            for text in progress.missing if given.missing else ():
                print(repr(text))
            print_progress(progress)
            faulty |= bool(progress.faults)
    return int(faulty)


if __name__ == "__main__":
    raise SystemExit(main())
