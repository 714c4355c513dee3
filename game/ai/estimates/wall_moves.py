"""The ways over each sort of wall, found by trying a unit's orders at one on a practice ground."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.ai.estimates.building import far_ends
from game.ai.estimates.combat_tables import Kind
from game.level.board import HOLE, Board
from game.rules.forecast import after_success, forecast, leads_to
from game.rules.model.events import Stepped, TetherSet
from game.rules.model.options import Option
from game.rules.model.view import View
from game.rules.ruleset import NO_TILES, Ruleset, TileChoice
from game.terms import Way

HERE, THERE = (0, 0), (1, 0)


class Wall(NamedTuple):
    """All that the rules ask of two neighbouring tiles that no step joins."""

    rise: int
    from_ramp: bool
    to_ramp: bool
    stairway: bool
    """Whether the first tile's room has one."""


class Means(Enum):
    OWN = auto()
    """The unit's own legs and arms."""
    LIFT = auto()
    """It is aimed at whoever crosses, so it serves a friend as well."""
    TETHER = auto()
    BUILD = auto()


class WallMove(NamedTuple):
    action: str
    means: Means
    chance: float = 1.0
    stops: bool = False
    """Whether it leaves no movement."""
    harm: float = 0.0
    """The mean of one try."""
    worst: int = 0
    arrives: bool = True
    """Whether a try that fails gets there all the same."""


# A crawl needs about a hundred. More room would only keep the kinds of past battles alive.
@lru_cache(maxsize=512)
def wall_moves(rules: Ruleset, kind: Kind, items: frozenset[str], wall: Wall) -> tuple[WallMove, ...]:
    """Return what a kind may do at a wall as its turn starts, with some items."""
    unit = replace(kind.unit, tile=HERE, statuses=kind.unit.statuses | items)
    view = View(board=_practice_wall(wall), side=unit.side, acting=unit.side, units={unit.name: unit})
    for event in rules.settle(view):
        view = after_success(rules, view, Option(unit.name, "", HERE, (event,)))
    return tuple(_tried(rules, view, wall))


def _tried(rules: Ruleset, view: View, wall: Wall) -> Iterator[WallMove]:
    choice = TileChoice(lambda *_: (HERE, THERE), 2) if wall.rise > 0 else NO_TILES
    for option in rules.actions(view, view.own[0], choice):
        if option.path == (THERE,):
            yield described(rules, view, option)
        elif wall.rise > 0 and THERE in far_ends(rules, view, option):
            yield WallMove(option.action, Means.BUILD, stops=option.ends_turn)


def described(rules: Ruleset, view: View, option: Option) -> WallMove:
    """Describe an option that takes someone to a neighbouring tile."""
    found, mover = forecast(rules, view, option), option.mover or option.unit
    prospect = found.prospects.get(mover)
    return WallMove(
        option.action,
        Means.LIFT if option.target else Means.TETHER if leads_to(option, TetherSet) else Means.OWN,
        option.chance,
        not rules.stride(after_success(rules, view, option).units[mover]),
        prospect.expected if prospect else 0.0,
        prospect.most if prospect else 0,
        option.chance == 1 or any(isinstance(event, Stepped) for event in found.mishaps),
    )


@cache
def _practice_wall(wall: Wall) -> Board:
    heights = np.array([[max(-wall.rise, 0), max(wall.rise, 0)], [HOLE, HOLE], [0, int(wall.stairway)]])
    ramps = {HERE: wall.from_ramp, THERE: wall.to_ramp, (0, 2): wall.stairway}
    return Board(heights, {tile: Way.RAMP for tile, painted in ramps.items() if painted})
