"""What a difficulty does to the enemy's numbers. Its dice and its knowledge are never touched."""

from dataclasses import replace

from game.ai.difficulty import Difficulty
from game.level.board import Board
from game.level.terms import Side
from game.rules.muster import muster
from game.rules.ruleset import Ruleset

ENEMY_HEALTH = {Difficulty.EASY: 0.8, Difficulty.HARD: 1.2}


def handicapped(board: Board, rules: Ruleset, difficulty: Difficulty) -> Board:
    if difficulty not in ENEMY_HEALTH:
        return board
    spawns = muster(board, rules)
    healths = [max(1, round(unit.health * ENEMY_HEALTH[difficulty])) for unit in rules.recruit(spawns)]
    scaled = (
        replace(spawn, overrides={**spawn.overrides, "health": health}) if spawn.side is Side.ENEMY else spawn
        for spawn, health in zip(spawns, healths, strict=True)
    )
    return replace(board, spawns=tuple(scaled))
