"""A gamepad's bindings, and what each make calls its buttons."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from game.input.bindings import LONGEST_QUOTE, BindingError, BindingTable, Command
from game.input.gamepad import BUTTONS, DOWN, LEFT, RIGHT, TRIGGERS, UP
from game.input.intents import Intent, Signal
from game.input.keys import ARROWS, COMMANDS
from game.text import comma_list, tr, tr_noop

# The left trigger holds the tools, and the right one the action bar.
USUAL = {
    "confirm": "A",
    "back": "B",
    "menu": "Start",
    "cursor_up": UP,
    "cursor_left": LEFT,
    "cursor_down": DOWN,
    "cursor_right": RIGHT,
    "next": "RB",
    "previous": "LB",
    "next_enemy": "X",
    "waypoint": "L3",
    "undo": "LT+B",
    "end_turn": "Y",
    **{
        f"ability_{n}": f"RT+{name}" for n, name in enumerate([*"ABXY", UP, RIGHT, DOWN, LEFT, "LB", "RB"], 1)
    },
    "zoom_in": f"LT+{UP}",
    "zoom_out": f"LT+{DOWN}",
    "rotate_left": f"LT+{LEFT}",
    "rotate_right": f"LT+{RIGHT}",
    "centre": "R3",
    "heights": "LT+Y",
    "cutaway": "LT+A",
    "threat": "LT+X",
    "speed": "LT+RB",
    "log": "LT+R3",
    "codex": "LT+LB",
    "help": "Back",
}
_KNOWN = COMMANDS | {
    "menu": Command(tr_noop("Open the menu"), Signal.MENU, ()),
    "previous": Command(tr_noop("Previous unit or target"), Signal.PREVIOUS, ()),
}
# The left stick always works the cursor.
PAD_COMMANDS = {
    name: _KNOWN[name]._replace(keys=(button,), essential=name in ("confirm", "back"))
    for name, button in USUAL.items()
}
_WORDS = {name: name for name in BUTTONS.values() if name.isascii()} | ARROWS
_WRITTEN = {
    f"{held}{word}".casefold(): f"{held}{name}"
    for held in ("", *(f"{trigger}+" for trigger in TRIGGERS.values()))
    for word, name in (_WORDS | {arrow: arrow for arrow in ARROWS.values()}).items()
}


class Make(Enum):
    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()


VENDORS = {0x054C: Make.PLAYSTATION, 0x057E: Make.NINTENDO}
LABELS: Mapping[Make, Mapping[str, str]] = {
    Make.XBOX: {},
    Make.PLAYSTATION: {
        "A": "\N{MULTIPLICATION SIGN}",
        "B": "O",
        "X": "\N{BALLOT BOX}",
        "Y": "\N{WHITE UP-POINTING TRIANGLE}",
        "LB": "L1",
        "RB": "R1",
        "LT": "L2",
        "RT": "R2",
        "Back": "Share",
        "Start": "Opt",
    },
    # SDL already reports Nintendo's four letters as they are printed.
    Make.NINTENDO: {"LB": "L", "RB": "R", "LT": "ZL", "RT": "ZR", "Back": "\N{MINUS SIGN}", "Start": "+"},
}


def make_of(guid: str) -> Make:
    """SDL's id for a model holds its USB vendor, in its fifth and sixth bytes."""
    return VENDORS.get(int.from_bytes(bytes.fromhex(guid)[4:6], "little"), Make.XBOX)


@dataclass
class ButtonBindings(BindingTable):
    """Buttons are stored under their Xbox names."""

    commands = PAD_COMMANDS
    most_keys = 1

    make: Make = field(default=Make.XBOX, compare=False)
    """Of the pad that was touched last."""

    def label(self, key: str) -> str:
        return "+".join(LABELS[self.make].get(name, name) for name in key.split("+"))

    def name_of(self, intent: Intent) -> str:
        """Return the name on an intent's button, or nothing if it has none."""
        return self.label(self.first_key(Signal.BACK if intent is Signal.CANCEL else intent))

    def _canonical(self, name: str) -> str:
        if button := _WRITTEN.get("".join(name.casefold().split())):
            return button
        raise BindingError(
            tr(
                'there is no button called "{name}". These can be used, alone or after LT+ or RT+: {buttons}',
                name=name[:LONGEST_QUOTE],
                buttons=comma_list(_WORDS),
            )
        )
