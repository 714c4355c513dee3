"""Reads regions.toml: the country that a stretch crosses, and who holds it."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec

from game.campaign.expedition.state import Expedition
from game.generate.factions import Faction, factions
from game.terms import Biome, RulesName


class _Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The fields are explained in regions.toml. Give their text to `tr` to show it."""


class Horde(_Table, frozen=True):
    title: str
    people: str
    groups: tuple[tuple[str, ...], ...]
    names: tuple[str, ...]


class Holders(_Table, frozen=True):
    enemy: str
    boss: str


class Region(_Table, frozen=True):
    title: str
    biomes: tuple[tuple[Biome, ...], ...]
    squad: Holders
    dungeon: Holders

    def enemy(self, rules: RulesName) -> Faction | Horde:
        if rules is RulesName.SQUAD:
            return factions()[self.squad.enemy]
        return _tables().hordes[self.dungeon.enemy]

    def boss(self, rules: RulesName) -> str:
        return (self.squad if rules is RulesName.SQUAD else self.dungeon).boss


class _Tables(_Table, frozen=True):
    regions: Mapping[str, Region]
    hordes: Mapping[str, Horde]


@cache
def _tables() -> _Tables:
    return msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=_Tables)


def regions() -> Mapping[str, Region]:
    return _tables().regions


def region_of(expedition: Expedition, stretch: int) -> Region | None:
    """A road from version 1 has none."""
    return regions()[expedition.regions[stretch]] if expedition.regions else None
