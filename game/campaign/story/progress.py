"""Begins a campaign, and counts each battle into it."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from game.ai.difficulty import Difficulty
from game.battle.record import BattleRecord
from game.campaign.party.battle_tally import BattleTally, party_after
from game.campaign.party.members import with_faces
from game.campaign.party.state import Ending, Member
from game.campaign.story.maps import NextMap, pack_in
from game.campaign.story.state import Campaign, Fought, Link
from game.content.links import names_itself
from game.rules.model.events import NextChosen
from game.terms import RulesName, Side
from game.text import tr
from game.tiled.errors import MapError

WIN_SUPPLIES = 4
LOSS_SUPPLIES = 2
GOLD_FOR_A_SUPPLY = 25


def begin(folder: Path, difficulty: Difficulty, seed: int) -> Campaign:
    """Raises MapError. The party is empty until its first battle is over."""
    pack = pack_in(folder)
    if not pack.start:
        raise MapError(tr("The pack has no campaign. Name its first map as start in pack.toml."))
    return Campaign(
        rules=RulesName.SQUAD,
        difficulty=difficulty,
        seed=seed,
        members=(),
        supplies=0,
        pack=pack,
        folder=folder.absolute(),
        ahead=Link("start", pack.start),
    )


def march(campaign: Campaign, ahead: NextMap) -> Campaign:
    return replace(campaign, fighting=ahead.path)


def back_at_camp(campaign: Campaign) -> Campaign:
    """Return a campaign as it was before the battle that it is fighting."""
    return replace(campaign, fighting=None, retries=campaign.retries + 1)


def conclude(campaign: Campaign, battle: BattleRecord) -> Campaign:
    """Return the campaign after its battle, or before it if that must be fought again.

    Once counted, a battle changes nothing.
    """
    if campaign.fighting is None:
        return campaign
    won, link = battle.present.winner == "player", _link(battle, campaign.fighting)
    if not (won or link):
        return back_at_camp(campaign)
    # Most defeats leave nobody standing, and the story is meant to go on.
    tally = BattleTally(battle.start.units, battle.events, spares_downed=True, board=battle.start.board)
    fought = Fought(
        title=battle.board.title,
        biome=battle.board.biome,
        outcome=tally.outcome,
        rounds=tally.round,
        kills=tally.enemies_felled,
    )
    joined = with_faces(_newcomers(campaign, battle, tally), campaign.seed, campaign.members)
    gain = WIN_SUPPLIES + tally.gold // GOLD_FOR_A_SUPPLY if won else LOSS_SUPPLIES
    after = replace(
        campaign,
        members=(*campaign.members, *joined),
        supplies=campaign.supplies + gain,
        battles=(*campaign.battles, fought),
        ahead=link or campaign.ahead,
        fighting=None,
        places={},
        strength=max(campaign.strength, len(campaign.party) + len(joined)),
        ending=None if link else Ending.WON,
    )
    return party_after(after, tally, campaign.leg)


def _link(battle: BattleRecord, origin: str) -> Link | None:
    won = battle.present.winner == "player"
    # After a loss a trigger's choice holds only if it came with the loss, and was not made on the way.
    last_order = battle.events[battle.orders[-1] if battle.orders else 0 :]
    if battle.present.next_map and (won or any(isinstance(event, NextChosen) for event in last_order)):
        # So a map with a `next_if_lost` can still have a loss that the story does not survive.
        is_retry = not won and names_itself(origin, battle.present.next_map)
        return None if is_retry else Link("trigger", battle.present.next_map, origin)
    if won:
        return Link("next", battle.board.next, origin) if battle.board.next else None
    return Link("next_if_lost", battle.board.next_if_lost, origin) if battle.board.next_if_lost else None


def _newcomers(campaign: Campaign, battle: BattleRecord, tally: BattleTally) -> Iterator[Member]:
    """Yield the map's own units that took part, but for those to escort and those that left."""
    known = {member.name for member in campaign.members} | tally.left
    for spawn in battle.board.all_spawns:
        unit = tally.unit_of(Member(spawn.name, spawn.role))
        if unit and spawn.side is Side.PLAYER and not spawn.target and spawn.name not in known:
            yield Member(
                spawn.name,
                unit.role,
                type=spawn.type or unit.type,
                overrides=dict(spawn.overrides),
                appearance=unit.profile.appearance,
                joined=campaign.leg + bool(campaign.members),
                unscripted=spawn.nameless,
            )
