"""A campaign's state. It holds its pack's content, so that the party needs no file until it marches."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from msgspec import Struct

from game.campaign.party.state import Count, Result, Run
from game.content.library import Pack
from game.generate.titles import tr_place
from game.level.grid import Tile
from game.rules.registry import ruleset
from game.rules.ruleset import Ruleset
from game.terms import Biome, RulesName
from game.text import tr


class Link(Struct, frozen=True):
    """The way to the next map. It is followed only when the party marches, as the pack may be away."""

    key: Literal["start", "next", "next_if_lost", "trigger"]
    text: str
    origin: str = ""
    """The map that it is on, from the pack's folder."""


class Fought(Result, frozen=True, kw_only=True):
    title: str
    biome: Biome


class Campaign(Run, frozen=True, kw_only=True):
    pack: Pack
    folder: Path
    """Where the pack was last found."""
    ahead: Link
    battles: tuple[Fought, ...] = ()
    fighting: str | None = None
    """The map of a battle that has begun and has not been counted, from the pack's folder."""
    places: Mapping[str, Tile] = {}
    """Where the player has put the party for the battle ahead."""
    retries: Count = 0
    strength: Count = 0
    """The most members that the party has had at one time."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.over and (self.fighting is not None or not self.battles):
            raise ValueError(tr("the campaign is over too soon"))

    @property
    def leg(self) -> int:
        return len(self.battles)

    def title_of(self, leg: int) -> str:
        return tr_place(self.battles[leg].title) if leg < self.leg else ""

    def ruleset_called(self, name: RulesName) -> Ruleset:
        return ruleset(name, self.pack)
