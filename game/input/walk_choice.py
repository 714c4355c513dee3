"""Chooses the tile that each order on a shortlist is given from, where it needs a walk first."""

from game.input.approaches import Approach
from game.input.offer import Offer
from game.level.grid import Tile
from game.rules.model.options import Option
from game.rules.model.view import View


class WalkChoice:
    """An order's odds depend on its tile, so a method that changes the tile returns the order from there."""

    def __init__(self, view: View, offer: Offer) -> None:
        self._view, self._offer = view, offer
        self._chosen: dict[Option, Approach] = {}

    def of(self, order: Option) -> Approach | None:
        return self._chosen.get(order)

    def alternatives(self, order: Option) -> list[Approach]:
        """Return an order from each tile that a walk could give it from, the best first."""
        if order.target is None:
            return []
        return self._offer.approaches.ranked(order.action, self._view.units[order.target])

    def orders_with(self, action: str, aim: Tile | None) -> list[Option]:
        """Return an ability on each unit that a walk would bring in reach, from the best tile for each."""
        approaches = self._offer.approaches
        best = [approaches.ranked(action, target)[0] for target in approaches.targets_of(action)]
        best.sort(key=lambda each: (each.then.tile != aim, -each.then.chance, each.move.cost))
        return [self._choose(each) for each in best]

    def orders_at(self, tile: Tile) -> list[Option]:
        """Return all that can be done to the unit on a tile, or nothing unless some of it needs a walk."""
        offer = self._offer
        later = [self._choose(self.alternatives(order)[0]) for order in offer.after_a_walk(tile)]
        # The sort keeps the order of equals, so of two like attacks the one with no walk comes first.
        return sorted([*offer.at(tile), *later], key=offer.kind_of) if later else []

    def from_tile(self, order: Option, tile: Tile | None) -> Option | None:
        """Choose another tile for an order that has a walk. Return None if that tile will not do."""
        found = self.alternatives(order) if self.of(order) else ()
        return next((self._choose(each) for each in found if each.move.tile == tile), None)

    def from_next_best(self, order: Option) -> Option:
        """An attack that needs no walk starts from the best tile that has one."""
        ranked, present = self.alternatives(order), self.of(order)
        if not ranked:
            return order
        return self._choose(ranked[(ranked.index(present) + 1) % len(ranked) if present else 0])

    def from_further(self, order: Option, step: Tile) -> Option:
        """Choose the tile that is next in a direction, or nearest to being so."""
        x, y = self._chosen[order].move.tile

        def offsets(approach: Approach) -> tuple[int, int]:
            dx, dy = approach.move.tile[0] - x, approach.move.tile[1] - y
            return dx * step[0] + dy * step[1], abs(dx * step[1] - dy * step[0])

        ahead = [each for each in self.alternatives(order) if offsets(each)[0] > 0]
        nearest = min(ahead, key=lambda each: offsets(each)[0] + 2 * offsets(each)[1], default=None)
        return self._choose(nearest) if nearest else order

    def _choose(self, approach: Approach) -> Option:
        self._chosen[approach.then] = approach
        return approach.then
