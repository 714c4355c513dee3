"""What a difficulty does to the enemy's numbers. Its dice and its knowledge are never touched."""

from msgspec.structs import replace

from game.ai.difficulty import Difficulty
from game.rules.model.units import Unit
from game.terms import Side

ENEMY_HEALTH = {Difficulty.EASY: 0.8, Difficulty.HARD: 1.2}


def handicapped(unit: Unit, difficulty: Difficulty) -> Unit:
    if unit.side is not Side.ENEMY or difficulty not in ENEMY_HEALTH:
        return unit
    health, most = (
        max(1, round(each * ENEMY_HEALTH[difficulty])) for each in (unit.health, unit.profile.health)
    )
    return replace(unit, health=health, profile=replace(unit.profile, health=most))
