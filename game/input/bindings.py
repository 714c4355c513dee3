"""What the keyboard's bindings and the gamepad's have in common: each key has one meaning."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import ClassVar, NamedTuple

from game.input.intents import Intent, Slot
from game.text import tr, trn

Table = dict[str, list[str]]
"""Each command's keys. A gamepad's buttons count as keys."""

LONGEST_QUOTE = 20


def plain_name(written: str) -> str:
    """Spell a name from the settings file as the game does, whatever its case, spaces and hyphens."""
    return "_".join(written.casefold().replace("-", " ").split())


class Command(NamedTuple):
    title: str
    """Untranslated: show `shown_title`."""
    intent: Intent
    keys: tuple[str, ...]
    essential: bool = False
    """The menus cannot be worked without it, so it always has a key."""

    @property
    def shown_title(self) -> str:
        return (
            tr(self.title, number=self.intent.index + 1) if isinstance(self.intent, Slot) else tr(self.title)
        )


class BindingError(ValueError):
    """Says, in words for the player, why keys cannot be bound so."""


@dataclass
class BindingTable(ABC):
    commands: ClassVar[Mapping[str, Command]]
    most_keys: ClassVar[int]

    chosen: Table = field(default_factory=dict)
    """As the settings file holds it. It is empty until the player changes a key."""
    keys: Table = field(init=False)
    """Those in force. No key is listed twice, and the first is the one that is shown."""

    def __post_init__(self) -> None:
        self._apply()

    @abstractmethod
    def label(self, key: str) -> str:
        """Return what the player reads for a key."""

    @abstractmethod
    def _canonical(self, name: str) -> str:
        """Return the stored form of a name that a person typed. Raises BindingError."""

    def _key_called(self, name: str) -> str:
        return name

    def _stored_name(self, key: str) -> str:
        return key

    def _usual_keys(self, command: str) -> Sequence[str]:
        return self.commands[command].keys

    def load(self, stored: Mapping[str, Sequence[str]]) -> list[str]:
        """Take all that can be used of a settings file's table, and say what is wrong with the rest."""
        self.chosen = {}
        faults = [fault for command, names in stored.items() for fault in self._load_command(command, names)]
        self._apply()
        while lost := [
            name for name, each in self.commands.items() if each.essential and not self.keys[name]
        ]:
            faults.append(tr('"{name}" has no key, and the menus need it', name=lost[0]))
            usual = set(self.commands[lost[0]].keys)
            self.chosen.pop(lost[0], None)
            self._apply()
            if not self.keys[lost[0]]:
                self.chosen = {
                    name: keys for name, keys in self.chosen.items() if usual.isdisjoint(self.keys[name])
                }
                self._apply()
        return faults

    def intent_for(self, key: str | None) -> Intent | None:
        owner = self._owner(key)
        return self.commands[owner].intent if owner else None

    def first_key(self, intent: Intent) -> str:
        """Return nothing if it has none."""
        listed = (keys for name, keys in self.keys.items() if keys and self.commands[name].intent == intent)
        return next(listed, [""])[0]

    def bind(self, command: str, place: int, key: str) -> str | None:
        """Put a key in one of a command's places, and return the other command that it was taken from.

        That one gets the replaced key in exchange if it would be left with none.
        """
        mine, owner = self.keys[command], self._owner(key)
        replaced = mine[place : place + 1]
        if owner != command:
            if owner:
                self._set_keys(owner, [each for each in self.keys[owner] if each != key] or replaced)
            mine[place : place + 1] = [key]
        elif replaced:
            mine[mine.index(key)], mine[place] = replaced[0], key
        self._remember()
        return None if owner == command else owner

    def unbind(self, command: str, place: int) -> None:
        self._set_keys(command, self.keys[command][:place] + self.keys[command][place + 1 :])
        self._remember()

    def reset(self) -> None:
        self.chosen = {}
        self._apply()

    def _load_command(self, written: str, names: Sequence[str]) -> Iterator[str]:
        command = plain_name(written)
        if command not in self.commands:
            [nearest] = get_close_matches(command[:LONGEST_QUOTE], self.commands, n=1, cutoff=0)
            yield tr(
                'there is no command called "{name}". The nearest is "{nearest}"',
                name=written[:LONGEST_QUOTE],
                nearest=nearest,
            )
            return
        keys: list[str] = []
        for name in names[: self.most_keys]:
            try:
                keys += {self._free_key(name)} - set(keys)
            except BindingError as error:
                yield str(error)
        if len(names) > self.most_keys:
            yield trn(
                '"{name}" has more than {count} key',
                '"{name}" has more than {count} keys',
                self.most_keys,
                name=command,
            )
        # An empty list means no key, but a list of mistakes does not.
        if keys or not names:
            self.chosen[command] = keys

    def _free_key(self, name: str) -> str:
        key = self._canonical(name)
        if any(key in keys for keys in self.chosen.values()):
            raise BindingError(tr("the key {key} is bound twice", key=key))
        return key

    def _apply(self) -> None:
        """A command that is not chosen keeps those of its usual keys that are free."""
        owners: dict[str, str] = {}
        for command, names in self.chosen.items():
            for name in names:
                key = self._key_called(name)
                # Two names can mean one key, as Ц and W do on a Russian keyboard. What it types comes first.
                if key not in owners or key != name:
                    owners[key] = command
        self.keys = {
            command: [key for key in self._wanted(command) if owners.get(key, command) == command]
            for command in self.commands
        }

    def _wanted(self, command: str) -> Sequence[str]:
        if command not in self.chosen:
            return self._usual_keys(command)
        return list(dict.fromkeys(map(self._key_called, self.chosen[command])))

    def _remember(self) -> None:
        self.chosen = {command: list(map(self._stored_name, keys)) for command, keys in self.keys.items()}

    def _set_keys(self, command: str, keys: list[str]) -> None:
        if self.commands[command].essential and self.keys[command] and not keys:
            raise BindingError(
                tr(
                    '{key} is the only key for "{command}", which the menus need.',
                    key=self.label(self.keys[command][0]),
                    command=self.commands[command].shown_title,
                )
            )
        self.keys[command] = keys

    def _owner(self, key: str | None) -> str | None:
        return next((name for name, keys in self.keys.items() if key in keys), None)
