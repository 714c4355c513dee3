"""Where a skirmish's board comes from: the generator, or a folder of maps."""

import os
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from game.battle.scenario import fresh_seed
from game.files import data_folder
from game.generate.factions import faction_of, factions
from game.generate.generator import generate, kinds_of, objectives_of
from game.generate.titles import tr_place
from game.level.board import Board
from game.level.names import biome_name, board_kind_name, objective_name
from game.packs.installed import installed_folders
from game.packs.listing import maps_in, maps_of_pack
from game.packs.pack_reader import manifest_of
from game.terms import Biome, Objective
from game.text import alphabetical, tr, tr_noop
from game.tiled.errors import MapError, printable
from game.tiled.read.loader import load_board
from game.tiled.read.titles import title_of
from game.ui.toolkit.menu import Button, Spinner
from game.ui.toolkit.theme import GRID

Choice = TypeVar("Choice")

ANY = tr_noop("Any")
LOCAL = tr_noop("Local")
TITLE_WIDTH = 33 * GRID


class Selection(Generic[Choice]):
    """A value that steps through a list, and round again."""

    def __init__(
        self, choices: Sequence[Choice], name: Callable[[Choice], str], first: Choice | None = None
    ) -> None:
        self.choices = choices
        self._name = name
        self.value = choices[0] if first is None else first

    def offer(self, choices: Sequence[Choice]) -> None:
        """Change the list, keeping the value if it is still there."""
        self.choices = choices
        self.value = self.value if self.value in choices else choices[0]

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

    def loader(self) -> Callable[[], Board]:
        """Return what loads the present choice, on any thread. That may raise MapError."""


class Generated:
    key = None

    def __init__(self, biome: Biome | None = None, seed: int = 1) -> None:
        self._biome = Selection(list(Biome), biome_name, first=biome)
        self._kind = Selection(kinds_of(self._biome.value), board_kind_name)
        self._seed = seed
        self._objective = Selection([ANY], _objective_name)
        self._faction = Selection([LOCAL], _faction_name)
        self._offer_what_suits()

    def _offer_what_suits(self) -> None:
        biome = self._biome.value
        self._kind.offer(kinds_of(biome))
        self._objective.offer([ANY, *objectives_of(biome, self._kind.value)])
        self._faction.offer([LOCAL, *(factions() if faction_of(biome) else ())])

    def spinners(self, changed: Callable[[], None]) -> list[Button | Spinner]:
        def change_land() -> None:
            self._offer_what_suits()
            changed()

        def reseed(seed: int) -> None:
            self._seed = max(seed, 0)
            changed()

        return [
            self._biome.spinner(tr("Biome"), change_land),
            self._kind.spinner(tr("Kind"), change_land),
            Spinner(tr("Seed"), lambda: str(self._seed), lambda by: reseed(self._seed + by)),
            Button(tr("Any seed"), lambda: reseed(fresh_seed())),
            self._objective.spinner(tr("Objective"), changed),
            self._faction.spinner(tr("Faction"), changed),
        ]

    def loader(self) -> Callable[[], Board]:
        return partial(
            generate,
            self._biome.value,
            self._kind.value,
            self._seed,
            objective=None if self._objective.value == ANY else Objective(self._objective.value),
            faction=None if self._faction.value == LOCAL else self._faction.value,
        )


def _objective_name(choice: str) -> str:
    return tr(ANY) if choice == ANY else objective_name(Objective(choice))


def _faction_name(choice: str) -> str:
    return tr(LOCAL if choice == LOCAL else factions()[choice].title)


class Maps:
    """Some maps, by title. They are looked for only when the player first turns to them."""

    def __init__(self, find: Callable[[], Iterable[Path]]) -> None:
        self._find = find

    @cached_property
    def paths(self) -> dict[str, Path]:
        return _by_title(self._find())

    @cached_property
    def title(self) -> Selection[str]:
        return Selection(list(self.paths) or [tr("None")], str)

    @property
    def key(self) -> Hashable:
        return self.paths.get(self.title.value, "")

    def spinners(self, changed: Callable[[], None]) -> list[Button | Spinner]:
        return [replace(self.title.spinner(tr("Map"), changed), value_width=TITLE_WIDTH)]

    def loader(self) -> Callable[[], Board]:
        return partial(load_board, self.paths[self.title.value]) if self.paths else _no_maps


def _no_maps() -> Board:
    where = data_folder() / "maps"
    raise MapError(
        tr("Put your .tmx maps in {where}, or drop one on this window to play it at once.", where=where)
    )


def _by_title(paths: Iterable[Path]) -> dict[str, Path]:
    """Maps of the same title are told apart by as much of their paths as that takes."""
    namesakes = defaultdict(list)
    for path in paths:
        namesakes[tr_place(title_of(path))].append(path)
    titled = {}
    for title, group in namesakes.items():
        shared = os.path.commonpath(group)
        for path in group:
            file = printable(path.relative_to(shared).as_posix())
            titled[tr("{title} ({file})", title=title, file=file) if len(group) > 1 else title] = path
    return {title: titled[title] for title in sorted(titled, key=alphabetical)}


def own_maps() -> list[Path]:
    """Return the maps in the player's folder, at any depth."""
    return maps_in(data_folder() / "maps", follow_links=True)


def pack_maps() -> list[Path]:
    """Return the maps of the installed packs that have no campaign."""
    folders = [each for each in installed_folders() if (manifest := manifest_of(each)) and not manifest.start]
    return [path for folder in folders for path in maps_of_pack(folder)]
