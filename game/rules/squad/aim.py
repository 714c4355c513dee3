"""The chance that an attack hits, with the reasons the player is shown."""

from game.level.board import Board
from game.rules.model.chance import Check, Purpose
from game.rules.model.perks import Perk
from game.rules.model.units import Status, Unit
from game.terms import Cover

AIM_PER_LEVEL = 10
MAX_HEIGHT_AIM = 20
MAX_HEIGHT_SIGHT = 3
COVER_AIM = {None: 0, Cover.HALF: -20, Cover.FULL: -40}
OVERWATCH_AIM = -15
PLUNGING_AIM = -COVER_AIM[Cover.HALF]
STORMER_AIM = 20
HILL_AIM = -20


def aim_check(
    board: Board, attacker: Unit, target: Unit, cover: Cover | None, reaction: bool = False
) -> Check:
    """Return the check that the HUD shows, the AI weighs and the dice decide."""
    above = levels_above(board, attacker, target)
    # Height only ever helps: attacking uphill costs nothing.
    height = min(max(above, 0) * AIM_PER_LEVEL, MAX_HEIGHT_AIM)
    hunkering = 2 if Status.HUNKERED in target.statuses else 1
    promoted: dict[str, int] = {}
    if above > 0:
        promoted = {
            Perk.EAGLE_EYE: height * attacker.has(Perk.EAGLE_EYE),
            Perk.PLUNGING_SHOT: PLUNGING_AIM * hunkering if cover and attacker.has(Perk.PLUNGING_SHOT) else 0,
            Perk.LOOKOUT: -OVERWATCH_AIM if reaction and attacker.has(Perk.LOOKOUT) else 0,
            Perk.DEAD_GROUND: -2 * height * target.has(Perk.DEAD_GROUND),
        }
    elif above < 0:
        promoted = {
            Perk.STORMER: STORMER_AIM * attacker.has(Perk.STORMER),
            Perk.KING_OF_THE_HILL: HILL_AIM * target.has(Perk.KING_OF_THE_HILL),
        }
    return Check.percent(
        Purpose.HIT,
        aim=attacker.profile.aim,
        height=height,
        cover=COVER_AIM[cover] * hunkering,
        overwatch=OVERWATCH_AIM if reaction else 0,
        **{str(perk): by for perk, by in promoted.items() if by},
    )


def levels_above(board: Board, unit: Unit, other: Unit) -> int:
    return board.height(unit.tile) - board.height(other.tile)


def sight_range(board: Board, unit: Unit) -> int:
    return unit.profile.sight + min(board.height(unit.tile), MAX_HEIGHT_SIGHT)
