"""What it is worth to one unit to stand on each tile."""

from collections.abc import Iterator
from functools import cached_property, reduce

import numpy as np

from game.ai.board_arrays import Cells, Field, marked_zone
from game.ai.combat_tables import stranger
from game.ai.destinations import Destination
from game.ai.hit_fields import chances_against, threat, utmost_threat
from game.ai.situation import Situation
from game.level.grid import distance_squared, squares_apart
from game.rules.model.units import PINNED, Unit
from game.rules.objectives import HOLD_ROUNDS, objective_tiles
from game.terms import Objective, Side

# As shares of the unit's own worth.
PULL_PER_STRIDE = 0.09
HEIGHT_PER_LEVEL = 0.008
HEIGHT_PER_EDGE = 0.08
SHELTER = 0.02
IN_THE_WAY = 0.015
JAMMING = 0.2
ON_OBJECTIVE = 0.6
VICTORY = 20.0
# An enemy attacks once: so much of the harm it could do to a friend instead is no extra loss.
SHARED_DANGER = 0.7
# It may pick the less tempting target all the same.
LEAST_DANGER = 0.1
# With foresight: a friend who has yet to move may get out of the way, and a lost enemy may have gone.
YET_TO_MOVE = 0.6
STILL_THERE = 0.5
ALREADY_ENGAGED = 0.8
# Enemies further off than this could not reach a unit's tiles, or it theirs.
CONCERN = 32
QUEUE = 5
"""How near a friend must be to count as waiting to get past."""
LOST = 200.0
"""In half-points: how far astray a tile counts from which the errand has no road."""


class TileScores:
    def __init__(self, situation: Situation, unit: Unit) -> None:
        self._situation, self._unit = situation, unit
        self._arrays, self._kind = situation.arrays, situation.kind(unit)
        self._foes = [foe for foe in situation.foes if distance_squared(foe.tile, unit.tile) <= CONCERN**2]
        self.worth = self._kind.worth

    def within_a_turn(self) -> bool:
        """Say whether the unit and some enemy are near enough that one might move and attack the other."""
        own = self._kind.striking_distance
        return any(
            distance_squared(foe.tile, self._unit.tile)
            <= max(own, self._situation.kind(foe).striking_distance) ** 2
            for foe in self._foes
        )

    def attack(self, cells: Cells) -> Field:
        """Estimate the best attack from each cell. The ruleset's own options have the last word."""
        return reduce(np.maximum, self.attacks(cells), np.zeros(len(cells), dtype=np.float32))

    def attacks(self, cells: Cells) -> Iterator[Field]:
        """Estimate the attack on each enemy in turn."""
        situation = self._situation
        for foe in self._foes:
            chances = chances_against(self._arrays, self._kind, foe.tile)[cells]
            stake = situation.stake(self._kind, foe)
            if PINNED in foe.statuses and not self._kind.reach:
                stake *= ALREADY_ENGAGED
            yield chances * stake

    def standing(self, cells: Cells, destination: Destination | None, bold: bool) -> Field:
        """Weigh ending the turn on each cell, attacks aside."""
        arrays, situation = self._arrays, self._situation
        height = HEIGHT_PER_LEVEL + HEIGHT_PER_EDGE * situation.height_edge
        shares = height * arrays.levels[cells] + SHELTER * arrays.shelter[cells]
        shares -= (JAMMING if self._holds_up_a_blade() else IN_THE_WAY) * arrays.gangway[cells]
        if destination:
            here = destination.away[arrays.cell(self._unit.tile)]
            stride = max(situation.rules.stride(self._kind.unit), 1)
            pull = PULL_PER_STRIDE * destination.urgency * situation.boldness / stride
            shares -= pull * np.minimum(destination.away[cells] - here, LOST)
        if prize := self._prize:
            shares += prize * marked_zone(arrays, objective_tiles(situation.view))[cells]
        caution = situation.skill.caution / (situation.boldness if bold else 1)
        if destination and destination.heedless:
            caution = 0
        worth: Field = (self.worth * shares - caution * self.danger(cells)).astype(np.float32)
        return worth

    def danger(self, cells: Cells) -> Field:
        """Estimate what the side would lose in the enemy's turn for having the unit on each cell."""
        loss = np.zeros(len(cells), dtype=np.float32)
        for chances, stake, otherwise in self._threats:
            harm = chances[cells] * stake
            loss += np.maximum(harm - otherwise, LEAST_DANGER * harm)
        return np.minimum(loss, self.worth)

    def _holds_up_a_blade(self) -> bool:
        """Say whether the unit could fight from afar, and a blade that cannot pass it has to change level."""
        situation, unit = self._situation, self._unit
        if not self._kind.reach or not self._foes:
            return False
        height = situation.view.board.height
        return any(
            not situation.kind(friend).reach
            and squares_apart(friend.tile, unit.tile) <= QUEUE
            and all(height(foe.tile) != height(friend.tile) for foe in self._foes)
            and unit.tile in situation.rules.move_limits(situation.view, friend).barred
            for friend in situation.view.friends_of(unit)
        )

    @cached_property
    def _threats(self) -> list[tuple[Field, float, float]]:
        """For each enemy: its chances, what a hit on the unit costs, and what it would cost us anyway."""
        situation, arrays = self._situation, self._arrays
        foresees = situation.skill.foresees
        friends = [
            (friend, arrays.cell(friend.tile), YET_TO_MOVE if foresees and situation.is_fresh(friend) else 1)
            for friend in situation.view.friends_of(self._unit)
        ]
        threats = []
        for foe in self._foes:
            kind = situation.kind(foe)
            chances = (utmost_threat if foresees else threat)(arrays, kind, foe.tile, PINNED in foe.statuses)
            exposed = ((friend, stays * chances.item(cell)) for friend, cell, stays in friends)
            otherwise = max(
                (odds * situation.stake(kind, friend) for friend, odds in exposed if odds), default=0
            )
            threats.append((chances, situation.stake(kind, self._unit), SHARED_DANGER * otherwise))
        for tile in situation.view.last_seen.values() if foresees else ():
            if distance_squared(tile, self._unit.tile) <= CONCERN**2:
                kind = stranger(situation.rules, self._unit.side.opponent)
                stake = STILL_THERE * situation.stake(kind, self._unit)
                threats.append((threat(arrays, kind, tile, False), stake, 0))
        return threats

    @cached_property
    def _prize(self) -> float:
        """What standing on the objective is worth, unless a friend has seen to it."""
        view = self._situation.view
        tiles = objective_tiles(view)
        if not tiles or any(friend.tile in tiles for friend in view.friends_of(self._unit)):
            return 0.0
        if view.board.objective is Objective.HOLD:
            if view.progress == HOLD_ROUNDS - 1 and view.side is Side.ENEMY:
                return VICTORY
            wanted = view.side is Side.PLAYER or any(foe.tile in tiles for foe in self._foes)
            return ON_OBJECTIVE * (view.progress + wanted)
        if view.side is Side.ENEMY:
            return 0.0
        return VICTORY if view.progress else ON_OBJECTIVE
