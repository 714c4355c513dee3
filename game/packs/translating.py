"""Keeps a `.po` file in step with the text that it translates, and finds what is wrong with one."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from polib import POEntry, POFile

from game.content.language import po_files
from game.content.load.errors import ContentError
from game.content.load.files import child
from game.files import write_atomically
from game.packs.messages import Message
from game.text import tr

MOST_NOTES = 3
MOST_FAULTS = 20


class Progress(NamedTuple):
    path: Path
    total: int
    missing: list[str]
    """The messages that would show as they were written."""
    faults: list[str]


def update(root: Path, language: str, messages: Iterable[Message]) -> Progress:
    """Write `locale/LANGUAGE.po`, with what is no longer needed at its end. Raises ContentError, OSError."""
    path = next(
        (each for each in po_files.po_files_in(root) if po_files.language_code(each.stem) == language),
        (child(root, po_files.FOLDER) or root / po_files.FOLDER) / f"{language}.po",
    )
    file = _opened(root, path) if path.exists() or path.is_symlink() else POFile(wrapwidth=0)
    file.header = file.header.strip()
    file.metadata |= {"Language": language, "Content-Type": "text/plain; charset=UTF-8"}
    forms = len(po_files.plural_forms(file)[1]) or 2
    # Of two entries for one message, the one that is translated and in use is kept.
    old = {
        _key(entry): entry for entry in sorted(file, key=lambda each: (_is_begun(each), not each.obsolete))
    }
    entries = _entries(messages, old, forms)
    unused = [entry for key, entry in old.items() if key not in entries and _is_begun(entry)]
    for entry in unused:
        entry.obsolete = True
    file[:] = [*entries.values(), *unused]
    write_atomically(path, str(file).encode())
    found = po_files.translations_in(file)
    missing = [entry.msgid for key, entry in entries.items() if key not in found.texts]
    return Progress(path, len(entries), missing, found.faults)


def translation_faults(root: Path) -> Iterator[tuple[Path, str]]:
    for path in po_files.po_files_in(root):
        if po_files.language_code(path.stem) is None:
            yield path, tr('it is not used. Name it by its language\'s code, such as "fr.po" or "pt_BR.po"')
            continue
        try:
            faults = po_files.translations_in(_opened(root, path)).faults
        except ContentError as error:
            faults = [str(error).removeprefix(f"{path.relative_to(root).as_posix()}: ")]
        yield from ((path, fault) for fault in faults[:MOST_FAULTS])


def _opened(root: Path, path: Path) -> POFile:
    return po_files.parse(po_files.read_po(root, path), po_files.place_of(root, path))


def _key(entry: POEntry) -> str:
    return po_files.key_of(entry.msgctxt, entry.msgid, entry.msgid_plural)


def _is_begun(entry: POEntry) -> bool:
    return bool(entry.msgstr or any(entry.msgstr_plural.values()))


def _entries(messages: Iterable[Message], old: dict[str, POEntry], forms: int) -> dict[str, POEntry]:
    uses: dict[str, list[Message]] = {}
    for message in messages:
        if message.text.strip():
            uses.setdefault(po_files.key_of(message.context, message.text, message.plural), []).append(
                message
            )
    entries = {}
    for key, same in uses.items():
        entry = entries[key] = old.get(key) or _blank(same[0], forms)
        entry.obsolete = False
        # With no line numbers, so that the file does not change whenever its text moves.
        entry.occurrences = [(file, "") for file in dict.fromkeys(each.file for each in same)]
        entry.comment = "\n".join([*dict.fromkeys(each.note for each in same if each.note)][:MOST_NOTES])
    return entries


def _blank(message: Message, forms: int) -> POEntry:
    entry = POEntry(msgid=message.text, msgctxt=message.context, msgid_plural=message.plural)
    if message.plural:
        entry.msgstr_plural = dict.fromkeys(range(forms), "")
    return entry
