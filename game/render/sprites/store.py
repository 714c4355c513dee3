"""A cache that is bounded by its bytes, for things that differ widely in size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

import pygame

Value = TypeVar("Value")


def bytes_of(surface: pygame.Surface) -> int:
    return surface.get_pitch() * surface.height


class Store(Generic[Value]):
    def __init__(self, most_bytes: int, measure: Callable[[Value], int]) -> None:
        self._most_bytes, self._measure = most_bytes, measure
        self._kept: OrderedDict[Hashable, Value] = OrderedDict()
        self.bytes = 0

    def get(self, key: Hashable, make: Callable[..., Value], *arguments: object) -> Value:
        """Return what is kept under a key, or else `make(*arguments)`."""
        value = self._kept.get(key)
        if value is None:
            value = self._kept[key] = make(*arguments)
            self.bytes += self._measure(value)
            while self.bytes > self._most_bytes and len(self._kept) > 1:
                self.bytes -= self._measure(self._kept.popitem(last=False)[1])
        else:
            self._kept.move_to_end(key)
        return value
