"""Where a skirmish's board comes from: the generator, or a folder of maps."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from game.battle.scenario import fresh_seed
from game.files import data_folder
from game.generate.generator import generate, kinds_of
from game.level.board import Board
from game.level.names import biome_name, board_kind_name
from game.terms import Biome
from game.text import tr
from game.tiled.errors import MapError, printable
from game.tiled.read.loader import load_board
from game.ui.toolkit.menu import Button, Spinner

Choice = TypeVar("Choice", bound=str)


class Selection(Generic[Choice]):
    """A value that steps through a list, and round again."""

    def __init__(
        self, choices: Sequence[Choice], name: Callable[[Choice], str], first: Choice | None = None
    ) -> None:
        self.choices = choices
        self._name = name
        self.value = choices[0] if first is None else first

    def spinner(self, label: str, changed: Callable[[], None] = lambda: None) -> Spinner:
        def turn(by: int) -> None:
            self.value = self.choices[(self.choices.index(self.value) + by) % len(self.choices)]
            changed()

        return Spinner(label, lambda: self._name(self.value), turn)


class BoardSource(Protocol):
    @property
    def key(self) -> Hashable:
        """The same for all the boards that share a chosen squad."""

    def spinners(self, changed: Callable[[], None]) -> list[Button | Spinner]: ...

    def board(self) -> Board:
        """Raises MapError."""


class Generated:
    key = None

    def __init__(self) -> None:
        self._biome = Selection(list(Biome), biome_name)
        self._kind = Selection(kinds_of(self._biome.value), board_kind_name)
        self._seed = 1

    def spinners(self, changed: Callable[[], None]) -> list[Button | Spinner]:
        def change_biome() -> None:
            self._kind.choices = kinds_of(self._biome.value)
            if self._kind.value not in self._kind.choices:
                self._kind.value = self._kind.choices[0]
            changed()

        def reseed(seed: int) -> None:
            self._seed = max(seed, 0)
            changed()

        return [
            self._biome.spinner(tr("Biome"), change_biome),
            self._kind.spinner(tr("Kind"), changed),
            Spinner(tr("Seed"), lambda: str(self._seed), lambda by: reseed(self._seed + by)),
            Button(tr("Any seed"), lambda: reseed(fresh_seed())),
        ]

    def board(self) -> Board:
        return generate(self._biome.value, self._kind.value, self._seed)


class Maps:
    def __init__(self, paths: Mapping[str, Path]) -> None:
        self._paths = paths
        self._name = Selection(list(paths) or [""], _file_name)

    @property
    def key(self) -> Hashable:
        return self._paths.get(self._name.value, "")

    def spinners(self, changed: Callable[[], None]) -> list[Button | Spinner]:
        return [self._name.spinner(tr("Map"), changed)]

    def board(self) -> Board:
        if not self._paths:
            where = data_folder() / "maps"
            raise MapError(
                tr(
                    "Put your .tmx maps in {where}, or drop one on this window to play it at once.",
                    where=where,
                )
            )
        return load_board(self._paths[self._name.value])


def _file_name(name: str) -> str:
    """Maps are listed by their files' names, which are the same in every language."""
    return name.replace("_", " ").capitalize() or tr("None")


def own_maps() -> dict[str, Path]:
    """Return the maps in the player's folder, and in each Tiled project directly inside it."""
    folder = data_folder() / "maps"
    paths = sorted([*folder.glob("*.tmx"), *folder.glob("*/*.tmx")])
    return {printable(path.relative_to(folder).with_suffix("").as_posix()): path for path in paths}
