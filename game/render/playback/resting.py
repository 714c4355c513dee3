"""Units and props at rest."""

from collections.abc import Iterable, Mapping
from zlib import crc32

from game.content.library import Content
from game.content.traits import Status, Trait
from game.level.board import Board
from game.level.grid import Tile, distance_squared
from game.render.ground import standing_spot
from game.render.sprites.sheets import Sheets
from game.render.stage import Build, Colour, Figure, Pose, PropFigure, Stage
from game.rules.abilities.props import set_out
from game.rules.default_forces import with_default_forces
from game.rules.model.props import Prop
from game.rules.model.units import Unit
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
    middle = (view.board.columns // 2, view.board.rows // 2)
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
    return Figure(unit.name, unit.profile.look, unit.side, at, heading, pose, phase, ring=RINGS[unit.side])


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
    )


def is_broken(content: Content, prop: Prop) -> bool:
    """Say whether a prop is shown in pieces already. One that bursts stands until it does."""
    return prop.solid and not prop.health and not content.props[prop.type].bursts


def standing_prop(board: Board, content: Content, prop: Prop) -> PropFigure:
    kind = content.props[prop.type]
    # One that rolls stands up, even if it breaks too soon to fill a tile.
    build = Build.SOLID if prop.solid or kind.rolls else Build.SMOKE if prop.smoke else Build.FLAT
    return PropFigure(prop.id, kind.figure, build, standing_spot(board, prop.tile))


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


def _opening_props(rules: Ruleset, view: View) -> tuple[PropFigure, ...]:
    placed = set_out(rules, view, view.board.props)
    return tuple(standing_prop(view.board, rules.content, each.prop) for each in placed)
