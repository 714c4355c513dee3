"""Sets out the battle at a stop: its board, the party as it stands, and the enemy."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from game.campaign.expedition.party import FIRST_PARTY
from game.campaign.expedition.state import BattleStop, Expedition
from game.campaign.party.members import unit_of
from game.campaign.party.state import Outcome
from game.generate.briefings import briefing_for
from game.generate.encounter.roster import default_types
from game.generate.errors import GenerateError
from game.generate.factions import faction_of
from game.generate.generator import generate, objectives_of
from game.generate.rng import Rng
from game.level.board import Board
from game.rules.builds import outfitted
from game.rules.model.units import Unit
from game.rules.objectives import rounds_needed
from game.rules.registry import ruleset
from game.terms import BoardKind, Objective, Role, RulesName, Side
from game.text import tr, trn

BOARDS_TRIED = 20


class Battle(NamedTuple):
    board: Board
    units: list[Unit]
    seed: int


def board_of(stop: BattleStop, party: Sequence[Role] = FIRST_PARTY, foes: int | None = None) -> Board:
    """Return a stop's board, with places for a party and with its enemies."""
    # A save may hold an objective that this kind of board no longer has.
    suited = objectives_of(stop.biome, stop.kind)
    objective = stop.objective if stop.objective in suited else suited[0]
    squad, foes = default_types(party), foes or stop.foes
    for seed in range(stop.seed, stop.seed + BOARDS_TRIED):
        with suppress(GenerateError):
            board = generate(stop.biome, stop.kind, seed, objective=objective, squad=squad, foes=foes)
            return replace(board, title=stop.title)
    raise GenerateError(
        trn(
            "no board at {place} has room for {count} enemy",
            "no board at {place} has room for {count} enemies",
            foes,
            place=stop.title,
        )
    )


def _is_beacon(stop: BattleStop) -> bool:
    return stop.kind is BoardKind.BIG and stop.objective is Objective.HOLD


def _briefing(stop: BattleStop, board: Board, rules: RulesName) -> str:
    if not _is_beacon(stop):
        return briefing_for(board, rules, faction_of(stop.biome))
    return trn(
        "This is the end of the road. Take the top, and keep the enemy off it for {count} round, while "
        "the beacon catches.",
        "This is the end of the road. Take the top, and keep the enemy off it for {count} rounds, "
        "while the beacon catches.",
        rounds_needed(board),
    )


def foes_at(expedition: Expedition, stop: BattleStop) -> int:
    """One enemy from each battle that was not won follows the party to the last."""
    unwon = sum(
        result.outcome is not Outcome.WON for result in expedition.battles[: len(expedition.road) - 1]
    )
    extra = (
        expedition.extra_foes if stop in expedition.road[min(expedition.leg, len(expedition.road) - 1)] else 0
    )
    return max(1, stop.foes + extra + (0 if stop.onward else unwon))


def battle_of(expedition: Expedition) -> Battle:
    """Return the battle that the party has marched to."""
    stop = expedition.here
    assert isinstance(stop, BattleStop)
    rules, rng = ruleset(expedition.rules), Rng(f"forces {stop.seed}")
    board = board_of(stop, [member.role for member in expedition.party], foes_at(expedition, stop))
    squad, posted = ([spawn for spawn in board.spawns if spawn.side is side] for side in Side)
    party = [
        unit_of(expedition, member, spawn.tile)
        for member, spawn in zip(expedition.party, squad, strict=False)
    ]
    enemies = rules.recruit(posted)
    for index in rng.shuffled(range(len(enemies)))[: stop.veterans]:
        veteran = outfitted(rules, enemies[index], [rng.pick(list(rules.promotions(enemies[index])))])
        enemies[index] = _retitled(veteran)
    board = replace(board, spawns=(), rules=rules.name, briefing=_briefing(stop, board, rules.name))
    return Battle(board, [*party, *enemies], stop.seed)


def _retitled(unit: Unit) -> Unit:
    title = tr("Veteran {title}", title=tr(unit.profile.title))
    return structs.replace(unit, profile=structs.replace(unit.profile, title=title))
