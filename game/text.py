"""Translates what the player reads, through gettext. docs/authors/translating.md has the rules.

Give these functions whole sentences as literals, with named placeholders, so that Babel can extract them
and a translator can reorder them.
"""

import gettext
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import partial, reduce

AS_WRITTEN = gettext.NullTranslations()
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(?P<name>\w+)(?::(?P<spec>[^{}]*))?\}")
CHOICE = re.compile(r"\{(?P<name>\w+):(?P<forms>[^{}|]*\|[^{}]*)\}")
"""A translation's "{unit:tombé|tombée}": a man's form, a woman's, and perhaps one for anyone else."""
GENDER_FORMS = {"man": 0, "woman": 1}
OTHER_FORM = 2
LOWER = "lower"
"""A translation's "{item:lower}" begins with a small letter, for the middle of a sentence."""
NAME = "name"
"""The context of a unit's name."""
NAME_PLACEHOLDERS = {"unit", "target", "other", "name", "friend", "speaker", "who", "first", "second"}
"""These are given a name as the rules know it, for its gender, and show its translation."""
NUMBERED = re.compile(r"(?P<stem>.+) (?P<mark>\d+|[A-Z]{1,2})")

_catalogue = AS_WRITTEN
_genders: dict[str, str] = {}
_typed: dict[str, bool] = {}
_titles: dict[str, str] = {}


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
    return _filled(text, values, text is message) if values else text


def trn(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate a message whose wording depends on `{count}`."""
    text = _catalogue.ngettext(singular, plural, count)
    return _filled(text, {"count": count, **values}, text is singular or text is plural)


def trc(context: str, message: str, /, **values: object) -> str:
    """Translate a message that means something else elsewhere, as "Down" does on a key."""
    text = _catalogue.pgettext(context, message)
    return _filled(text, values, text is message) if values else text


def note_gender(name: str, gender: str) -> None:
    _genders[name.casefold()] = gender


def note_typed(name: str, by_player: bool) -> None:
    _typed[name] = by_player


def forget_people() -> None:
    """Undo `note_gender` and `note_typed`."""
    _genders.clear()
    _typed.clear()


def note_title(name: str, title: str) -> None:
    """A unit that nobody named is called after its type or its role, and is shown with that title."""
    _titles[name] = title


def tr_name(name: str) -> str:
    """Return a unit's name as it is shown. Rules, saves and triggers go by the name as it was written."""
    if _catalogue is AS_WRITTEN or _typed.get(name):
        return name
    if (shown := _catalogue.pgettext(NAME, name)) is not name:
        return shown
    if numbered := NUMBERED.fullmatch(name):
        return f"{tr_name(numbered['stem'])} {numbered['mark']}"
    first, _, second = name.partition(" ")
    if second and all(_catalogue.pgettext(NAME, part) is not part for part in (first, second)):
        return f"{tr_name(first)} {tr_name(second)}"
    return tr(_titles[name]) if name in _titles else name


def name_list(names: Iterable[str]) -> str:
    return and_list(map(tr_name, names))


def named(text: str, /, **names: str) -> str:
    """Put names into an author's text, or its translation. Any other braces are left alone."""
    shown = {key: tr_name(name) for key, name in names.items()}
    return re.sub(
        rf"\{{(?P<name>\w+)(?::(?P<spec>{LOWER}))?\}}", partial(_value, shown), _agreed(text, names)
    )


def _agreed(text: str, values: Mapping[str, object]) -> str:
    """Settle a translation's choices of gender, by the names that its placeholders stand for."""

    def chosen(found: re.Match[str]) -> str:
        name, forms = str(values.get(found["name"], "")).casefold(), found["forms"].split("|")
        gender = next((_genders[each] for each in (name, *name.split()) if each in _genders), "")
        form = GENDER_FORMS.get(gender, OTHER_FORM)
        return forms[form] if form < len(forms) else forms[0]

    return CHOICE.sub(chosen, text)


def _filled(text: str, values: Mapping[str, object], is_ours: bool) -> str:
    """A translation never goes to `str.format`, which would let it read attributes."""
    shown = {key: tr_name(str(each)) if key in NAME_PLACEHOLDERS else each for key, each in values.items()}
    if is_ours:
        return text.format_map(shown)
    return PLACEHOLDER.sub(partial(_value, shown), _agreed(text, values))


def _value(values: Mapping[str, object], found: re.Match[str]) -> str:
    if not found["name"]:
        return found[0][0]
    if found["name"] not in values:
        return found[0]
    if found["spec"] == LOWER:
        text = str(values[found["name"]])
        return text[:1].lower() + text[1:]
    return format(values[found["name"]], found["spec"] or "")


def tr_noop(message: str) -> str:
    """Mark a constant for extraction. Pass it to `tr` when it is shown."""
    return message


def trc_noop(context: str, message: str) -> str:
    """Mark a constant for extraction. Pass it to `trc`, with the same context, when it is shown."""
    return message


def trn_noop(singular: str, plural: str) -> tuple[str, str]:
    """Mark a constant for extraction. Pass both forms to `trn` when it is shown."""
    return singular, plural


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


def decimal(number: float) -> str:
    """Write a number with the language's decimal mark."""
    whole, _, fraction = format(number, "g").partition(".")
    return tr("{whole}.{fraction}", whole=whole, fraction=fraction) if fraction else whole


def alphabetical(title: str) -> str:
    """Return a key that sorts titles whatever their case and accents."""
    letters = unicodedata.normalize("NFKD", title.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def capitalised(message: str) -> str:
    """Let an error's message, which is written to follow a file's name, stand alone."""
    return message[:1].upper() + message[1:]
