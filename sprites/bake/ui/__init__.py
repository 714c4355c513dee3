"""The interface's pictures: icons, and the window's emblem."""

from collections.abc import Callable

from sprites.bake.sheet import write_sheet
from sprites.bake.ui.emblem import emblem
from sprites.bake.ui.icons import ICONS
from sprites.bake.ui.marks import draw


def recipes() -> dict[str, Callable[[], None]]:
    return {
        "icons": lambda: write_sheet("ui/icons", {name: draw(marks) for name, marks in ICONS.items()}),
        "emblem": lambda: write_sheet("ui/emblem", {"emblem": emblem()}),
    }
