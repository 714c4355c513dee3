"""The enemy's factions: who they are, where they live and how they group their units."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec

from game.terms import Biome, LandmarkKind


class Faction(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The fields are explained at the top of factions.toml. Give its text to `tr` to show it."""

    id: str
    title: str
    blurb: str
    people: str
    biomes: tuple[Biome, ...]
    groups: tuple[tuple[str, ...], ...]
    siege: tuple[str, ...]
    hunters: tuple[str, ...]
    bosses: Mapping[LandmarkKind, str]
    names: tuple[str, ...]


@cache
def factions() -> Mapping[str, Faction]:
    tables = msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes())
    return {name: msgspec.convert({"id": name, **table}, Faction) for name, table in tables.items()}


def faction_of(biome: Biome) -> Faction | None:
    """Return the faction that is at home in a biome. The dungeon has none."""
    return next((faction for faction in factions().values() if biome in faction.biomes), None)


def boss_of(landmark: LandmarkKind) -> str | None:
    return next((each.bosses[landmark] for each in factions().values() if landmark in each.bosses), None)
