"""Translates what the player reads, through gettext.

Give these functions whole sentences as literals, with named placeholders, so that Babel can extract them
and a translator can reorder them.
"""

import gettext

_catalogue = gettext.NullTranslations()


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def tr(message: str, /, **values: object) -> str:
    """Translate a message and fill in its placeholders. With no values, braces are left alone."""
    # gettext keeps a catalogue's header under the empty message.
    text = _catalogue.gettext(message) if message else ""
    return text.format(**values) if values else text


def trn(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate a message whose wording depends on `{count}`."""
    return _catalogue.ngettext(singular, plural, count).format(count=count, **values)


def tr_noop(message: str) -> str:
    """Mark a constant for extraction. Pass it to `tr` when it is shown."""
    return message
