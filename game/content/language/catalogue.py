"""Several files' translations as one gettext catalogue, and a cache that spares the parsing of them."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from gettext import NullTranslations
from hashlib import sha256
from pathlib import Path

import msgspec

from game.content.language.po_files import Translations, form_for, key_of, parse, read_po, translations_in
from game.content.load.errors import ContentError, Place
from game.files import data_folder, write_atomically

CACHE_FORMAT = b"1"
"""Raise it when a file would be read differently."""


class Catalogue(NullTranslations):
    """The first file that has a message wins. With none, it stays as it was written."""

    def __init__(self, files: Sequence[Translations]) -> None:
        super().__init__()
        self.files = files

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str) -> str:
        key = key_of(context, message)
        return next((file.texts[key][0] for file in self.files if key in file.texts), message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        key = key_of("", msgid1, msgid2)
        for file in self.files:
            if (forms := file.texts.get(key)) and 0 <= (form := form_for(file.plural_rule, abs(n))) < len(
                forms
            ):
                return forms[form]
        return msgid1 if n == 1 else msgid2


def load(root: Path, path: Path) -> Translations | None:
    """Return None for a file that cannot be read. `highground check` says why."""
    try:
        return _cached(path, read_po(root, path))
    except ContentError:
        return None


@lru_cache(maxsize=32)
def _cached(path: Path, data: bytes) -> Translations | None:
    # One entry to a path, so that editing a file leaves nothing behind.
    cache = data_folder() / "cache" / f"{sha256(bytes(path)).hexdigest()[:16]}.msgpack"
    digest = sha256(CACHE_FORMAT + data).digest()
    with suppress(OSError, ValueError, msgspec.MsgspecError):
        kept_for, kept = msgspec.msgpack.decode(cache.read_bytes(), type=tuple[bytes, Translations])
        if kept_for == digest:
            return kept
    try:
        translations = translations_in(parse(data, Place(path.name)))
    except ContentError:
        return None
    with suppress(OSError):
        write_atomically(cache, msgspec.msgpack.encode((digest, translations)))
    return translations
