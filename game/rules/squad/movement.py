"""Moves and dashes: what each step costs, and where a unit can go."""

from functools import cache

from game.level.board import Board
from game.level.grid import Tile, squares_apart
from game.rules.geometry.move_limits import MoveLimits
from game.rules.geometry.paths import Route, StepPrice, StepTable, squeezes, step_table
from game.rules.model.actions import Action
from game.rules.model.events import Gait, MeterSet
from game.rules.model.options import Option, Walk
from game.rules.model.perks import Perk
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.refusals import why_not_free
from game.rules.squad.turn import why_spent
from game.terms import Way

# In half-points.
STRAIGHT_STEP = 2
DIAGONAL_STEP = 3
LEDGE_UP = 6
LEDGE_DOWN = 3
LADDER = 4
# How much further than a dash to look for a route, when explaining a refusal.
SEARCH_BEYOND = 60


def step_price(rise: int, way: Way | None, diagonal: bool) -> int | None:
    if rise == 0 or (abs(rise) == 1 and way is Way.RAMP):
        return DIAGONAL_STEP if diagonal else STRAIGHT_STEP
    if diagonal:
        return None
    if abs(rise) == 1 and way is Way.LEDGE:
        return LEDGE_UP if rise > 0 else LEDGE_DOWN
    if abs(rise) == 2 and way is Way.LADDER:
        return LADDER
    return None


def steps(board: Board, unit: Unit) -> StepTable:
    return step_table(board, _prices(unit.has(Perk.MOUNTAINEER), unit.has(Perk.SOFT_LANDING)))


# Step tables are cached by their price function, so units that walk alike must be given the same one.
@cache
def _prices(climbs: bool, leaps: bool) -> StepPrice:
    def price(rise: int, way: Way | None, diagonal: bool) -> int | None:
        climbed = climbs and (abs(rise) == 1 or (abs(rise) == 2 and way is Way.LADDER))
        if not diagonal and (climbed or (leaps and rise < 0)):
            return STRAIGHT_STEP
        return step_price(rise, way, diagonal)

    return price if climbs or leaps else step_price


def gait(board: Board, origin: Tile, tile: Tile) -> Gait:
    rise = board.height(tile) - board.height(origin)
    if not rise:
        return Gait.WALK
    way = board.way(min(origin, tile, key=board.height))
    if step_price(rise, way, diagonal=False) is None:
        return Gait.CLIMB if rise > 0 else Gait.JUMP
    return Gait.LADDER if way is Way.LADDER else Gait.LEDGE if way is Way.LEDGE else Gait.WALK


def moves(view: View, unit: Unit) -> list[Option]:
    return [move(unit, route) for route in routes(view, unit, dash=True).values()]


def routes(view: View, unit: Unit, dash: bool) -> dict[Tile, Route]:
    room = move_limits(view, unit)
    return (room if dash else room._replace(halves=stride(unit))).routes()


def move_limits(view: View, unit: Unit) -> MoveLimits:
    return MoveLimits(
        steps(view.board, unit),
        unit.tile,
        2 * unit.profile.move * unit.left(Meter.ACTIONS),
        barred=[foe.tile for foe in view.foes_of(unit)],
        taken=[friend.tile for friend in view.friends_of(unit)],
    )


def stride(unit: Unit) -> int:
    return 2 * unit.profile.move * max(0, unit.left(Meter.ACTIONS) - 1)


def move(unit: Unit, route: Route) -> Option:
    dash = route.halves > 2 * unit.profile.move
    left = unit.left(Meter.ACTIONS) - (2 if dash else 1)
    return Option(
        unit.name,
        Action.MOVE,
        route.path[-1],
        (MeterSet(unit.name, Meter.ACTIONS, left), Walk(unit.name, route.path)),
        cost=route.halves / 2,
        path=route.path,
        price="dash: both actions" if dash else "1 action" if left else "last action",
        ends_turn=not left,
    )


def why_no_move(view: View, unit: Unit, tile: Tile) -> str | None:
    if reason := why_spent(unit) or why_not_free(view, tile):
        return reason
    room = move_limits(view, unit)
    budget = room.halves
    cost = room.steps.cheapest(unit.tile, tile, budget + SEARCH_BEYOND, room.barred)
    if cost and cost <= budget:
        return None
    if squares_apart(unit.tile, tile) == 1 and steps(view.board, unit).halves(unit.tile, tile) is None:
        return _why_no_step(view.board, unit.tile, tile)
    if cost:
        return f"Too far: it costs {cost / 2:g}, and {unit.name} has {budget / 2:g}."
    return "No way leads there from nearby."


def _why_no_step(board: Board, origin: Tile, tile: Tile) -> str:
    if squeezes(board, origin, tile):
        return "Nobody squeezes diagonally between two obstacles."
    rise = abs(board.height(tile) - board.height(origin))
    needed = {1: "a ramp, or a ledge taken straight", 2: "a ladder taken straight"}.get(rise)
    return f"A step of {rise} needs {needed}." if needed else f"Nobody crosses a cliff of {rise}."
