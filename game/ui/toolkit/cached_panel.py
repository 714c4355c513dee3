"""Caches a panel as one picture, and draws it afresh only when its inputs change."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, Generic, ParamSpec, TypeVar

import pygame
from pygame import FRect

from game.input.intents import Intent
from game.render.camera import Pixel
from game.render.sprites.sprite import Sprite, blank
from game.text import catalogue
from game.ui.toolkit.canvas import Canvas

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class RecordingCanvas(Canvas):
    """A canvas that gathers what is drawn into one picture. With no surface, nothing goes unrecorded."""

    def __init__(self, canvas: Canvas) -> None:
        vars(self).update(vars(canvas), hotspots=[], panels=[], lines=[])
        del self.surface
        self._blits: list[tuple[pygame.Surface, pygame.Rect]] = []

    def blit(self, picture: pygame.Surface, place: pygame.Rect) -> None:
        if picture.width and picture.height:
            self._blits.append((picture, picture.get_rect(topleft=place.topleft)))

    def flattened(self) -> Sprite:
        """Return the picture, anchored at (0, 0). Its alpha is premultiplied, so that layers add up."""
        blits, self._blits = self._blits, []
        places = [place for _, place in blits]
        bounds = places[0].unionall(places) if places else pygame.Rect()
        whole = blank(bounds.size)
        for picture, place in blits:
            corner = place.x - bounds.x, place.y - bounds.y
            if picture.get_masks()[3]:
                whole.blit(picture.premul_alpha(), corner, special_flags=pygame.BLEND_PREMULTIPLIED)
            else:
                whole.blit(picture, corner)
        return Sprite(whole, (-bounds.x, -bounds.y))


class _Panel(RecordingCanvas, Generic[Result]):
    """A cached picture. It records the hover tests and key names that it used, to tell when it is stale."""

    def __init__(self, canvas: Canvas, key: object, draw: Callable[[Canvas], Result]) -> None:
        super().__init__(canvas)
        self._key = key
        self._watched: list[pygame.Rect] = []
        self._names: dict[Intent, str] = {}
        self._result = draw(self)
        picture = self.flattened()
        self._picture = picture.surface, picture.rect_at((0, 0)).topleft
        self._hovered = self._under(self.pointer)
        # A panel outlives its screen, and even its window, so it keeps nothing that leads to sprites.
        del self.sheets

    def hovered(self, rect: FRect) -> bool:
        self._watched.append(self.to_pixels(rect))
        return super().hovered(rect)

    def key_name(self, intent: Intent) -> str:
        return self._names.setdefault(intent, super().key_name(intent))

    def is_valid_for(self, canvas: Canvas, key: object) -> bool:
        return (
            key == self._key
            and (canvas.pointer == self.pointer or self._under(canvas.pointer) == self._hovered)
            and list(map(canvas.key_name, self._names)) == list(self._names.values())
        )

    def draw_on(self, canvas: Canvas) -> Result:
        canvas.surface.blit(*self._picture, special_flags=pygame.BLEND_PREMULTIPLIED)
        canvas.hotspots += self.hotspots
        canvas.panels += self.panels
        canvas.lines += self.lines
        return self._result

    def _under(self, pointer: Pixel | None) -> list[int]:
        return pygame.Rect(pointer, (1, 1)).collidelistall(self._watched) if pointer else []


def cached_panel(
    draw: Callable[Concatenate[Canvas, Arguments], Result],
) -> Callable[Concatenate[Canvas, Arguments], Result]:
    """Decorate a draw function that depends only on its canvas and on immutable arguments."""
    last: _Panel[Result] | None = None

    @wraps(draw)
    def draw_cached(canvas: Canvas, /, *arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        nonlocal last
        setting = (canvas.area.size, canvas.scale, canvas.on_gamepad, canvas.reduced_motion, catalogue())
        key = (setting, arguments, named)
        if last is None or not last.is_valid_for(canvas, key):
            last = _Panel(canvas, key, lambda panel: draw(panel, *arguments, **named))
        return last.draw_on(canvas)

    return draw_cached
