"""The base of a screen that is shown over another, which goes on dimly behind it."""

from abc import ABC, abstractmethod

from game.ui.screen import Screen, Transition
from game.ui.screens.dialog import backdrop
from game.ui.toolkit.canvas import Canvas


class Overlay(ABC):
    def __init__(self, under: Screen) -> None:
        self._under = under

    def update(self, seconds: float) -> Transition:
        return self._under.idle(seconds)

    def idle(self, seconds: float) -> Transition:
        return self.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        backdrop(self._under).draw(canvas)
        canvas.shade()
        self.draw_panel(canvas)

    @abstractmethod
    def draw_panel(self, canvas: Canvas) -> None: ...
