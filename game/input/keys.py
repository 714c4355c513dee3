"""The keyboard's bindings: the commands that can be bound, and their keys."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.input.bindings import LONGEST_QUOTE, BindingError, BindingTable, Command
from game.input.intents import Intent, Nudge, Pan, Signal, Slot, Zoom
from game.input.key_names import NAMES, key_label, key_named, name_of_key
from game.input.keyboard_layout import PLACES, Layout
from game.text import tr, tr_noop, trc

MOST_KEYS = 3
SLOTS = 10
ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}

# Settings files hold the names on the left, so none may change. Letters, digits and signs are places.
COMMANDS = {
    "confirm": Command(tr_noop("Confirm"), Signal.CONFIRM, ("Enter", "Space", "NumEnter"), essential=True),
    "back": Command(tr_noop("Cancel, or open the menu"), Signal.BACK, ("Esc",), essential=True),
    "cursor_up": Command(tr_noop("Cursor up"), Nudge(0, -1), ("W",), essential=True),
    "cursor_left": Command(tr_noop("Cursor left"), Nudge(-1, 0), ("A",), essential=True),
    "cursor_down": Command(tr_noop("Cursor down"), Nudge(0, 1), ("S",), essential=True),
    "cursor_right": Command(tr_noop("Cursor right"), Nudge(1, 0), ("D",), essential=True),
    "next": Command(tr_noop("Next unit or target"), Signal.NEXT, ("Tab",)),
    "next_enemy": Command(tr_noop("Point at an enemy"), Signal.NEXT_ENEMY, ("F",)),
    "waypoint": Command(tr_noop("Set a waypoint"), Signal.WAYPOINT, ("G",)),
    "undo": Command(tr_noop("Undo"), Signal.UNDO, ("U", "Backspace")),
    "end_turn": Command(tr_noop("End the turn"), Signal.END_TURN, ("T",)),
    **{
        f"ability_{n}": Command(tr_noop("Ability {number}"), Slot(n - 1), (str(n % 10),))
        for n in range(1, SLOTS + 1)
    },
    "pan_up": Command(tr_noop("Pan up"), Pan(0, -1), ("Up",)),
    "pan_left": Command(tr_noop("Pan left"), Pan(-1, 0), ("Left",)),
    "pan_down": Command(tr_noop("Pan down"), Pan(0, 1), ("Down",)),
    "pan_right": Command(tr_noop("Pan right"), Pan(1, 0), ("Right",)),
    "zoom_in": Command(tr_noop("Zoom in"), Zoom(1), ("+", "=", "Num+")),
    "zoom_out": Command(tr_noop("Zoom out"), Zoom(-1), ("-", "Num-")),
    "rotate_left": Command(tr_noop("Turn the camera left"), Signal.ROTATE_LEFT, ("Q",)),
    "rotate_right": Command(tr_noop("Turn the camera right"), Signal.ROTATE_RIGHT, ("E",)),
    "centre": Command(tr_noop("Centre on the unit"), Signal.CENTRE, ("C",)),
    "heights": Command(tr_noop("Heights and ways"), Signal.INSPECT, ("I",)),
    "cutaway": Command(tr_noop("Cut away high ground"), Signal.CUTAWAY, ("Z",)),
    "threat": Command(tr_noop("Threat map"), Signal.THREAT, ("V",)),
    "speed": Command(tr_noop("Animation speed"), Signal.SPEED, ("X",)),
    "log": Command(tr_noop("Longer log"), Signal.LOG, ("L",)),
    "codex": Command(tr_noop("Look it up in the codex"), Signal.CODEX, ("K",)),
    "help": Command(tr_noop("How to play"), Signal.HELP, ("H", "F1")),
    "fullscreen": Command(tr_noop("Fullscreen"), Signal.FULLSCREEN, ("F11",)),
}
_TAKEN = {key for command in COMMANDS.values() for key in command.keys}
# What version 0.1 wrote for a player who had changed no key.
_UNTOUCHED = {
    name: list(command.keys) for name, command in COMMANDS.items() if name not in ("codex", "ability_10")
}


@dataclass
class Bindings(BindingTable):
    """Keys that type something are in force by their place, and are stored by their character."""

    commands = COMMANDS
    most_keys = MOST_KEYS

    layout: Layout = field(default_factory=Layout, compare=False)

    def load(self, stored: Mapping[str, Sequence[str]]) -> list[str]:
        faults = super().load(stored)
        if self.chosen == _UNTOUCHED:
            self.reset()
        return faults

    def use_layout(self, layout: Layout) -> None:
        self.layout = layout
        self._apply()

    def key_pressed(self, key: int, scancode: int = 0) -> str | None:
        """Return None for a key that cannot be bound."""
        if key not in NAMES and scancode in PLACES:
            return PLACES[scancode]
        name = name_of_key(key)
        return name and self._key_called(name)

    def intent_of(self, key: int, scancode: int = 0) -> Intent | None:
        return self.intent_for(self.key_pressed(key, scancode))

    def label(self, key: str) -> str:
        return key_label(self.layout.typed.get(key, key))

    def name_of(self, intent: Intent) -> str:
        """Return the name on an intent's key, or nothing if it has none."""
        if intent is Signal.PREVIOUS:
            return (forward := self.name_of(Signal.NEXT)) and trc("key", "Shift+{key}", key=forward)
        key = self.first_key(Signal.BACK if intent in (Signal.CANCEL, Signal.MENU) else intent)
        return ARROWS.get(key) or self.label(key)

    def _canonical(self, name: str) -> str:
        if canonical := name_of_key(key_named(name) or 0):
            return canonical
        raise BindingError(
            tr(
                'there is no key called "{name}". Give its character, or a name such as Space, F9 or Num0',
                name=name[:LONGEST_QUOTE],
            )
        )

    def _key_called(self, name: str) -> str:
        return self.layout.place_of(name)

    def _stored_name(self, key: str) -> str:
        # Where the US name is free it serves, and goes on working when the player switches to English.
        return self.layout.typed.get(key, key) if self.layout.types(key) else key

    def _usual_keys(self, command: str) -> Sequence[str]:
        usual = COMMANDS[command].keys
        if not isinstance(COMMANDS[command].intent, Zoom):
            return usual
        # The keys that are marked + and - zoom too, wherever they are, unless their place has a use.
        marked = self.layout.place_of(usual[0])
        places = [key for key in usual if key != "+" or not self.layout.types(key)]
        return places if marked in _TAKEN else [marked, *places]
