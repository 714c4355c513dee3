"""How far a unit may walk just now, and what is in its way."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.level.grid import Tile
from game.rules.geometry.paths import Route, StepTable


class MoveLimits(NamedTuple):
    steps: StepTable
    start: Tile
    halves: int
    barred: Collection[Tile] = ()
    stops: Collection[Tile] = ()
    """Tiles that end a walk."""
    taken: Collection[Tile] = ()
    """Tiles that may be passed, but not stopped on."""

    def routes(self, after: tuple[Tile, ...] = ()) -> dict[Tile, Route]:
        """Return the cheapest route to each tile in reach, of those that begin with a given path."""
        if not after:
            found = self.steps.reach(self.start, self.halves, self.barred, self.stops)
        elif after[-1] in self.stops:
            found = {}
        else:
            spent = self.steps.path_halves(self.start, after)
            onward = self.steps.reach(after[-1], self.halves - spent, self.barred, self.stops)
            found = {tile: Route(spent + halves, after + path) for tile, (halves, path) in onward.items()}
        for tile in (self.start, *self.taken):
            found.pop(tile, None)
        return found

    def allows(self, path: Sequence[Tile]) -> bool:
        """Say whether a path may be walked as one move, cheapest or not."""
        return (
            bool(path)
            and path[-1] not in (self.start, *self.taken)
            and self.steps.path_halves(self.start, path) <= self.halves
            and not any(tile in self.barred for tile in path)
            and not any(tile in self.stops for tile in path[:-1])
        )
