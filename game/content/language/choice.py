"""Which language is spoken, and which packs add their text to the game's. It starts as English."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from threading import Lock

from game import text
from game.content.language.catalogue import Catalogue, load
from game.content.language.po_files import Translations, language_code, po_files_in

GAME = Path(__file__).parents[1]
"""It has a `locale` folder, as a pack does."""
ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "fr": "Français", "ru": "Русский"}
"""Each under its own name, so that a player can find theirs from any other."""
MOST_PACKS = 64

_wanted: list[str] = []
_own: list[Translations] = []
_packs: dict[Path, list[Translations]] = {}
"""The one that was read last comes last."""
# A preview's map is read on a thread.
_lock = Lock()


def wanted_from(preferred: Iterable[str]) -> list[str]:
    """Return the codes to try, down to the first that the game speaks. A pack may have an earlier one."""
    codes: list[str] = []
    for code in filter(None, map(language_code, preferred)):
        codes += [code, code.partition("_")[0]]
        if codes[-1] in LANGUAGES:
            return list(dict.fromkeys(codes))
    return list(dict.fromkeys([*codes, ENGLISH]))


def speak(preferred: Iterable[str]) -> None:
    with _lock:
        _wanted[:] = wanted_from(preferred)
        _own[:] = _files_of(GAME)
        _packs.update({root: list(_files_of(root)) for root in _packs})
        _install()


def add_pack(root: Path) -> None:
    """Let a pack translate what the game does not, ahead of the packs that were read before it."""
    with _lock:
        before = _in_order()
        _packs.pop(root, None)
        _packs[root] = list(_files_of(root))
        if len(_packs) > MOST_PACKS:
            del _packs[next(iter(_packs))]
        if _in_order() != before:
            _install()


def forget() -> None:
    """Go back to how the program starts."""
    with _lock:
        for each in (_wanted, _own, _packs):
            each.clear()
        _install()


def _in_order() -> list[Translations]:
    return [*_own, *(file for files in reversed(_packs.values()) for file in files)]


def _install() -> None:
    files = _in_order()
    text.use_catalogue(Catalogue(files) if files else text.AS_WRITTEN)


def _files_of(root: Path) -> Iterator[Translations]:
    paths = {language_code(path.stem): path for path in po_files_in(root)} if _wanted else {}
    return filter(None, (load(root, paths[code]) for code in _wanted if code in paths))
