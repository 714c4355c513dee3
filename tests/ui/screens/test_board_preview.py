from threading import Event

import pytest

from game.tiled.errors import MapError
from game.ui.screens.setup.board_preview import BoardPreview
from tests.sketch import sketch_board


def test_a_slow_board_holds_nothing_up_and_only_the_last_one_asked_for_is_shown():
    preview, started, release = BoardPreview(0), Event(), Event()
    slow, last = sketch_board("0"), sketch_board("0 1")
    preview.show(lambda: (started.set(), release.wait(30), slow)[-1])
    assert started.wait(30)
    loads = []
    preview.show(lambda: loads.append("passed over"))
    preview.show(lambda: last)
    assert preview.board is None
    release.set()
    assert preview.wait_for_board() is preview.board is last
    assert not loads


def test_the_picture_follows_the_window_and_the_board():
    preview, board = BoardPreview(None), sketch_board("0 1")
    preview.show(lambda: board)
    first = preview.picture(board, (80, 60))
    assert preview.picture(board, (80, 60)) is first
    assert preview.picture(board, (90, 60)).size == (90, 60)


def test_a_bad_map_is_its_error_and_any_other_fault_is_raised():
    def bad():
        raise MapError("no such map")

    preview = BoardPreview(None)
    preview.show(bad)
    assert str(preview.board) == "no such map"
    preview.show(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        preview.wait_for_board()
