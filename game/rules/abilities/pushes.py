"""Pushes and pulls, and the falls and collisions that they end in."""

from collections.abc import Container
from enum import Enum, auto
from typing import NamedTuple

from game.content.dice import Amount
from game.content.effects import Pull, Push
from game.level.board import Board
from game.level.grid import Tile, distance_squared, squares_apart
from game.rules.abilities.statuses import end_stances
from game.rules.geometry.paths import squeezes
from game.rules.model.events import Collided, Gait, PropHurt, Stepped
from game.rules.model.options import Effect, Effects, Harm, Land
from game.rules.model.units import PINNED, PRONE, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Way

COLLISION = Amount.exactly(1)


class Ending(Enum):
    STOPS = auto()
    FALLS = auto()
    COLLIDES = auto()


class Course(NamedTuple):
    """Where a push or a pull takes someone."""

    path: tuple[Tile, ...]
    """The tiles entered. In a fall, the last is where they land."""
    ending: Ending
    obstacle: Tile | None = None


def away_from(source: Tile, tile: Tile) -> Tile:
    """Return the nearest of the eight directions from a source to a tile."""
    dx, dy = tile[0] - source[0], tile[1] - source[1]
    # An axis counts when its share is over tan 22.5°, which is √2 - 1. Squared, that needs only integers.
    span = (abs(dx) + abs(dy)) ** 2
    return (
        (1 if dx > 0 else -1) if dx and span > 2 * dy * dy else 0,
        (1 if dy > 0 else -1) if dy and span > 2 * dx * dx else 0,
    )


def course(
    board: Board, start: Tile, source: Tile, tiles: int, pull: bool, taken: Container[Tile] = ()
) -> Course:
    dx, dy = away_from(start, source) if pull else away_from(source, start)
    here, path = start, tuple[Tile, ...]()
    for _ in range(tiles if start != source else 0):
        there = (here[0] + dx, here[1] + dy)
        past = distance_squared(there, source) >= distance_squared(here, source)
        if pull and (squares_apart(here, source) == 1 or past):
            break
        rise = board.height(there) - board.height(here)
        if not board.standable(there) or there in taken or _is_walled_off(board, here, there):
            return Course(path, Ending.COLLIDES, there)
        here, path = there, (*path, there)
        if rise < -1 or (rise == -1 and board.way(there) is not Way.RAMP):
            return Course(path, Ending.FALLS)
    return Course(path, Ending.STOPS)


def _is_walled_off(board: Board, here: Tile, there: Tile) -> bool:
    rise = board.height(there) - board.height(here)
    return rise > 1 or (rise == 1 and board.way(here) is not Way.RAMP) or squeezes(board, here, there)


def against_footing(rules: Ruleset, unit: Unit, force: Push | Pull) -> Push | Pull:
    """Return a push or a pull with the tiles that it moves one unit, which may be none."""
    return type(force)(max(force.tiles - rules.bonuses(unit).footing, 0))


def displace(rules: Ruleset, view: View, unit: Unit, source: Tile, effect: Push | Pull) -> Effects:
    effect = against_footing(rules, unit, effect)
    if unit.tile == source or not effect.tiles:
        return ()
    board, others = view.board, {other.tile: other for other in view.units.values() if other is not unit}
    path, ending, obstacle = course(board, unit.tile, source, effect.tiles, isinstance(effect, Pull), others)
    results: list[Effect] = [*end_stances(rules, unit)]
    for origin, tile in zip((unit.tile, *path), path, strict=False):
        falls = ending is Ending.FALLS and tile == path[-1]
        results.append(Stepped(unit.name, origin, tile, Gait.PUSHED_OFF if falls else Gait.PUSHED))
        if falls:
            results += rules.fall(unit, board.height(origin) - board.height(tile))
    if obstacle:
        cliff = _is_walled_off(board, (unit.tile, *path)[-1], obstacle)
        results += [Collided(unit.name, obstacle, cliff), Harm(unit.name, COLLISION)]
        if not cliff and obstacle in others and not others[obstacle].downed:
            results.append(Harm(others[obstacle].name, COLLISION))
        if not cliff and obstacle in board.obstacles and not view.props_at(obstacle)[0].shut:
            results.append(PropHurt(view.props_at(obstacle)[0].id, COLLISION.bonus))
    return (*results, Land(unit.name)) if path and view.props else tuple(results)


def throw_back(rules: Ruleset, view: View, unit: Unit, step: Stepped) -> Effects:
    (x, y), (from_x, from_y) = step.tile, step.origin
    if unit.tile != step.tile or view.board.height(step.tile) <= view.board.height(step.origin):
        return ()
    return displace(rules, view, unit, (2 * x - from_x, 2 * y - from_y), Push())


def step_back(rules: Ruleset, view: View, unit: Unit, source: Tile, tiles: int) -> Effects:
    """Walk straight away from a tile, as far as level ground and ramps allow. It draws no reaction."""
    if unit.downed or not unit.statuses.isdisjoint((PINNED, PRONE)) or not rules.move_of(unit):
        return ()
    taken = [each.tile for each in view.units.values()]
    path, ending, _ = course(view.board, unit.tile, source, tiles, False, taken)
    path = path[:-1] if ending is Ending.FALLS else path
    steps = (Stepped(unit.name, *ends, Gait.WALK) for ends in zip((unit.tile, *path), path, strict=False))
    return (*steps, Land(unit.name, forced=False)) if path else ()
