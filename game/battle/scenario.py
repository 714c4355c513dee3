"""Everything that is settled before a battle starts."""

import secrets
from dataclasses import dataclass, field, replace

from game.ai.difficulty import Difficulty
from game.check.checks import check_map
from game.check.findings import Finding
from game.level.board import Board
from game.tiled.read.loader import LoadedMap


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)


@dataclass(frozen=True)
class Scenario:
    board: Board
    rules: str | None = None
    """None for the map's own."""
    seed: int = field(default_factory=fresh_seed)
    hotseat: bool = False
    difficulty: Difficulty = Difficulty.NORMAL
    findings: tuple[Finding, ...] = ()

    def on_map(self, loaded: LoadedMap) -> "Scenario":
        """Return the same battle on a map, with what `check` finds in it."""
        return replace(self, board=loaded.board, findings=tuple(check_map(loaded)))
