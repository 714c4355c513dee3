"""A campaign as a save holds it. The running type checks that its parts agree."""

import os
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from game.ai.difficulty import Difficulty
from game.campaign.party.state import LARGEST_SEED, Ending, Member
from game.campaign.story.state import Campaign, Fought, Link
from game.content.library import Content, Pack
from game.level.grid import Tile
from game.saves.records.battle import SavedPack, load_content, save_layer
from game.saves.records.party import DifficultyName, OutcomeName, SavedMember
from game.saves.records.units import Count, Record
from game.terms import Biome, RulesName, Side
from game.text import tr

# Relative, and with no way up, so that it stays inside its pack.
MapPath = Annotated[str, Meta(pattern=r"\A(?![/\\]|(.*/)?\.\.(/|\Z)|[A-Za-z]:)[^\x00]*\Z")]


class SavedSource(Record, frozen=True):
    """Which pack a campaign is from, and where that was."""

    title: str
    author: str
    folder: bytes
    """As the system spells it, which need not be text."""

    def __post_init__(self) -> None:
        if b"\0" in self.folder:
            raise ValueError(tr("its pack's folder is not a path"))

    @classmethod
    def of(cls, campaign: Campaign) -> "SavedSource":
        return cls(campaign.pack.title, campaign.pack.author, os.fsencode(campaign.folder))

    @property
    def path(self) -> Path:
        # Windows refuses what another system allowed, and the pack is then found by its title.
        return Path(self.folder.decode(errors="replace") if os.name == "nt" else os.fsdecode(self.folder))


class SavedLink(Record, frozen=True):
    key: Literal["start", "next", "next_if_lost", "trigger"]
    text: str
    origin: MapPath = ""


class SavedFought(Record, frozen=True):
    title: str
    biome: Biome
    outcome: OutcomeName
    rounds: int
    kills: int


class SavedCampaign(Record, frozen=True):
    source: SavedSource
    content: dict[RulesName, Annotated[tuple[SavedPack, ...], Meta(max_length=64)]]
    """The author's layers alone. The battles to come are fought with the game's own content as it is then."""
    rules: RulesName
    difficulty: DifficultyName
    seed: Annotated[int, Meta(ge=0, le=LARGEST_SEED)]
    members: tuple[SavedMember, ...]
    supplies: Count
    stash: tuple[str, ...]
    ahead: SavedLink
    battles: tuple[SavedFought, ...]
    fighting: MapPath | None
    places: dict[str, Tile]
    retries: Count
    strength: Count
    won: bool


def save_campaign(campaign: Campaign) -> SavedCampaign:
    return SavedCampaign(
        source=SavedSource.of(campaign),
        content={
            rules: tuple(save_layer(layer, _looks(campaign, content)) for layer in content.layers[1:])
            for rules, content in campaign.pack.content.items()
        },
        rules=campaign.rules,
        difficulty=campaign.difficulty.value,  # type: ignore[arg-type]
        seed=campaign.seed,
        members=msgspec.convert(msgspec.to_builtins(campaign.members), tuple[SavedMember, ...]),
        supplies=campaign.supplies,
        stash=campaign.stash,
        ahead=SavedLink(campaign.ahead.key, campaign.ahead.text, campaign.ahead.origin),
        battles=msgspec.convert(msgspec.to_builtins(campaign.battles), tuple[SavedFought, ...]),
        fighting=campaign.fighting,
        places=dict(campaign.places),
        retries=campaign.retries,
        strength=campaign.strength,
        won=campaign.over,
    )


def _looks(campaign: Campaign, content: Content) -> set[str]:
    types = (
        each.type if each.type in content.units else content.defaults[Side.PLAYER][each.role][0]
        for each in campaign.members
    )
    profiles = (content.units[name or ""][Side.PLAYER] for name in types)
    return {look for profile in profiles for look in (profile.look, profile.portrait) if look}


def load_campaign(saved: SavedCampaign) -> Campaign:
    """Raises ValueError unless its parts agree with each other."""
    content = {rules: load_content(rules, layers) for rules, layers in saved.content.items()}
    return Campaign(
        rules=saved.rules,
        difficulty=Difficulty(saved.difficulty),
        seed=saved.seed,
        members=msgspec.convert(saved.members, tuple[Member, ...], from_attributes=True),
        supplies=saved.supplies,
        stash=saved.stash,
        ending=Ending.WON if saved.won else None,
        pack=Pack(saved.source.title, content, author=saved.source.author),
        folder=saved.source.path,
        ahead=Link(saved.ahead.key, saved.ahead.text, saved.ahead.origin),
        battles=msgspec.convert(saved.battles, tuple[Fought, ...], from_attributes=True),
        fighting=saved.fighting,
        places=saved.places,
        retries=saved.retries,
        strength=saved.strength,
    )
