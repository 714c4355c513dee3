"""Reads a `.po` file, which may be a stranger's. A faulty entry costs only itself."""

import re
from collections.abc import Callable
from functools import lru_cache
from gettext import c2py
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from game.content.language.placeholders import placeholder_fault, placeholders
from game.content.load.errors import Place, quoted
from game.content.load.files import child, read_inside
from game.text import tr, trn

if TYPE_CHECKING:
    from polib import POEntry, POFile

FOLDER = "locale"
MOST_BYTES = 4 * 2**20
COUNTS_TRIED = range(125)
LANGUAGE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{2}|\d{3}))?", re.IGNORECASE | re.ASCII)
PLURAL_FORMS = re.compile(r"\s*nplurals\s*=\s*([1-6])\s*;\s*plural\s*=([^;]+);?\s*", re.IGNORECASE)


class Translations(Struct, frozen=True):
    """The sound entries of one file."""

    texts: dict[str, list[str]]
    """The forms of each, by `key_of` its message."""
    plural_rule: str
    faults: list[str]


def key_of(context: str | None, message: str, plural: str = "") -> str:
    """The plural is part of it, since a translation is checked only against what its own entry quotes."""
    return f"{context or ''}\0{message}\0{plural}"


def language_code(written: str) -> str | None:
    """Return "pt_BR" for "PT-br", and None for what is no language's code."""
    found = LANGUAGE.fullmatch(written.strip())
    return found and "_".join(filter(None, (found[1].lower(), (found[2] or "").upper())))


def po_files_in(root: Path) -> list[Path]:
    try:
        folder = child(root, FOLDER)
        return sorted(each for each in folder.iterdir() if each.suffix.lower() == ".po") if folder else []
    except OSError:
        return []


def place_of(root: Path, path: Path) -> Place:
    return Place(path.relative_to(root).as_posix())


def read_po(root: Path, path: Path) -> bytes:
    """Raises ContentError."""
    return read_inside(root, path, MOST_BYTES, place_of(root, path))


def parse(data: bytes, place: Place) -> "POFile":
    """Raises ContentError."""
    import polib

    try:
        # polib opens a text that is a file's name, and takes the first comments for the header's.
        return polib.pofile("#\n" + data.decode("utf-8-sig"), encoding="utf-8", wrapwidth=0)
    except UnicodeDecodeError:
        raise place.error(tr("it is not UTF-8 text. Save it again with the encoding UTF-8.")) from None
    except (OSError, ValueError, LookupError) as error:
        if line := re.search(r"line (\d+)", str(error)):
            raise place.error(
                tr(
                    "line {line} is not valid in a .po file. Check its quotation marks.",
                    line=int(line[1]) - 1,
                )
            ) from None
        raise place.error(tr("it is not a valid .po file.")) from None


def translations_in(file: "POFile") -> Translations:
    rule, counts = plural_forms(file)
    texts, faults = {}, []
    for entry in file:
        forms = [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
        if entry.obsolete or entry.fuzzy or not any(map(str.strip, forms)):
            continue
        if fault := _fault_of(entry, forms, counts):
            faults.append(
                tr("the translation of {text} is not used: {fault}", text=quoted(entry.msgid), fault=fault)
            )
        else:
            texts[key_of(entry.msgctxt, entry.msgid, entry.msgid_plural)] = forms
    return Translations(texts, rule, faults)


def plural_forms(file: "POFile") -> tuple[str, list[list[int]]]:
    """Return a file's rule, and some of the counts that take each form. A bad rule has no forms."""
    header = next((value for name, value in file.metadata.items() if name.lower() == "plural-forms"), "")
    if found := PLURAL_FORMS.fullmatch(header):
        counts: list[list[int]] = [[] for _ in range(int(found[1]))]
        for count in COUNTS_TRIED:
            if (form := form_for(found[2], count)) not in range(len(counts)):
                break
            counts[form].append(count)
        else:
            return found[2], counts
    return "", []


def form_for(rule: str, count: int) -> int:
    """Return -1 if the rule gives no answer."""
    try:
        return int(_compiled(rule)(count))
    except (ValueError, ArithmeticError, RecursionError, SyntaxError):
        return -1


@lru_cache(maxsize=16)
def _compiled(rule: str) -> Callable[[int], int]:
    # It accepts only arithmetic on `n`, and bounds its length and depth.
    return c2py(rule)


def _fault_of(entry: "POEntry", forms: list[str], counts: list[list[int]]) -> str | None:
    if not entry.msgid_plural:
        if entry.msgstr_plural:
            return tr("the original has no plural")
        return placeholder_fault(forms[0], [entry.msgid], placeholders(entry.msgid))
    if not counts:
        return tr('the header lacks a valid "Plural-Forms"')
    if sorted(entry.msgstr_plural) != list(range(len(counts))) or not all(map(str.strip, forms)):
        return trn("it must have {count} plural form", "it must have {count} plural forms", len(counts))
    for text, served in zip(forms, counts, strict=True):
        # Russian's first form serves 21 as well as 1, so it cannot leave the number out.
        many = max(served, default=0) > 1
        needed = placeholders(entry.msgid_plural) if many else placeholders(entry.msgid) - {"{count}"}
        if fault := placeholder_fault(text, [entry.msgid, entry.msgid_plural], needed):
            return fault
    return None
