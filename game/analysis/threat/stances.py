"""Where an enemy could attack from in its next turn, and in what state."""

from collections.abc import Hashable
from typing import NamedTuple

from msgspec.structs import replace

from game.analysis.wall_orders import fixed_moves, is_by_a_wall, options_with
from game.level.grid import Tile
from game.rules.forecast import after_success, at_turn_start, leads_to
from game.rules.model.events import EscapeSet
from game.rules.model.units import ASLEEP, PINNED, Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset


class Stance(NamedTuple):
    """A state that an enemy could be in."""

    foe: Unit
    chance: float
    """Of getting there."""
    tiles: list[Tile]


def opening_for(rules: Ruleset, view: View, foe: Unit, unit: Unit) -> View:
    """Return the view as an enemy's turn would open, with it awake, and its friends and its victim away."""
    awake = replace(foe, statuses=foe.statuses - {ASLEEP})
    others = {each.name: each for each in (awake, *view.friends_of(unit))}
    return at_turn_start(rules, replace(view, units=others, tethers=()), foe.side)


def stances(rules: Ruleset, opening: View, name: str) -> list[Stance]:
    arrivals, waiting = _Arrivals(), [(opening, 1.0)]
    moves = fixed_moves(rules, opening.units[name])

    def scramble(view: View, chance: float) -> None:
        for option in options_with(rules, view, view.units[name], moves):
            # Most walls have several tiles to cross from, and only the first to reach a tile is of use.
            odds, left = chance * option.chance, rules.stride(view.units[name]) - int(2 * option.cost)
            crosses = option.mover == name and not arrivals.has(view.units[name], odds, option.tile, left)
            if crosses or leads_to(option, EscapeSet):
                waiting.append((after_success(rules, view, option), odds))

    for view, chance in waiting:
        foe = view.units[name]
        if not arrivals.add(foe, chance, foe.tile, rules.stride(foe)):
            continue
        limits, scrambles = rules.move_limits(view, foe), rules.crosses_walls(foe)
        starts = [view] if scrambles or PINNED in foe.statuses else []
        # Walks differ only in the movement that they leave, and in whether they end in a pin.
        walked: dict[Hashable, View] = {}
        for tile, route in rules.routes(view, foe, dash=False).items():
            kind = (tile in limits.stops, scrambles and route.halves)
            if kind not in walked:
                walked[kind] = after_success(rules, view, rules.move_along(view, foe, route.path))
            after = walked[kind].units[name]
            left = rules.stride(after) if scrambles else 0
            if (
                arrivals.add(after, chance, tile, left)
                and left
                and is_by_a_wall(view.board, limits.steps, tile)
            ):
                starts.append(walked[kind].with_unit(replace(after, tile=tile)))
        for start in starts:
            scramble(start, chance)
    return list(arrivals.stances.values())


class _Arrivals:
    def __init__(self) -> None:
        self.stances: dict[Hashable, Stance] = {}
        self._best: dict[Hashable, list[tuple[float, int]]] = {}

    def has(self, foe: Unit, chance: float, tile: Tile, stride: int) -> bool:
        """Say whether another arrival on a tile was as likely, and had as much movement left."""
        others = self._best.get((tile, foe.escaped_from, foe.statuses), ())
        return any(odds >= chance and left >= stride for odds, left in others)

    def add(self, foe: Unit, chance: float, tile: Tile, stride: int) -> bool:
        """Record an arrival if it is of any use, and say whether it is."""
        if not foe.left(Meter.ACTIONS) or self.has(foe, chance, tile, stride):
            return False
        others = self._best.setdefault((tile, foe.escaped_from, foe.statuses), [])
        if all(odds < chance for odds, _ in others):
            state = (foe.escaped_from, foe.statuses, chance)
            self.stances.setdefault(state, Stance(foe, chance, [])).tiles.append(tile)
        others.append((chance, stride))
        return True
