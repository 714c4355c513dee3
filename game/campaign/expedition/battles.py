"""Sets out the battle at a stop: its board, the party as it stands, and the enemy."""

from dataclasses import replace
from math import ceil
from typing import NamedTuple

from msgspec import structs

from game.campaign.expedition.party import promoted, unit_of
from game.campaign.expedition.state import Expedition, Outcome, Stop
from game.generate.briefings import briefing_for
from game.generate.errors import GenerateError
from game.generate.forces import place_squad, post_enemies
from game.generate.generator import generate
from game.generate.rng import Rng
from game.level.board import Board, Spawn
from game.rules.model.units import Unit
from game.rules.objectives import HOLD_ROUNDS
from game.rules.registry import ruleset
from game.terms import BoardKind, Objective, RulesName, Side
from game.text import tr, trn

GROUP = 3
BOARDS_TRIED = 20


class Battle(NamedTuple):
    board: Board
    units: list[Unit]
    seed: int


def board_of(stop: Stop, attempt: int = 0) -> Board:
    """Return a stop's ground, with the generator's own forces on it."""
    board = generate(stop.biome, stop.kind, stop.seed + attempt)
    if _is_beacon(stop):
        board = replace(board, objective=Objective.HOLD, goal=board.summit, exit=frozenset())
    return replace(board, title=stop.title)


def _is_beacon(stop: Stop) -> bool:
    return stop.kind is BoardKind.BIG and stop.objective is Objective.HOLD


def _briefing(stop: Stop, board: Board, rules: RulesName) -> str:
    if not _is_beacon(stop):
        return briefing_for(board, rules)
    return trn(
        "This is the end of the road. Take the top, and keep the enemy off it for {count} round, while "
        "the beacon catches.",
        "This is the end of the road. Take the top, and keep the enemy off it for {count} rounds, "
        "while the beacon catches.",
        HOLD_ROUNDS,
    )


def foes_at(expedition: Expedition, stop: Stop) -> int:
    """One enemy from each battle that was not won follows the party to the last."""
    unwon = sum(
        result.outcome is not Outcome.WON for result in expedition.battles[: len(expedition.road) - 1]
    )
    return stop.foes + (0 if stop.onward else unwon)


def battle_of(expedition: Expedition) -> Battle:
    """Return the battle that the party has marched to."""
    assert expedition.fighting is not None
    stop = expedition.road[expedition.leg][expedition.fighting]
    rules, rng = ruleset(expedition.rules), Rng(f"forces {stop.seed}")
    board, squad, posted = _deployed(stop, rng, len(expedition.party), foes_at(expedition, stop))
    party = [
        unit_of(expedition, member, spawn.tile) for member, spawn in zip(expedition.party, squad, strict=True)
    ]
    enemies = rules.recruit(posted)
    for index in rng.shuffled(range(len(enemies)))[: stop.veterans]:
        veteran = promoted(enemies[index], [rng.pick(list(rules.promotions(enemies[index])))])
        enemies[index] = _retitled(veteran)
    board = replace(board, spawns=(), rules=rules.name, briefing=_briefing(stop, board, rules.name))
    return Battle(board, [*party, *enemies], stop.seed)


def _deployed(stop: Stop, rng: Rng, size: int, foes: int) -> tuple[Board, list[Spawn], list[Spawn]]:
    for attempt in range(BOARDS_TRIED):
        try:
            board = board_of(stop, attempt)
            starts = [spawn.tile for spawn in board.spawns if spawn.side is Side.PLAYER]
            stands = [spawn.tile for spawn in board.spawns if spawn.side is Side.ENEMY]
            squad = place_squad(board, rng, starts[len(starts) // 2], size)
            groups = max(2, ceil(foes / GROUP))
            posts = [stands[group * len(stands) // groups] for group in range(groups)]
            return board, squad, post_enemies(board, rng, squad, posts, foes)
        except GenerateError:
            continue
    raise GenerateError(
        trn(
            "no board at {place} has room for {count} enemy",
            "no board at {place} has room for {count} enemies",
            foes,
            place=stop.title,
        )
    )


def _retitled(unit: Unit) -> Unit:
    title = tr("Veteran {title}", title=tr(unit.profile.title))
    return structs.replace(unit, profile=structs.replace(unit.profile, title=title))
