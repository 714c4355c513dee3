"""Reads starting_parties.toml: who may set out, and after how many wins."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec

from game.terms import RulesName


class StartingParty(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The fields are explained in starting_parties.toml. Give its text to `tr` to show it."""

    id: str
    title: str
    blurb: str
    wins: int
    squad: tuple[str, ...]
    dungeon: tuple[str, ...]
    supplies: int = 0

    def types(self, rules: RulesName) -> tuple[str, ...]:
        return self.squad if rules is RulesName.SQUAD else self.dungeon


@cache
def starting_parties() -> Mapping[str, StartingParty]:
    tables = msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes())
    return {name: msgspec.convert({"id": name, **table}, StartingParty) for name, table in tables.items()}


def starting_party(name: str) -> StartingParty:
    """An expedition from version 1 names none, and had the usual one."""
    return starting_parties().get(name) or next(iter(starting_parties().values()))


def parties_open(wins: int) -> list[StartingParty]:
    """Return the parties that a player who has won so many expeditions may choose."""
    return [party for party in starting_parties().values() if party.wins <= wins]
