"""Repeats what a panel drew last time, without working it out again, while nothing has changed."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

import pygame
from pygame import FRect

from game.input.intents import Intent
from game.ui.canvas import Canvas

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class _Recording(Canvas, Generic[Result]):
    """A canvas that notes what is drawn and what is asked. It has no surface, which it could not watch."""

    result: Result

    def __init__(self, canvas: Canvas, key: object) -> None:
        vars(self).update(vars(canvas), hotspots=[], lines=[])
        del self.surface
        self._key = key
        self._blits: list[tuple[pygame.Surface, tuple[int, int]]] = []
        self._answers: list[tuple[Callable[[Canvas, Any], object], object, object]] = []

    def blit(self, picture: pygame.Surface, place: pygame.Rect) -> None:
        self._blits.append((picture, place.topleft))

    def hovered(self, rect: FRect) -> bool:
        self._answers.append((Canvas.hovered, rect.copy(), answer := super().hovered(rect)))
        return answer

    def key_name(self, intent: Intent) -> str:
        self._answers.append((Canvas.key_name, intent, answer := super().key_name(intent)))
        return answer

    def holds_for(self, canvas: Canvas, key: object) -> bool:
        return key == self._key and all(ask(canvas, about) == answer for ask, about, answer in self._answers)

    def repeat_on(self, canvas: Canvas) -> Result:
        canvas.surface.fblits(self._blits)
        canvas.hotspots += self.hotspots
        canvas.lines += self.lines
        return self.result


def steady(
    draw: Callable[Concatenate[Canvas, Arguments], Result],
) -> Callable[Concatenate[Canvas, Arguments], Result]:
    """Mark a panel that depends only on its canvas and on arguments that nobody changes in place."""
    last: _Recording[Result] | None = None

    @wraps(draw)
    def repeating(canvas: Canvas, /, *arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        nonlocal last
        key = (canvas.area.size, canvas.scale, canvas.on_gamepad, canvas.reduced_motion, arguments, named)
        if last is None or not last.holds_for(canvas, key):
            recording: _Recording[Result] = _Recording(canvas, key)
            recording.result = draw(recording, *arguments, **named)
            last = recording
        return last.repeat_on(canvas)

    return repeating
