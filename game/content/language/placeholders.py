"""Whether a translation keeps the placeholders of its message."""

from collections.abc import Iterable

from game.text import CHOICE, LOWER, PLACEHOLDER, and_list, tr

MOST_GENDERS = 3


def placeholders(*messages: str) -> set[str]:
    """Return them as they are written, with their braces."""
    return {found[0] for message in messages for found in PLACEHOLDER.finditer(message) if found["name"]}


def placeholder_fault(text: str, originals: Iterable[str], needed: set[str]) -> str | None:
    """A translation may use any placeholder of the originals, and must use those that are `needed`."""
    originals = list(originals)
    allowed = placeholders(*originals)
    names = {found["name"] for each in allowed if (found := PLACEHOLDER.match(each))}
    choices = {
        found[0]
        for found in CHOICE.finditer(text)
        if found["name"] in names and found["forms"].count("|") < MOST_GENDERS
    }
    used = {each.replace(f":{LOWER}}}", "}") for each in placeholders(text) - choices}
    if unknown := used - allowed:
        return tr("the original has no {placeholders}", placeholders=and_list(sorted(unknown)))
    if missing := needed - used:
        return tr("it leaves out {placeholders}", placeholders=and_list(sorted(missing)))
    if _has_stray_brace(text) and not any(map(_has_stray_brace, originals)):
        return tr("it has a brace that is not part of a placeholder")
    return None


def _has_stray_brace(text: str) -> bool:
    return not set("{}").isdisjoint(PLACEHOLDER.sub("", text))
