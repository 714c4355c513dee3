"""Sets out the battle at a stop: its board, the party as it stands, and the enemy."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from game.campaign.expedition.party import FIRST_PARTY, captive_at
from game.campaign.expedition.staging.enemies import recast
from game.campaign.expedition.staging.side_goals import with_side_goal
from game.campaign.expedition.state import BattleStop, Expedition, SideGoal
from game.campaign.expedition.tables.regions import Region, region_of
from game.campaign.expedition.tables.road import road_plan
from game.campaign.party.members import NAMES, spawn_of, unit_of
from game.campaign.party.state import Outcome
from game.generate.briefings import Line, briefing_against, briefing_for
from game.generate.encounter.roster import UNPLACED, default_types, numbered
from game.generate.errors import GenerateError
from game.generate.factions import faction_of
from game.generate.generator import generate, objectives_of
from game.generate.rng import Rng
from game.level.board import Board
from game.level.names import VETERAN
from game.level.objects import Spawn
from game.rules.builds import next_promotions, outfitted
from game.rules.model.units import Unit
from game.rules.objectives import rounds_needed
from game.rules.ruleset import Ruleset
from game.terms import Biome, Role, Side
from game.text import sentences, trn

BOARDS_TRIED = 20


class Battle(NamedTuple):
    board: Board
    units: list[Unit]
    seed: int


def board_of(
    stop: BattleStop, region: Region | None, party: Sequence[Role] = FIRST_PARTY, foes: int | None = None
) -> Board:
    """Return a stop's board, with places for a party and with its enemies.

    A road from version 1 has no region, and its boards are the generator's usual ones.
    """
    plan, size, mission, faction = road_plan(), None, None, None
    if region and stop.biome is Biome.DUNGEON:
        size = plan.dungeon_size
    elif region:
        size, mission, faction = (
            plan.sizes[stop.kind],
            plan.mission(stop.kind, stop.objective),
            region.squad.enemy,
        )
    # A save may hold an objective that this kind of board no longer has.
    suited = objectives_of(stop.biome, stop.kind)
    objective = stop.objective if mission or stop.objective in suited else suited[0]
    squad, foes = default_types(party), foes or stop.foes
    for seed in range(stop.seed, stop.seed + BOARDS_TRIED):
        with suppress(GenerateError):
            board = generate(
                stop.biome, stop.kind, seed, size, objective, faction, squad, foes=foes, mission=mission
            )
            return replace(board, title=stop.title)
    raise GenerateError(
        trn(
            "no board at {place} has room for {count} enemy",
            "no board at {place} has room for {count} enemies",
            foes,
            place=stop.place,
        )
    )


def pursuers(expedition: Expedition, stop: BattleStop) -> int:
    """One enemy from each battle that was not won follows the party to the next end of a stretch."""
    legs = expedition.legs_of(stop.stretch)
    if stop not in expedition.road[legs[-1]]:
        return 0
    behind = expedition.history[max(legs[0] - 1, 0) : legs[-1]]
    return sum(
        visit.battle.outcome is not Outcome.WON for visit in behind if visit.battle and not visit.relieved
    )


def foes_at(expedition: Expedition, stop: BattleStop) -> int:
    is_next = not expedition.over and stop in expedition.road[expedition.leg]
    return max(1, stop.foes + pursuers(expedition, stop) + expedition.extra_foes * is_next)


def veteran_traits(expedition: Expedition) -> tuple[str, ...]:
    """A road from version 1 keeps the veterans that it had."""
    return road_plan().veteran_traits[expedition.rules] if expedition.regions else ()


def battle_of(expedition: Expedition) -> Battle:
    """Return the battle that the party has marched to."""
    stop, visit, rules = expedition.here, expedition.visiting, expedition.ruleset
    assert isinstance(stop, BattleStop)
    assert visit is not None
    region = region_of(expedition, stop.stretch)
    board = board_of(stop, region, [member.role for member in expedition.party], foes_at(expedition, stop))
    captive = captive_at(expedition) if stop.side_goal is SideGoal.CAPTIVE else None
    taken = {member.name for member in (*expedition.members, captive) if member}
    board = _with_strangers_named(board, stop, taken)
    squad = [spawn for spawn in board.spawns if spawn.side is Side.PLAYER]
    party = [
        unit_of(expedition, member, spawn.tile)
        for member, spawn in zip(expedition.party, squad, strict=False)
    ]
    # The party has its starting items already.
    no_items = dict.fromkeys(rules.content.starting_items, False)
    party += rules.recruit([replace(spawn, items=no_items) for spawn in squad if spawn.target])
    if region:
        board = recast(board, expedition, region, stop, taken | {unit.name for unit in party})
    posted = [spawn for spawn in board.spawns if spawn.side is Side.ENEMY]
    enemies = _with_veterans(rules, stop, posted, veteran_traits(expedition))
    board = replace(board, briefing=_briefing(expedition, stop, board))
    if stop.side_goal:
        held = spawn_of(captive, UNPLACED) if captive else None
        board = with_side_goal(board, rules, stop.side_goal, held)
    # A battle that is fought again has other dice.
    seed = stop.seed + visit.retries
    return Battle(replace(board, spawns=(), rules=rules.name), [*party, *enemies], seed)


def _with_strangers_named(board: Board, stop: BattleStop, taken: Collection[str]) -> Board:
    """Give a name of their own to the one to be escorted, and to any enemy that has a member's."""
    names = (name for name in numbered(Rng(f"strangers {stop.seed}").shuffled(NAMES)) if name not in taken)

    def named(spawn: Spawn) -> Spawn:
        renamed = spawn.target if spawn.side is Side.PLAYER else spawn.name in taken
        return replace(spawn, name=next(names)) if renamed else spawn

    return replace(board, spawns=tuple(map(named, board.spawns)))


def _with_veterans(
    rules: Ruleset, stop: BattleStop, posted: Sequence[Spawn], traits: Sequence[str]
) -> list[Unit]:
    rng, enemies = Rng(f"forces {stop.seed}"), rules.recruit(posted)
    ordinary = [index for index, unit in enumerate(enemies) if not unit.profile.boss]
    for index in rng.shuffled(ordinary)[: stop.veterans]:
        unit = enemies[index]
        promotions = rng.shuffled(next_promotions(rules, unit) or rules.promotions(unit))
        unit = outfitted(rules, unit, promotions[:1], traits)
        title = VETERAN + unit.profile.title
        enemies[index] = structs.replace(unit, profile=structs.replace(unit.profile, title=title))
    return enemies


def _briefing(expedition: Expedition, stop: BattleStop, board: Board) -> str:
    if region := region_of(expedition, stop.stretch):
        task = briefing_against(board, region.enemy(expedition.rules).people)
        if stop.boss:
            name = next(spawn.name for spawn in board.spawns if spawn.target)
            title = expedition.ruleset.content.units[region.boss(expedition.rules)][Side.ENEMY].title
            task = sentences(Line.LAIR.english(name=name, title=title), task)
        return task if stop.onward else sentences(task, Line.BEACON.english())
    if stop.onward:
        return briefing_for(board, expedition.rules, faction_of(stop.biome))
    return Line.END_OF_THE_ROAD.english(count=rounds_needed(board))
