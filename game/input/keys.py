"""Which key means what."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.input.intents import Intent, Nudge, Pan, Signal, Slot, Zoom
from game.input.key_names import key_named, name_of_key

MOST_KEYS = 3
SLOTS = 9
ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}


class Command(NamedTuple):
    title: str
    intent: Intent
    keys: tuple[str, ...]
    essential: bool = False
    """The menus cannot be worked without it, so it always has a key."""


# Settings files hold the names on the left, so none may change.
COMMANDS = {
    "confirm": Command("Confirm", Signal.CONFIRM, ("Enter", "Space", "NumEnter"), essential=True),
    "back": Command("Cancel, or open the menu", Signal.BACK, ("Esc",), essential=True),
    "cursor_up": Command("Cursor up", Nudge(0, -1), ("W",), essential=True),
    "cursor_left": Command("Cursor left", Nudge(-1, 0), ("A",), essential=True),
    "cursor_down": Command("Cursor down", Nudge(0, 1), ("S",), essential=True),
    "cursor_right": Command("Cursor right", Nudge(1, 0), ("D",), essential=True),
    "next": Command("Next unit or target", Signal.NEXT, ("Tab",)),
    "next_enemy": Command("Point at an enemy", Signal.NEXT_ENEMY, ("F",)),
    "waypoint": Command("Set a waypoint", Signal.WAYPOINT, ("G",)),
    "undo": Command("Undo", Signal.UNDO, ("U", "Backspace")),
    "end_turn": Command("End the turn", Signal.END_TURN, ("T",)),
    **{f"ability_{n}": Command(f"Ability {n}", Slot(n - 1), (str(n),)) for n in range(1, SLOTS + 1)},
    "pan_up": Command("Pan up", Pan(0, -1), ("Up",)),
    "pan_left": Command("Pan left", Pan(-1, 0), ("Left",)),
    "pan_down": Command("Pan down", Pan(0, 1), ("Down",)),
    "pan_right": Command("Pan right", Pan(1, 0), ("Right",)),
    "zoom_in": Command("Zoom in", Zoom(1), ("+", "=", "Num+")),
    "zoom_out": Command("Zoom out", Zoom(-1), ("-", "Num-")),
    "rotate_left": Command("Turn the camera left", Signal.ROTATE_LEFT, ("Q",)),
    "rotate_right": Command("Turn the camera right", Signal.ROTATE_RIGHT, ("E",)),
    "centre": Command("Centre on the unit", Signal.CENTRE, ("C",)),
    "heights": Command("Heights and ways", Signal.INSPECT, ("I",)),
    "cutaway": Command("Cut away high ground", Signal.CUTAWAY, ("Z",)),
    "threat": Command("Threat map", Signal.THREAT, ("V",)),
    "speed": Command("Animation speed", Signal.SPEED, ("X",)),
    "log": Command("Longer log", Signal.LOG, ("L",)),
    "help": Command("How to play", Signal.HELP, ("H", "F1")),
    "fullscreen": Command("Fullscreen", Signal.FULLSCREEN, ("F11",)),
}
_COMMAND_FOR: Mapping[Intent, str] = {command.intent: name for name, command in COMMANDS.items()}


class BindingError(ValueError):
    """Says, in words for the player, why keys cannot be bound so."""


def _usual_keys() -> dict[str, list[str]]:
    return {name: list(command.keys) for name, command in COMMANDS.items()}


@dataclass
class Bindings:
    keys: dict[str, list[str]] = field(default_factory=_usual_keys)
    """The names of each command's keys. No key is listed twice, and the first is the one that is shown."""

    @classmethod
    def of(cls, chosen: Mapping[str, Sequence[str]]) -> "Bindings":
        """A command that is left out keeps those of its usual keys that are free."""
        keys = {name: [_spelled(key) for key in chosen[name]] for name in COMMANDS if name in chosen}
        taken = [key for listed in keys.values() for key in listed]
        if twice := [key for key in taken if taken.count(key) > 1]:
            raise BindingError(f"the key {twice[0]} is bound twice")
        for name, command in COMMANDS.items():
            listed = keys.setdefault(name, [key for key in command.keys if key not in taken])
            if command.essential and not listed:
                raise BindingError(f'"{name}" has no key, and the menus need it')
            if len(listed) > MOST_KEYS:
                raise BindingError(f'"{name}" has more than {MOST_KEYS} keys')
        return cls({name: keys[name] for name in COMMANDS})

    def intent_of(self, key: int) -> Intent | None:
        owner = self._owner(name_of_key(key))
        return COMMANDS[owner].intent if owner else None

    def name_of(self, intent: Intent) -> str:
        """Return the name on an intent's key, or nothing if it has none."""
        if intent is Signal.PREVIOUS:
            return (forward := self.name_of(Signal.NEXT)) and f"Shift+{forward}"
        wanted = Signal.BACK if intent in (Signal.CANCEL, Signal.MENU) else intent
        keys = self.keys.get(_COMMAND_FOR.get(wanted, ""))
        name = keys[0] if keys else ""
        return ARROWS.get(name, name)

    def bind(self, command: str, place: int, key: str) -> str | None:
        """Put a key in one of a command's places, and return the other command that it was taken from.

        That one gets the replaced key in exchange if it would be left with none.
        """
        mine, owner = self.keys[command], self._owner(key)
        replaced = mine[place : place + 1]
        if owner == command:
            if replaced:
                mine[mine.index(key)], mine[place] = replaced[0], key
            return None
        if owner:
            left = [each for each in self.keys[owner] if each != key] or replaced
            self._keep(owner, left)
        mine[place : place + 1] = [key]
        return owner

    def unbind(self, command: str, place: int) -> None:
        self._keep(command, self.keys[command][:place] + self.keys[command][place + 1 :])

    def reset(self) -> None:
        self.keys = _usual_keys()

    def _keep(self, command: str, keys: list[str]) -> None:
        if COMMANDS[command].essential and not keys:
            only = self.keys[command][0]
            raise BindingError(
                f'{only} is the only key for "{COMMANDS[command].title}", which the menus need.'
            )
        self.keys[command] = keys

    def _owner(self, key: str | None) -> str | None:
        return next((name for name, keys in self.keys.items() if key in keys), None)


def _spelled(name: str) -> str:
    if spelled := name_of_key(key_named(name) or 0):
        return spelled
    raise BindingError(f'there is no key called "{name[:20]}"')
