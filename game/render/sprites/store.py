"""A cache that is bounded by its bytes, for things that differ widely in size."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

import pygame
from cachetools import LRUCache

Value = TypeVar("Value")


def bytes_of(surface: pygame.Surface) -> int:
    return surface.get_pitch() * surface.height


class Store(Generic[Value]):
    def __init__(self, most_bytes: int, measure: Callable[[Value], int]) -> None:
        # One that is larger than the whole store is kept alone.
        self._kept = LRUCache[Hashable, Value](most_bytes, lambda value: min(measure(value), most_bytes))

    def get(self, key: Hashable, make: Callable[..., Value], *arguments: object) -> Value:
        """Return what is kept under a key, or else `make(*arguments)`."""
        if key not in self._kept:
            self._kept[key] = make(*arguments)
        return self._kept[key]
