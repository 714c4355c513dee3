"""Which triggers wait for what, and the order in which they fire."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from heapq import heappop, heappush

from game.level.board import Board
from game.level.caching import per_board
from game.level.objects import Trigger
from game.terms import When

FIRST = {When.START: 0, When.ROUND: 1}

Condition = tuple[When, str | int | None]
"""With the round, or the unit or prop, that it is about. None if it names neither."""


@per_board(1)
def by_condition(source: Board) -> dict[Condition, list[int]]:
    found: defaultdict[Condition, list[int]] = defaultdict(list)
    for number, trigger in enumerate(source.triggers):
        about = (trigger.round,) if trigger.when is When.ROUND else trigger.subjects or (None,)
        for subject in about:
            found[trigger.when, subject].append(number)
    return dict(found)


class FiringQueue:
    """The triggers whose conditions have come about at one moment.

    Each is given out at most once, so no chain can go on for ever. One that must wait for another trigger,
    or for its layer, goes back in line if that comes at the same moment.
    """

    def __init__(self, triggers: Sequence[Trigger]) -> None:
        self._triggers = triggers
        self._line: list[tuple[int, int]] = []
        self._added: set[int] = set()
        self._after_trigger: defaultdict[int, list[int]] = defaultdict(list)
        self._after_layer: defaultdict[int, list[int]] = defaultdict(list)

    def add(self, numbers: Iterable[int]) -> None:
        fresh = set(numbers) - self._added
        self._added |= fresh
        self._push(fresh)

    def pop(self, fired: Set[int], off: Set[int]) -> int | None:
        """Return the next trigger, which the caller must fire before it asks again."""
        while self._line:
            number = heappop(self._line)[1]
            trigger = self._triggers[number]
            if number in fired:
                continue
            if trigger.after and fired.isdisjoint(trigger.after):
                for other in trigger.after:
                    self._after_trigger[other].append(number)
            elif missing := [layer for layer in trigger.within if layer in off]:
                self._after_layer[missing[0]].append(number)
            else:
                self._push(self._after_trigger.pop(number, ()))
                for layer in trigger.show:
                    self._push(self._after_layer.pop(layer, ()))
                return number
        return None

    def _push(self, numbers: Iterable[int]) -> None:
        for number in numbers:
            heappush(self._line, (FIRST.get(self._triggers[number].when, len(FIRST)), number))
