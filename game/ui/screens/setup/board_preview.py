"""Loads a board and draws all of it on a thread, since a large one takes seconds."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

import pygame

from game.content.library import Content
from game.content.units import Profile
from game.level.board import Board
from game.render.board_renderer import BoardRenderer
from game.render.ground import fit_camera
from game.render.people.portraits import portrait_of
from game.render.playback.resting import add_figures, as_first_seen, unmanned_stage
from game.render.sprites.own_figures import PORTRAIT
from game.render.sprites.sheets import Sheets
from game.tiled.errors import MapError

_THREAD = ThreadPoolExecutor(1, "preview")


class BoardPreview:
    def __init__(self, patience: float | None) -> None:
        """`patience` is how long a frame waits for the thread. With None, no frame depends on the clock."""
        self._patience = patience
        # Its own, because the caches behind the window's sheets are not safe to share between threads.
        self._sheets = Sheets()
        self._loading: Future[Board | MapError] = Future()
        self._drawing: Future[pygame.Surface] = Future()
        self._size: tuple[int, int] | None = None
        self._faces: tuple[list[Profile] | None, Future[list[pygame.Surface]]] = None, Future()

    def show(self, load: Callable[[], Board]) -> None:
        """Start on another board. `load` may raise MapError."""
        self.stop()
        self._loading.cancel()
        self._loading = _THREAD.submit(_loaded, load)

    def stop(self) -> None:
        """Give up a picture that has not been started."""
        self._drawing.cancel()
        self._size = None

    @property
    def board(self) -> Board | MapError | None:
        """None until it is loaded."""
        return self._loading.result() if wait([self._loading], self._patience).done else None

    def wait_for_board(self) -> Board | MapError:
        return self._loading.result()

    def picture(self, board: Board, size: tuple[int, int]) -> pygame.Surface | None:
        """Return the loaded board's picture, or None until it is drawn."""
        if size != self._size:
            self.stop()
            self._drawing, self._size = _THREAD.submit(_drawn, board, size, self._sheets), size
        return self._drawing.result() if wait([self._drawing], self._patience).done else None

    def portraits(self, content: Content, units: list[Profile]) -> list[pygame.Surface] | None:
        """Return some units' portraits, or None until their sheets have been read."""
        if units != self._faces[0]:
            self._faces[1].cancel()
            self._faces = units, _THREAD.submit(_portraits, content, units, self._sheets)
        reading = self._faces[1]
        return reading.result() if wait([reading], self._patience).done else None


def _portraits(content: Content, units: list[Profile], sheets: Sheets) -> list[pygame.Surface]:
    add_figures(sheets, content)
    return [portrait_of(sheets, unit, PORTRAIT).copy() for unit in units]


def _loaded(load: Callable[[], Board]) -> Board | MapError:
    try:
        return load()
    except MapError as error:
        return error


def _drawn(board: Board, size: tuple[int, int], sheets: Sheets) -> pygame.Surface:
    picture, board = pygame.Surface(size, 0, 32), as_first_seen(board)
    BoardRenderer(board, sheets).draw(picture, fit_camera(board, size), unmanned_stage(board, sheets))
    return picture
