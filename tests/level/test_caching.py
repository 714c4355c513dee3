import weakref

from game.level.caching import per_board
from tests.sketch import sketch_board


def test_results_are_kept_for_each_board_and_do_not_keep_it_alive():
    asked = []

    @per_board(2)
    def height(board, tile):
        asked.append(tile)
        return board.height(tile)

    low, high = sketch_board("0"), sketch_board("3")
    assert [height(board, (0, 0)) for board in (low, high, low, high)] == [0, 3, 0, 3]
    assert len(asked) == 2
    living = weakref.ref(low)
    del low
    assert living() is None
