"""What it is worth to one unit to stand on each tile."""

from collections.abc import Iterator
from functools import cached_property, partial, reduce
from typing import NamedTuple

import numpy as np

from game.ai.estimates.board_arrays import Cells, Field, marked_zone
from game.ai.estimates.combat_tables import typical_shooter
from game.ai.estimates.hazards import Levels, fall_damage, forced_falls, sure_damage
from game.ai.estimates.hit_fields import chances_against, defences, exact_threat, threat
from game.ai.planning.destinations import Destination
from game.ai.planning.objective_tasks import objective_value
from game.ai.situation import Situation, nearest
from game.level.grid import distance_squared, squares_apart
from game.rules.abilities.targeting import is_used_up
from game.rules.model.units import PINNED, Meter, Unit
from game.rules.objectives import objective_tiles

# As shares of the unit's own worth.
HEIGHT_PER_LEVEL = 0.008
HEIGHT_PER_EDGE = 0.08
SHELTER = 0.012
IN_THE_WAY = 0.015
JAMMING = 0.2
IN_A_DOORWAY = 0.1
BOSS_HEIGHT = 0.05
# An enemy attacks once: so much of the harm it could do to a friend instead is no extra loss.
SHARED_DANGER = 0.7
# It may pick the less tempting target all the same.
LEAST_DANGER = 0.06
# An enemy that could throw a unit over an edge has its usual attack to choose as well.
ON_TOP = 0.5
# With foresight: a friend who has yet to move may get out of the way, and a lost enemy may have gone.
YET_TO_MOVE = 0.3
STILL_THERE = 0.5
LOST_ENEMIES_WEIGHED = 3
ALREADY_ENGAGED = 0.8
# Enemies further off than this could not reach a unit's tiles, or it theirs.
RELEVANT_RANGE = 32
QUEUE = 5
"""How near a friend must be to count as waiting to get past."""
LOST = 200.0
"""In half-points: how much further off a tile counts if it has no route to the destination."""


class _Threat(NamedTuple):
    chances: Field
    stake: float
    """What a hit on the unit costs."""
    otherwise: float = 0.0
    """What the enemy would cost the side anyway."""
    falls: Levels | None = None
    sure: Field | None = None


class TileScores:
    def __init__(self, situation: Situation, unit: Unit) -> None:
        self._situation, self._unit = situation, unit
        self._arrays, self._kind = situation.arrays, situation.kind(unit)
        self._foes = [
            foe
            for foe in nearest(situation.foes, unit.tile)
            if distance_squared(foe.tile, unit.tile) <= RELEVANT_RANGE**2
        ]
        self._friends = nearest(situation.view.friends_of(unit), unit.tile)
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
        for foe in self._foes if self._has_power() else ():
            chances = chances_against(self._arrays, self._kind, foe.tile)[cells]
            if foe.profile.traits or foe.statuses:
                shielded = chances + defences(self._arrays, foe, self._kind.usual, cells)
                chances = np.clip(shielded, 0, 1) * (chances > 0)
            stake = situation.stake(self._kind, foe)
            if PINNED in foe.statuses and not self._kind.reach:
                stake *= ALREADY_ENGAGED
            yield chances * stake

    def _has_power(self) -> bool:
        """Say whether the unit can pay for its usual attack, without a reserve that it is saving."""
        unit, usual = self._unit, self._situation.rules.content.abilities.get(self._kind.usual)
        reserve = unit.left(Meter.RESERVE) * (self._situation.frugality == 1)
        return not usual or usual.power <= unit.left(Meter.POWER) + reserve

    def standing(self, cells: Cells, destination: Destination | None, bold: bool) -> Field:
        """Weigh ending the turn on each cell, attacks aside."""
        arrays, situation = self._arrays, self._situation
        height = (
            HEIGHT_PER_LEVEL + HEIGHT_PER_EDGE * situation.height_edge + BOSS_HEIGHT * self._unit.profile.boss
        )
        shares = height * arrays.levels[cells] + SHELTER * arrays.shelter[cells]
        shares -= (JAMMING if self._holds_up_a_blade() else IN_THE_WAY) * arrays.chokepoints[cells]
        if arrays.board.explore and self._has_a_blade_waiting():
            shares -= IN_A_DOORWAY * (1 + bool(self._kind.reach)) * arrays.doorways[cells]
        if destination:
            here = destination.away[arrays.cell(self._unit.tile)]
            stride = max(situation.rules.stride(self._kind.unit), 1)
            pull = situation.skill.eagerness * destination.urgency * situation.boldness / stride
            shares -= pull * np.minimum(destination.away[cells] - here, LOST)
        if (tiles := objective_tiles(situation.view)) and (gain := objective_value(situation, self._unit)):
            shares += gain * marked_zone(arrays, tiles)[cells]
        caution = situation.skill.caution / (situation.boldness if bold else 1)
        if destination and destination.ignores_danger:
            caution = 0
        worth: Field = (self.worth * shares - caution * self.danger(cells)).astype(np.float32)
        if situation.view.props:
            # What a prop will do is no guess, so no boldness makes light of it.
            worth -= self._loss(situation.hazards(self._unit.side)[cells])
        return worth

    def danger(self, cells: Cells) -> Field:
        """Estimate what the side would lose in the enemy's turn for having the unit on each cell."""
        loss = np.zeros(len(cells), dtype=np.float32)
        for chances, stake, otherwise, falls, sure in self._threats:
            harm = chances[cells] * stake
            if sure is not None:
                harm = np.maximum(harm, self._loss(sure[cells]))
            if falls is not None:
                harm = np.maximum(harm, self._fall_losses[falls[cells]] + ON_TOP * harm * (falls[cells] > 0))
            loss += np.maximum(harm - otherwise, LEAST_DANGER * harm)
        return np.minimum(loss, self.worth * (1 + self._unit.target))

    def _loss(self, damage: Field) -> Field:
        """Weigh certain damage to the unit."""
        situation, unit = self._situation, self._unit
        loss: Field = np.minimum(damage, np.float32(unit.health)) * np.float32(situation.wound_price(unit))
        loss += (damage >= unit.health) * situation.death_price(unit)
        return loss

    @cached_property
    def _fall_losses(self) -> Field:
        return self._loss(fall_damage(self._situation.rules, self._kind))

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
            for friend in self._friends
        )

    def _has_a_blade_waiting(self) -> bool:
        """Say whether a blade nearby has yet to get at anyone."""
        return any(
            not self._situation.kind(friend).reach
            and PINNED not in friend.statuses
            and squares_apart(friend.tile, self._unit.tile) <= QUEUE
            for friend in self._friends
        )

    @cached_property
    def _threats(self) -> list[_Threat]:
        """One for each enemy that matters."""
        situation, arrays = self._situation, self._arrays
        foresees = situation.skill.foresees
        friends = [
            (friend, arrays.cell(friend.tile), YET_TO_MOVE if foresees and situation.is_fresh(friend) else 1)
            for friend in self._friends
        ]
        threats: list[_Threat] = []
        for foe in self._foes:
            kind, held = situation.kind(foe), situation.is_held(foe)
            chances = (exact_threat if foresees else threat)(arrays, kind, foe.tile, held)
            ready = tuple(
                each.id
                for each in kind.specials
                if foe.cooldowns.get(each.id, 0) <= situation.view.round + 1 and not is_used_up(foe, each)
            )
            falls = forced_falls(arrays, kind, foe.tile, held, ready) if ready else None
            sure = sure_damage(arrays, kind, foe.tile, held, ready) if ready and foresees else None
            exposed = ((friend, stays * chances.item(cell)) for friend, cell, stays in friends)
            otherwise = max(
                (odds * situation.stake(kind, friend) for friend, odds in exposed if odds), default=0
            )
            threats.append(
                _Threat(chances, situation.stake(kind, self._unit), SHARED_DANGER * otherwise, falls, sure)
            )
        lost = sorted(situation.view.last_seen.values(), key=partial(distance_squared, self._unit.tile))
        for tile in lost[:LOST_ENEMIES_WEIGHED] if foresees else ():
            if distance_squared(tile, self._unit.tile) <= RELEVANT_RANGE**2:
                kind = typical_shooter(situation.rules, self._unit.side.opponent)
                stake = STILL_THERE * situation.stake(kind, self._unit)
                threats.append(_Threat(threat(arrays, kind, tile, False), stake))
        return threats
