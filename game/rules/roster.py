"""Turns a map's spawns into units, by a ruleset's roster file."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.level.board import Spawn
from game.rules.model.units import Meter, Profile, Unit
from game.terms import Role, Side

Roster = dict[Side, dict[Role, Profile]]


@cache
def read_roster(path: Path) -> Roster:
    return msgspec.toml.decode(path.read_bytes(), type=Roster)


def enlist(roster: Roster, spawn: Spawn) -> Unit:
    profile = replace(roster[spawn.side][spawn.role], **spawn.overrides)
    meters = {Meter.RESERVE: profile.power}
    return Unit(spawn.name, spawn.side, spawn.role, profile, spawn.tile, profile.health, meters=meters)
