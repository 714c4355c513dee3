"""The chance of being hit on each tile in the enemy's next turn.

Each known enemy is taken to make its likeliest attack on that tile, from anywhere that it could get to
if its friends stood aside. So the figure errs on the side of danger.
A push counts where it would end in a fall. A marked attack and harmful ground are certain.
A sleeper counts only on the tiles where the unit would wake it.
"""

from collections.abc import Hashable

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.analysis.background_tasks import Work
from game.analysis.blasts import blast_chances
from game.analysis.hazards import hazards
from game.analysis.sleepers import waking_tiles
from game.content.abilities import Ability, Target
from game.content.effects import Pull, Push
from game.level.board import Board
from game.level.caching import per_board
from game.level.grid import Tile, neighbours
from game.rules.abilities.pushes import ends_in_a_fall
from game.rules.abilities.targeting import attacks_on, ruling
from game.rules.forecast import after_success, at_turn_start, forecast, leads_to
from game.rules.geometry.sight import coordinates_seen
from game.rules.model.events import EscapeSet, Gait, Stepped
from game.rules.model.options import offered
from game.rules.model.units import ASLEEP, PINNED, Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import NO_TILES, Ruleset

Chances = NDArray[np.float64]
Rulings = dict[Hashable, dict[int, float]]
"""The chance of a hit, by the kind of attacker and its footing, and then by the kind of line."""
# Within this many tiles the exact offset matters, for blades, spears and pins.
CLOSE = 2
SHUFFLE = 40503
RULINGS_A_PAUSE = 8
WALKS_A_PAUSE = 48
TILES_A_PAUSE = 128
STANCES_A_PAUSE = 4
SIGHTS_A_PAUSE = 6


def threat_map(rules: Ruleset, view: View, unit: Unit) -> Work[Chances]:
    """Return, as [y, x], the chance that a known enemy, or a prop, harms a unit that ends its turn there."""
    board = view.board
    spared = np.ones(board.heights.shape)
    free = board.standable_mask & ~board.mask(
        other.tile for other in view.units.values() if other is not unit
    )
    ground = _Ground(rules, view)
    rulings: Rulings = {}
    waking = waking_tiles(rules, view, unit)
    for foe in view.foes_of(unit):
        awake = replace(foe, statuses=foe.statuses - {ASLEEP})
        others = {each.name: each for each in (awake, *view.friends_of(unit))}
        opening = at_turn_start(rules, replace(view, units=others, tethers=()), foe.side)
        stances = yield from _stances(rules, opening, foe.name)
        hits = yield from _likeliest(rules, opening, stances, unit, ground, free, rulings)
        _add_falls(rules, opening, stances, unit, free, hits)
        hits = np.maximum(hits, free * (yield from blast_chances(rules, opening, stances)))
        spared *= 1 - (hits * board.mask(waking[foe.name]) if foe.name in waking else hits)
    spared[free & board.mask(hazards(rules, view, unit))] = 0
    return 1 - spared


def _stances(rules: Ruleset, opening: View, name: str) -> Work[list[tuple[Unit, float]]]:
    """Return every state that an enemy could attack from, with the chance of its getting there."""
    best: dict[Hashable, tuple[Unit, float]] = {}
    waiting = [(opening, 1.0, True)]
    scrambles = rules.crosses_walls(opening.units[name])
    for count, (view, chance, may_walk) in enumerate(waiting):
        foe = view.units[name]
        state = (foe.tile, foe.escaped_from, foe.statuses, rules.stride(foe))
        if not foe.left(Meter.ACTIONS) or chance <= best.get(state, (foe, 0.0))[1]:
            continue
        best[state] = (foe, chance)
        for option in rules.actions(view, foe, NO_TILES) if scrambles or PINNED in foe.statuses else ():
            if option.mover == name or leads_to(option, EscapeSet):
                waiting.append((after_success(rules, view, option), chance * option.chance, True))
        # One walk reaches all that two in a row would.
        for route in rules.routes(view, foe, dash=False).values() if may_walk else ():
            waiting.append(
                (after_success(rules, view, rules.move_along(view, foe, route.path)), chance, False)
            )
            if len(waiting) % WALKS_A_PAUSE == 0:
                yield
        if scrambles and count % STANCES_A_PAUSE == 0:
            yield
    return list(best.values())


class _Ground:
    """Numbers the kinds of tile that the rules can tell apart: by height, way and cover."""

    def __init__(self, rules: Ruleset, view: View) -> None:
        self._rules, self._board = rules, view.board
        self._numbers: dict[Hashable, int] = {}
        self._kinds = np.full(view.board.heights.shape, -1, dtype=np.int64)

    def kinds(self, x: NDArray[np.intp], y: NDArray[np.intp]) -> Work[NDArray[np.int64]]:
        board, new = self._board, self._kinds[y, x] < 0
        for count, cell in enumerate(np.unique((y * board.columns + x)[new]).tolist(), 1):
            if count % TILES_A_PAUSE == 0:
                yield
            tile = (cell % board.columns, cell // board.columns)
            kind = (board.height(tile), board.way(tile), *self._rules.cover_around(board, tile).items())
            self._kinds[tile[1], tile[0]] = self._numbers.setdefault(kind, len(self._numbers))
        return self._kinds[y, x]


def _likeliest(
    rules: Ruleset,
    view: View,
    stances: list[tuple[Unit, float]],
    unit: Unit,
    ground: _Ground,
    free: NDArray[np.bool_],
    rulings: Rulings,
) -> Work[Chances]:
    """Return one enemy's best chance against each tile, asking the rules once for each kind of line."""
    board = view.board
    best = np.zeros(board.heights.shape)
    alike: dict[Hashable, list[tuple[Unit, float, NDArray[np.int16]]]] = {}
    for count, (foe, arrives) in enumerate(stances, 1):
        lines = _lines(board, foe.tile, *_reach(rules, board, foe))
        footing = (board.height(foe.tile), board.way(foe.tile), foe.statuses, foe.escaped_from and foe.tile)
        key = (
            foe.profile,
            *foe.cooldowns.items(),
            *foe.uses.items(),
            *footing,
            foe.left(Meter.POWER),
            foe.left(Meter.RESERVE),
        )
        alike.setdefault(key, []).append((foe, arrives, lines))
        if count % SIGHTS_A_PAUSE == 0:
            yield
    for attacker, group in alike.items():
        foes, arrivals, each = zip(*group, strict=True)
        whose = np.repeat(np.arange(len(foes)), [lines.shape[1] for lines in each])
        x, y, shapes = np.concatenate(each, axis=1).astype(np.intp)
        # Shuffled by tile, so that the same few tiles are the examples, and their sight is worked out once.
        order = np.flatnonzero(free[y, x])
        order = order[((y * board.columns + x) * SHUFFLE).astype(np.uint16)[order].argsort(kind="stable")]
        x, y, shapes, whose = (values[order] for values in (x, y, shapes, whose))
        keys = shapes + ((yield from ground.kinds(x, y)) << 16)
        kinds, examples, which = np.unique(keys, return_index=True, return_inverse=True)
        known = rulings.setdefault(attacker, {})
        for kind, example in zip(kinds.tolist(), examples.tolist(), strict=True):
            if kind not in known:
                tile = (int(x[example]), int(y[example]))
                known[kind] = _best_attack(rules, view, foes[whose[example]], unit, tile)
                if len(known) % RULINGS_A_PAUSE == 0:
                    yield
        chances = np.array([known[kind] for kind in kinds.tolist()])[which]
        np.maximum.at(best.ravel(), y * board.columns + x, np.array(arrivals)[whose] * chances)
        yield
    return best


# Enemies mostly stand where they did before the player's last order.
@per_board(4096)
def _lines(board: Board, tile: Tile, reach: int, by_range: bool) -> NDArray[np.int16]:
    """Return three rows: the x and y of each other tile that is seen from a tile, and its kind of line."""
    x, y = coordinates_seen(board, tile, reach)
    lines = np.array([x, y, _line_kinds(x - tile[0], y - tile[1], by_range)], np.int16)
    return lines.compress((x != tile[0]) | (y != tile[1]), axis=1)


def _reach(rules: Ruleset, board: Board, foe: Unit) -> tuple[int, bool]:
    """Return how far an enemy's attacks could go, and whether any of them stops short of that."""
    sight, attacks = rules.sight_range(board, foe), rules.attacks(foe).values()
    reach = max((CLOSE if each.melee else each.reach or sight for each in attacks), default=0)
    # An area is a square, whose corners lie further off than its sides.
    corners = max((each.ability.area for each in attacks), default=0)
    return min(reach + corners, sight), any(each.ability.effects and not each.melee for each in attacks)


def _add_falls(
    rules: Ruleset,
    view: View,
    stances: list[tuple[Unit, float]],
    unit: Unit,
    free: NDArray[np.bool_],
    hits: Chances,
) -> None:
    """Raise the chance wherever an enemy could push or pull the unit over an edge."""
    board = view.board
    for foe, arrives in stances if rules.fall(unit, 1) else ():
        for ability in map(rules.content.abilities.__getitem__, foe.abilities):
            if not ability.has(Push | Pull) or ability.target in (Target.PROP, Target.DOWNED):
                continue
            reach = min(ability.furthest + 2 * ability.area + 1, rules.sight_range(board, foe))
            x, y, _ = _lines(board, foe.tile, reach, False)
            worth_trying = free[y, x] & (board.heights[y, x] > 0) & (hits[y, x] < arrives)
            for tile in zip(x[worth_trying].tolist(), y[worth_trying].tolist(), strict=True):
                chance = _chance_of_a_fall(rules, *_duel(view, foe, unit, tile), foe, ability)
                hits[tile[1], tile[0]] = max(hits[tile[1], tile[0]], arrives * chance)


def _chance_of_a_fall(rules: Ruleset, duel: View, victim: Unit, foe: Unit, ability: Ability) -> float:
    """An area pushes away from its centre, so one that is aimed at the ground is tried on each side."""
    aims = [(victim.tile, foe.tile)] if ability.target is not Target.FRIEND and not ability.area else []
    if ability.area and ability.target is Target.TILE:
        aims = [(tile, tile) for tile in neighbours(victim.tile)]
    elif ability.target is Target.SELF:
        aims = [(foe.tile, foe.tile)]
    for aim, source in aims:
        if ends_in_a_fall(duel.board, ability, source, victim.tile):
            for option in offered([ruling(rules, duel, foe, ability, aim, duel.unit_at(aim))]):
                for event, chance in forecast(rules, duel, option).events:
                    if isinstance(event, Stepped) and (event.unit, event.gait) == (
                        victim.name,
                        Gait.PUSHED_OFF,
                    ):
                        return chance
    return 0.0


def _line_kinds(dx: NDArray[np.intp], dy: NDArray[np.intp], by_range: bool) -> NDArray[np.int64]:
    """Number a line by all that an attack can depend on: bearing and range, or the offset if close."""
    limit = np.where(np.maximum(abs(dx), abs(dy)) <= CLOSE, CLOSE, 1)
    bearing = (np.clip(dx, -limit, limit) + CLOSE) * 8 + np.clip(dy, -limit, limit) + CLOSE
    distance = np.ceil(np.sqrt(dx * dx + dy * dy)) if by_range else limit
    kinds: NDArray[np.int64] = bearing + (distance.astype(np.int64) << 6)
    return kinds


def _best_attack(rules: Ruleset, view: View, foe: Unit, unit: Unit, tile: Tile) -> float:
    duel, victim = _duel(view, foe, unit, tile)
    return max((option.chance for option in attacks_on(rules, duel, foe, victim)), default=0.0)


def _duel(view: View, foe: Unit, unit: Unit, tile: Tile) -> tuple[View, Unit]:
    victim = replace(unit, tile=tile)
    return replace(view, units={foe.name: foe, unit.name: victim}), victim
