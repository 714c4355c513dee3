"""Choosing the types of the player's units before a battle."""

from collections.abc import Mapping
from dataclasses import replace

from game.content.units import Profile
from game.level.board import Board
from game.level.objects import Spawn
from game.rules.default_forces import with_default_forces
from game.rules.model.units import Unit
from game.rules.ruleset import Ruleset
from game.terms import Side


def player_types(rules: Ruleset) -> list[Profile]:
    """Return the types that a squad may be made of."""
    profiles = (by_side[Side.PLAYER] for by_side in rules.content.units.values())
    return [profile for profile in profiles if profile.downs]


def with_both_sides(board: Board, rules: Ruleset) -> Board:
    """Return the board with its default forces as spawns, which can then be changed like any others."""
    spawns = with_default_forces(board, rules)
    return board if spawns == board.spawns else replace(board, spawns=spawns)


def squad_of(board: Board, rules: Ruleset) -> list[Unit]:
    """Return the player's units whose types may be chosen: all but those to be escorted."""
    party = rules.recruit([spawn for spawn in board.spawns if spawn.side is Side.PLAYER])
    return [unit for unit in party if not unit.target]


def with_squad(board: Board, rules: Ruleset, chosen: Mapping[int, str]) -> Board:
    """Return the board with other types in some slots, which count along `squad_of`.

    A unit keeps its name, its tile, its items and any numbers that the map gives it.
    """
    if not chosen:
        return board
    party = [spawn for spawn in board.spawns if spawn.side is Side.PLAYER]
    # Default types are dealt in turn, so all are written down, or choosing one could change the next.
    types = {unit.name: unit.type for unit in rules.recruit(party)}
    types |= {unit.name: chosen[slot] for slot, unit in enumerate(squad_of(board, rules)) if slot in chosen}

    def retyped(spawn: Spawn) -> Spawn:
        profile = rules.content.units[types[spawn.name]][Side.PLAYER]
        return replace(spawn, type=profile.type, role=profile.role)

    return replace(
        board, spawns=tuple(retyped(each) if each.name in types else each for each in board.spawns)
    )
