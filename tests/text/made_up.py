"""A made-up language, a third longer than English, in which no letter is a plain one."""

import re
import string
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from math import ceil

from babel.messages.mofile import write_mo

from tools.extract_text import template

ACCENTED = str.maketrans(string.ascii_letters, "áḇçďéƒğĥíĵķĺṃñóþǫŕšţúѵŵχýžÁḆÇĎÉҒĞĤÍĴĶĹṂÑÓÞǪŔŠŢÚѴŴΧÝŽ")
PLACEHOLDER = re.compile(r"(\{\w+\})")
PADDING = "ñ"


def made_up(message):
    """Return "[Ǫúíţ]" for "Quit". The extra third is the brackets, and padding in each word."""
    parts = PLACEHOLDER.split(message)
    wanted = max(ceil(len("".join(parts[::2])) / 3) - 2, 0)
    letters = max(len(re.findall("[A-Za-z]", "".join(parts[::2]))), 1)
    seen = added = 0

    def lengthened(word):
        nonlocal seen, added
        seen += len(word[0])
        before, added = added, wanted * seen // letters
        return word[0].translate(ACCENTED) + PADDING * (added - before)

    parts[::2] = [re.sub("[A-Za-z]+", lengthened, part) for part in parts[::2]]
    return f"[{''.join(parts)}]"


@cache
def made_up_catalogue():
    """Translate the extracted template, and compile it as a real language would be."""
    catalogue = template()
    for message in catalogue:
        if message.id:
            message.string = tuple(map(made_up, message.id)) if message.pluralizable else made_up(message.id)
    compiled = BytesIO()
    write_mo(compiled, catalogue)
    return GNUTranslations(BytesIO(compiled.getvalue()))
