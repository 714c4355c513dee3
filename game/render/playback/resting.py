"""Units and props at rest."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from zlib import crc32

from game.content.library import Content
from game.content.traits import Status, Trait
from game.level.board import HOLE, Board
from game.level.grid import STRAIGHT, Tile, distance_squared, neighbours
from game.level.rooms import hidden_tiles, unknown_rooms
from game.render.ground import middle_of, standing_spot
from game.render.sprites.sheets import Sheets
from game.render.stage import Build, Colour, Figure, Pose, PropFigure, Stage
from game.rules.abilities.props import set_out
from game.rules.default_forces import with_default_forces
from game.rules.model.props import Prop, board_under
from game.rules.model.units import ASLEEP, Unit
from game.rules.model.view import View
from game.rules.registry import ruleset
from game.rules.ruleset import Ruleset
from game.terms import Side

Heading = tuple[float, float]

SIDE_COLOURS: Mapping[Side, Colour] = {Side.PLAYER: (104, 190, 255), Side.ENEMY: (255, 150, 88)}
# Paler than grass, because to colour-blind players the enemy's orange is the same hue.
RINGS: Mapping[Side, Colour] = {**SIDE_COLOURS, Side.ENEMY: (255, 222, 190)}
BREATH_SECONDS = 1.8
DEAD_OPACITY = 0.75


def add_figures(sheets: Sheets, content: Content) -> None:
    """Make a pack's own figures known, before any is drawn."""
    for look, picture in content.pictures.items():
        sheets.add_figure(look, picture.png, picture.frames)


def towards(origin: Tile, tile: Tile) -> Heading:
    return tile[0] - origin[0], tile[1] - origin[1]


def first_heading(view: View, unit: Unit) -> Heading:
    """Face the nearest known enemy, or else the middle of the board."""
    middle = middle_of(view.board)
    foes = [foe.tile for foe in view.foes_of(unit)]
    interest = min(foes, key=lambda tile: distance_squared(tile, unit.tile), default=middle)
    return towards(unit.tile, interest) if interest != unit.tile else (1, 0)


def resting(board: Board, unit: Unit, heading: Heading, time: float, traits: Iterable[Trait] = ()) -> Figure:
    poses = {each.pose for each in traits if isinstance(each, Status)}
    pose = next((each for each in (Pose.PRONE, Pose.CROUCH) if each.value in poses), Pose.IDLE)
    pose = Pose.PRONE if unit.downed else pose
    # Offset by name, so that a squad does not breathe in step.
    phase = (time / BREATH_SECONDS + crc32(unit.name.encode()) % 16 / 16) % 1
    at = standing_spot(board, unit.tile)
    look, ring, asleep = unit.profile.look, RINGS[unit.side], ASLEEP in unit.statuses
    return Figure(
        unit.name,
        look,
        unit.side,
        at,
        heading,
        pose,
        phase,
        ring=ring,
        asleep=asleep,
        appearance=unit.profile.appearance,
    )


def lying_dead(board: Board, unit: Unit, heading: Heading) -> Figure:
    at = standing_spot(board, unit.tile)
    return Figure(
        unit.name,
        unit.profile.look,
        unit.side,
        at,
        heading,
        Pose.DEATH,
        1.0,
        opacity=DEAD_OPACITY,
        solid=False,
        appearance=unit.profile.appearance,
    )


def is_broken(content: Content, prop: Prop) -> bool:
    """Say whether a prop is shown in pieces already. One that bursts stands until it does."""
    return prop.solid and not prop.health and not content.props[prop.type].bursts


def standing_prop(board: Board, content: Content, prop: Prop) -> PropFigure:
    kind = content.props[prop.type]
    # One that rolls stands up, even if it breaks too soon to fill a tile.
    build = Build.SOLID if prop.solid or kind.rolls else Build.SMOKE if prop.smoke else Build.FLAT
    when_shut = [each for each in content.props.values() if each.leaves == kind.id]
    build = Build.OPEN if when_shut and build is Build.FLAT else build
    is_door = any(each.opens and each.opaque for each in (kind, *when_shut))
    passage = _passage(board, prop.tile) if is_door else None
    return PropFigure(
        prop.id, kind.figure, build, standing_spot(board, prop.tile), passage=passage, shut=prop.shut
    )


def _passage(board: Board, door: Tile) -> Tile:
    """Return the axis along which one walks through a door: the one with less wall on it."""

    def walled(axis: Tile) -> int:
        # A hole may be the unknown room behind it, so ground that can be walked on counts for most.
        sides = neighbours(door, (axis, (-axis[0], -axis[1])))
        return sum(
            -2
            if board.is_ground(tile) and abs(board.height(tile) - board.height(door)) <= 1
            else board.height(tile) != HOLE
            for tile in sides
        )

    return min(STRAIGHT[:2], key=walled)


def opening_stage(board: Board, rules_name: str | None = None, time: float = 0.0) -> Stage:
    """Return a board with both sides and the props where they start, and no fog."""
    rules = ruleset(rules_name or board.rules, board.pack)
    units = {unit.name: unit for unit in rules.recruit(with_default_forces(board, rules))}
    view = View(board=board, side=Side.PLAYER, units=units)
    figures = tuple(resting(board, unit, first_heading(view, unit), time) for unit in view.units.values())
    return Stage(figures, time=time, props=_opening_props(rules, view))


def unmanned_stage(board: Board, sheets: Sheets) -> Stage:
    """Return a board with its props alone, and make their pictures known."""
    rules = ruleset(board.rules, board.pack)
    add_figures(sheets, rules.content)
    return Stage(props=_opening_props(rules, View(board=board, side=Side.PLAYER, units={})))


def as_first_seen(board: Board) -> Board:
    """Return a board without the rooms that its party has yet to find as a battle starts."""
    if not board.explore:
        return board
    rules = ruleset(board.rules, board.pack)
    spawns = with_default_forces(board, rules)
    placed = set_out(rules, View(board=board, side=Side.PLAYER, units={}), board.props)
    shut = board_under(board, (each.prop for each in placed))
    party = (spawn.tile for spawn in spawns if spawn.side is Side.PLAYER)
    hidden = hidden_tiles(shut, unknown_rooms(board, party))
    return replace(
        board.without(hidden), props=tuple(each for each in board.props if each.tile not in hidden)
    )


def _opening_props(rules: Ruleset, view: View) -> tuple[PropFigure, ...]:
    placed = set_out(rules, view, view.board.props)
    return tuple(standing_prop(view.board, rules.content, each.prop) for each in placed)
