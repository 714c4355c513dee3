"""Translates what the player reads, through gettext. docs/translating.md has the rules.

Give these functions whole sentences as literals, with named placeholders, so that Babel can extract them
and a translator can reorder them.
"""

import gettext
from collections.abc import Iterable
from functools import reduce

_catalogue = gettext.NullTranslations()


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def catalogue() -> gettext.NullTranslations:
    """Return the catalogue in use, for the key of whatever caches translated text."""
    return _catalogue


def tr(message: str, /, **values: object) -> str:
    """Translate a message and fill in its placeholders. With no values, braces are left alone."""
    # gettext keeps a catalogue's header under the empty message.
    text = _catalogue.gettext(message) if message else ""
    return text.format(**values) if values else text


def trn(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate a message whose wording depends on `{count}`."""
    return _catalogue.ngettext(singular, plural, count).format(count=count, **values)


def trc(context: str, message: str, /, **values: object) -> str:
    """Translate a message that means something else elsewhere, as "Down" does on a key."""
    text = _catalogue.pgettext(context, message)
    return text.format(**values) if values else text


def tr_noop(message: str) -> str:
    """Mark a constant for extraction. Pass it to `tr` when it is shown."""
    return message


def trc_noop(context: str, message: str) -> str:
    """Mark a constant for extraction. Pass it to `trc`, with the same context, when it is shown."""
    return message


def comma_list(items: Iterable[str]) -> str:
    """Return "A, B, C"."""
    first, *rest = list(items) or [""]
    return reduce(lambda items, item: tr("{items}, {item}", items=items, item=item), rest, first)


def and_list(items: Iterable[str]) -> str:
    """Return "A, B and C"."""
    *most, last = list(items) or [""]
    return tr("{items} and {last}", items=comma_list(most), last=last) if most else last


def or_list(items: Iterable[str]) -> str:
    """Return "A, B or C"."""
    *most, last = list(items) or [""]
    return tr("{items} or {last}", items=comma_list(most), last=last) if most else last


def sentences(*parts: str) -> str:
    """Put translated sentences one after another, leaving out any that are empty."""
    return " ".join(filter(None, parts))


def capitalised(message: str) -> str:
    """Let an error's message, which is written to follow a file's name, stand alone."""
    return message[:1].upper() + message[1:]
