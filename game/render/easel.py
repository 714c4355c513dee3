"""A surface to draw a frame on, whose background may still be on its way."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait

import pygame

from game.render.camera import Pixel

LARGE = 1_000_000
"""Fewer pixels than this are copied sooner than a thread would wake."""
OWN_SHARE = 0.2
"""The copier needs the interpreter to get started, and has it while the caller copies this much."""

Blit = tuple[pygame.Surface, Pixel, int]
"""A picture, its corner and how to blend it."""

_COPIER = ThreadPoolExecutor(1, "copier")


class Easel:
    """A large copy goes on in another thread while the caller works out what to blit over it."""

    def __init__(self, surface: pygame.Surface) -> None:
        self._surface, self.size = surface, surface.size
        self._copying: Future[None] | None = None
        self._held: list[Blit] = []

    def cover(self, picture: pygame.Surface) -> None:
        """Begin to copy a picture of the same size and format, which must be left alone until `finished`."""
        surface, (width, height) = self.finished(), self.size
        own = height if width * height < LARGE else round(height * OWN_SHARE)
        if own < height:
            self._copying = _COPIER.submit(_copy, picture, surface, slice(own, None))
        _copy(picture, surface, slice(own))

    def blit(self, picture: pygame.Surface, corner: Pixel, blend: int = 0) -> None:
        self.blits([(picture, corner, blend)])

    def blits(self, blits: Iterable[Blit]) -> None:
        self._held += blits
        if self._copying is None:
            self.finished()

    def finished(self) -> pygame.Surface:
        """Return the surface, with everything on it so far."""
        copying, held, self._copying, self._held = self._copying, self._held, None, []
        if copying:
            try:
                copying.result()
            finally:
                # After Ctrl-C the window is destroyed, and the copier must not still be writing to it.
                wait([copying])
        for picture, corner, blend in held:
            self._surface.blit(picture, corner, None, blend)
        return self._surface


def _copy(picture: pygame.Surface, surface: pygame.Surface, rows: slice) -> None:
    # Unlike SDL's own copy, this lets go of the interpreter, and is as quick from any column.
    pygame.surfarray.pixels2d(surface)[:, rows] = pygame.surfarray.pixels2d(picture)[:, rows]
