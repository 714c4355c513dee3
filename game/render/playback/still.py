"""Units at rest."""

from collections.abc import Mapping
from zlib import crc32

from game.level.board import Board
from game.level.grid import Tile, distance_squared
from game.render.ground import standing_spot
from game.render.stage import Colour, Figure, Pose, Stage
from game.rules.default_forces import with_default_forces
from game.rules.model.units import Status, Unit
from game.rules.model.view import View
from game.rules.registry import ruleset
from game.terms import Side

Heading = tuple[float, float]

SIDE_COLOURS: Mapping[Side, Colour] = {Side.PLAYER: (104, 190, 255), Side.ENEMY: (255, 150, 88)}
# Paler than grass, because to colour-blind players the enemy's orange is the same hue.
RINGS: Mapping[Side, Colour] = {**SIDE_COLOURS, Side.ENEMY: (255, 222, 190)}
BREATH_SECONDS = 1.8


def towards(origin: Tile, tile: Tile) -> Heading:
    return tile[0] - origin[0], tile[1] - origin[1]


def first_heading(view: View, unit: Unit) -> Heading:
    """Face the nearest known enemy, or else the middle of the board."""
    middle = (view.board.columns // 2, view.board.rows // 2)
    foes = [foe.tile for foe in view.foes_of(unit)]
    interest = min(foes, key=lambda tile: distance_squared(tile, unit.tile), default=middle)
    return towards(unit.tile, interest) if interest != unit.tile else (1, 0)


def resting(board: Board, unit: Unit, heading: Heading, time: float) -> Figure:
    pose = Pose.IDLE
    if Status.PRONE in unit.statuses:
        pose = Pose.PRONE
    elif Status.HUNKERED in unit.statuses:
        pose = Pose.CROUCH
    # Offset by name, so that a squad does not breathe in step.
    phase = (time / BREATH_SECONDS + crc32(unit.name.encode()) % 16 / 16) % 1
    at = standing_spot(board, unit.tile)
    return Figure(unit.name, unit.profile.look, unit.side, at, heading, pose, phase, ring=RINGS[unit.side])


def lying_dead(board: Board, unit: Unit, heading: Heading) -> Figure:
    at = standing_spot(board, unit.tile)
    return Figure(
        unit.name, unit.profile.look, unit.side, at, heading, Pose.DEATH, 1.0, opacity=0.75, solid=False
    )


def opening_stage(board: Board, rules_name: str | None = None, time: float = 0.0) -> Stage:
    """Return a board with both sides where they start, and no fog."""
    rules = ruleset(rules_name or board.rules)
    units = {unit.name: unit for unit in rules.recruit(with_default_forces(board, rules))}
    view = View(board=board, side=Side.PLAYER, units=units)
    return Stage(
        tuple(resting(board, unit, first_heading(view, unit), time) for unit in view.units.values()),
        time=time,
    )
