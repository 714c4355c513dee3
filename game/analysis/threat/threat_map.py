"""Who could hit a unit on each tile in the enemy's next turn, for how much, and whether it could go down.

Each known enemy is taken to attack that tile, from anywhere that it could get to if its friends stood aside,
so the answer errs towards danger. A sleeper counts only on the tiles where the unit would wake it.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.analysis.hazards import Danger, hazards
from game.analysis.sleepers import waking_tiles
from game.analysis.threat.attack_odds import AttackOdds
from game.analysis.threat.attacks import Attacks, Hits
from game.analysis.threat.stances import opening_for, stances
from game.level.grid import Tile
from game.rules.health_odds import at_zero, blended
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset

Chances = NDArray[np.float64]
DOWNING_WEIGHT = 1000
"""Any real chance of downing the unit outweighs more damage."""


class Threat(NamedTuple):
    """What one enemy could do. Like every array here, these are [y, x]."""

    chance: Chances
    """Of its likeliest attack."""
    most: NDArray[np.intp]
    falls: NDArray[np.bool_]
    worst: NDArray[np.intp]
    """Which of `odds` is the most dangerous, or -1."""
    odds: Sequence[AttackOdds]


class ThreatMap:
    """Works out each enemy only when it is asked about."""

    def __init__(self, rules: Ruleset, view: View, unit: Unit) -> None:
        self._rules, self._view, self.unit = rules, view, unit
        taken = view.board.mask(other.tile for other in view.units.values() if other.name != unit.name)
        self.free = view.board.standable_mask & ~taken
        self._attacks = Attacks(rules, view, unit, self.free)
        self._waking = waking_tiles(rules, view, unit)
        self._threats: dict[str, Threat] = {}
        self.hazards: dict[Tile, list[Danger]] = {
            (x, y): found for (x, y), found in hazards(rules, view, unit).items() if self.free[y, x]
        }

    def of(self, name: str) -> Threat:
        if name not in self._threats:
            rules, view = self._rules, self._view
            opening = opening_for(rules, view, view.units[name], self.unit)
            hits = (
                (stance.chance, each)
                for stance in stances(rules, opening, name)
                for each in self._attacks.from_stance(opening, stance)
            )
            counted = view.board.mask(self._waking[name]) if name in self._waking else self.free
            self._threats[name] = self._gathered(hits, counted)
        return self._threats[name]

    @cached_property
    def threats(self) -> dict[str, Threat]:
        return {foe.name: self.of(foe.name) for foe in self._view.foes_of(self.unit)}

    def odds_at(self, tile: Tile) -> dict[str, AttackOdds]:
        """Return the most dangerous attack of each enemy that has one, the worst first."""
        at = tile[::-1]
        found = [
            (name, each.odds[each.worst[at]]) for name, each in self.threats.items() if each.worst[at] >= 0
        ]
        return dict(sorted(found, key=lambda each: -self._danger(each[1])))

    @cached_property
    def chance(self) -> Chances:
        """Of being hit at all."""
        spared = 1.0 - self._view.board.mask(self.hazards)
        for threat in self.threats.values():
            spared *= 1 - threat.chance
        return 1 - spared

    @cached_property
    def most(self) -> NDArray[np.intp]:
        """The damage if all went as badly as it could."""
        return sum((threat.most for threat in self.threats.values()), self._from_hazards(1))

    @cached_property
    def falls(self) -> NDArray[np.bool_]:
        return reduce(np.logical_or, (each.falls for each in self.threats.values()), np.zeros_like(self.free))

    @cached_property
    def downed(self) -> Chances:
        """The chance of losing all health, if each enemy makes its most dangerous attack."""
        health, at_risk = self.unit.health, self.most >= self.unit.health
        # By [damage taken so far, tile], for the amounts that leave the unit standing.
        standing = 1.0 * (
            np.arange(health)[:, None] == (self._from_hazards(0) + self._from_hazards(1))[at_risk] // 2
        )
        for threat in self.threats.values():
            odds = np.zeros((health + 1, len(threat.odds) + 1))
            odds[0, -1] = 1
            for index, attack in enumerate(threat.odds):
                for left, chance in attack.left:
                    odds[health - left, index] = chance
            worst, after = threat.worst[at_risk], np.zeros_like(standing)
            for damage in np.flatnonzero(odds[:health].any(axis=1)):
                after[damage:] += standing[: health - damage] * odds[damage, worst]
            standing = after
        downed = np.zeros(at_risk.shape)
        downed[at_risk] = (1 - standing.sum(axis=0)).round(9)
        return downed

    def _from_hazards(self, end: int) -> NDArray[np.intp]:
        """Return one end of the span of the damage that props will do."""
        damage = np.zeros(self.free.shape, np.intp)
        for (x, y), dangers in self.hazards.items():
            damage[y, x] = sum(each.damage[end] for each in dangers)
        return damage

    def _danger(self, attack: AttackOdds) -> float:
        expected = sum((self.unit.health - left) * chance for left, chance in attack.left)
        return DOWNING_WEIGHT * at_zero(attack.left) + expected

    def _gathered(self, found: Iterable[tuple[float, Hits]], counted: NDArray[np.bool_]) -> Threat:
        """Keep the worst at each tile of some attacks, each with the chance of getting to make it."""
        numbers: dict[AttackOdds, int] = {}
        landings = []
        for arrives, hits in found:
            ours = [
                numbers.setdefault(self._if_it_arrives(each, arrives), len(numbers)) if each else -1
                for each in hits.odds
            ]
            landings.append((np.array(ours, np.intp)[hits.which], hits.cells))
        # By [blow, cell]. The last row takes the attacks that came to nothing.
        lands = np.zeros((len(numbers) + 1, counted.size), np.bool_)
        for places in landings:
            lands[places] = True
        chance, most = np.zeros(counted.shape), np.zeros(counted.shape, np.intp)
        falls, worst = np.zeros_like(counted), np.full(counted.shape, -1)
        odds = sorted(numbers, key=lambda attack: (self._danger(attack), attack.most))
        for index, attack in enumerate(odds):
            at = lands[numbers[attack]].reshape(counted.shape) & counted
            chance[at], most[at] = chance[at].clip(attack.chance), most[at].clip(attack.most)
            falls[at] |= attack.falls
            worst[at] = index
        return Threat(chance, most, falls, worst, odds)

    def _if_it_arrives(self, attack: AttackOdds, chance: float) -> AttackOdds:
        if chance == 1:
            return attack
        left = blended(attack.left, ((self.unit.health, 1.0),), chance)
        return attack._replace(chance=attack.chance * chance, left=left)
