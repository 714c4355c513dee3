"""The sum of many simulated battles."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import sqrt

from game.battle.simulation import Record
from game.level.grid import Tile
from game.rules.model.events import Winner
from game.terms import Side

OUTCOMES: tuple[Winner, ...] = ("player", "enemy", "draw")
Z_95 = 1.96


@dataclass
class Totals:
    wins: Counter[Winner] = field(default_factory=Counter)
    rounds: list[int] = field(default_factory=list)
    stood: Counter[tuple[Side, Tile]] = field(default_factory=Counter)
    fell: Counter[tuple[Side, Tile]] = field(default_factory=Counter)
    actions: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, records: Iterable[Record]) -> "Totals":
        totals = cls()
        for record in records:
            totals.wins[record.winner] += 1
            totals.rounds.append(record.rounds)
            totals.stood.update(record.stood)
            totals.fell.update(record.fell)
            totals.actions.update(record.actions)
        return totals

    @property
    def battles(self) -> int:
        return len(self.rounds)

    def rate(self, outcome: Winner) -> float:
        return self.wins[outcome] / self.battles

    def interval(self, outcome: Winner) -> tuple[float, float]:
        """Return Wilson's 95% interval for a rate, which stays honest at 0% and 100%."""
        rate, spread = self.rate(outcome), Z_95**2 / self.battles
        middle = (rate + spread / 2) / (1 + spread)
        half = sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
        return max(0.0, middle - half), min(1.0, middle + half)
