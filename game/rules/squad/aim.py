"""The chance that an attack hits, with the reasons the player is shown."""

from game.level.board import Board
from game.level.terms import Cover
from game.rules.chance import Check, Purpose
from game.rules.units import Status, Unit

AIM_PER_LEVEL = 10
MAX_HEIGHT_AIM = 20
MAX_HEIGHT_SIGHT = 3
COVER_AIM = {None: 0, Cover.HALF: -20, Cover.FULL: -40}
OVERWATCH_AIM = -15


def aim_check(
    board: Board, attacker: Unit, target: Unit, cover: Cover | None, reaction: bool = False
) -> Check:
    """Return the check that the HUD shows, the AI weighs and the dice decide."""
    # Height only ever helps: attacking uphill costs nothing.
    levels_above = max(0, board.height(attacker.tile) - board.height(target.tile))
    return Check.percent(
        Purpose.HIT,
        aim=attacker.profile.aim,
        height=min(levels_above * AIM_PER_LEVEL, MAX_HEIGHT_AIM),
        cover=COVER_AIM[cover] * (2 if Status.HUNKERED in target.statuses else 1),
        overwatch=OVERWATCH_AIM if reaction else 0,
    )


def sight_range(board: Board, unit: Unit) -> int:
    return unit.profile.sight + min(board.height(unit.tile), MAX_HEIGHT_SIGHT)
