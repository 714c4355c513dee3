"""Brings the JSON of each older version of a save up to the next."""

from collections.abc import Callable, Mapping
from typing import Any

from game.saves.migrations import from_1

MIGRATIONS: Mapping[int, Callable[[Any], Any]] = {1: from_1.migrate}
"""By the version that each reads."""
