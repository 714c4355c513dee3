"""Reads settings.toml: how many Monsters a dungeon holds, and what they are called."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The fields are explained in settings.toml."""

    room_threat: int
    final_threat: int
    door: str
    names: tuple[str, ...]
    threat: Mapping[str, int]
    boss_threat: Mapping[str, int]


@cache
def settings() -> Settings:
    return msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=Settings)
