"""A cache of what is worked out from a board, which goes when the board does."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar, TypeVarTuple
from weakref import WeakKeyDictionary, ref

from game.level.board import Board

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


def per_board(
    most: int,
) -> Callable[[Callable[[Board, *Arguments], Result]], Callable[[Board, *Arguments], Result]]:
    """Keep `most` results for each board. A plain `lru_cache` would keep an evening's boards alive."""

    def decorate(work: Callable[[Board, *Arguments], Result]) -> Callable[[Board, *Arguments], Result]:
        caches: WeakKeyDictionary[Board, Callable[..., Result]] = WeakKeyDictionary()

        def cache_for(living: ref[Board]) -> Callable[..., Result]:
            @lru_cache(most)
            def cached(*arguments: *Arguments) -> Result:
                board = living()
                assert board is not None
                return work(board, *arguments)

            return cached

        @wraps(work)
        def recall(board: Board, /, *arguments: *Arguments) -> Result:
            cached = caches.get(board) or caches.setdefault(board, cache_for(ref(board)))
            return cached(*arguments)

        return recall

    return decorate
