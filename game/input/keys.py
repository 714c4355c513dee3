"""Key bindings: the commands that can be bound, and their keys."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.input.intents import Intent, Nudge, Pan, Signal, Slot, Zoom
from game.input.key_names import key_label, key_named, name_of_key
from game.text import tr, tr_noop, trc, trn

MOST_KEYS = 3
SLOTS = 10
ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}


class Command(NamedTuple):
    title: str
    """Untranslated: show it with `command_title`."""
    intent: Intent
    keys: tuple[str, ...]
    essential: bool = False
    """The menus cannot be worked without it, so it always has a key."""


# Settings files hold the names on the left, so none may change.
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
_COMMAND_FOR: Mapping[Intent, str] = {command.intent: name for name, command in COMMANDS.items()}


class BindingError(ValueError):
    """Says, in words for the player, why keys cannot be bound so."""


def command_title(name: str) -> str:
    title, intent = COMMANDS[name].title, COMMANDS[name].intent
    return tr(title, number=intent.index + 1) if isinstance(intent, Slot) else tr(title)


def _default_keys() -> dict[str, list[str]]:
    return {name: list(command.keys) for name, command in COMMANDS.items()}


@dataclass
class Bindings:
    keys: dict[str, list[str]] = field(default_factory=_default_keys)
    """The names of each command's keys. No key is listed twice, and the first is the one that is shown."""

    @classmethod
    def of(cls, chosen: Mapping[str, Sequence[str]]) -> "Bindings":
        """A command that is left out keeps those of its default keys that are free."""
        keys = {name: [_canonical_name(key) for key in chosen[name]] for name in COMMANDS if name in chosen}
        taken = [key for listed in keys.values() for key in listed]
        if twice := [key for key in taken if taken.count(key) > 1]:
            raise BindingError(tr("the key {key} is bound twice", key=twice[0]))
        for name, command in COMMANDS.items():
            listed = keys.setdefault(name, [key for key in command.keys if key not in taken])
            if command.essential and not listed:
                raise BindingError(tr('"{name}" has no key, and the menus need it', name=name))
            if len(listed) > MOST_KEYS:
                raise BindingError(
                    trn(
                        '"{name}" has more than {count} key',
                        '"{name}" has more than {count} keys',
                        MOST_KEYS,
                        name=name,
                    )
                )
        return cls({name: keys[name] for name in COMMANDS})

    def intent_of(self, key: int) -> Intent | None:
        owner = self._owner(name_of_key(key))
        return COMMANDS[owner].intent if owner else None

    def name_of(self, intent: Intent) -> str:
        """Return the name on an intent's key, or nothing if it has none."""
        if intent is Signal.PREVIOUS:
            return (forward := self.name_of(Signal.NEXT)) and trc("key", "Shift+{key}", key=forward)
        wanted = Signal.BACK if intent in (Signal.CANCEL, Signal.MENU) else intent
        keys = self.keys.get(_COMMAND_FOR.get(wanted, ""))
        name = keys[0] if keys else ""
        return ARROWS.get(name) or key_label(name)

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
            self._set_keys(owner, left)
        mine[place : place + 1] = [key]
        return owner

    def unbind(self, command: str, place: int) -> None:
        self._set_keys(command, self.keys[command][:place] + self.keys[command][place + 1 :])

    def reset(self) -> None:
        self.keys = _default_keys()

    def _set_keys(self, command: str, keys: list[str]) -> None:
        if COMMANDS[command].essential and not keys:
            only = self.keys[command][0]
            raise BindingError(
                tr(
                    '{key} is the only key for "{command}", which the menus need.',
                    key=key_label(only),
                    command=command_title(command),
                )
            )
        self.keys[command] = keys

    def _owner(self, key: str | None) -> str | None:
        return next((name for name, keys in self.keys.items() if key in keys), None)


def _canonical_name(name: str) -> str:
    if canonical := name_of_key(key_named(name) or 0):
        return canonical
    raise BindingError(tr('there is no key called "{name}"', name=name[:20]))
