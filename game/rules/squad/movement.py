"""Moves and dashes: what each step costs, and where a unit can go."""

from functools import cache

from game.content.dice import Amount
from game.content.traits import ExtraStep
from game.level.board import Board
from game.level.grid import Tile, squares_apart
from game.rules.geometry.move_limits import MoveLimits
from game.rules.geometry.paths import Route, StepPrice, StepTable, squeezes, step_table
from game.rules.model.events import Gait, MeterSet
from game.rules.model.options import MOVE, Effects, Harm, Option, Walk
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.refusals import why_not_free
from game.rules.ruleset import Ruleset
from game.rules.squad.turn import why_spent
from game.terms import Way
from game.text import decimal, tr, trn

FALL_DAMAGE_PER_LEVEL = 2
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


def steps(rules: Ruleset, board: Board, unit: Unit) -> StepTable:
    extra = tuple(step for trait in rules.bonuses(unit).traits for step in trait.steps)
    return step_table(board, _prices(extra) if extra else step_price)


# Step tables are cached by their price function, so units that walk alike must be given the same one.
@cache
def _prices(extra: tuple[ExtraStep, ...]) -> StepPrice:
    def price(rise: int, way: Way | None, diagonal: bool) -> int | None:
        if not diagonal and any(rise in step.rises and step.way in (None, way) for step in extra):
            return STRAIGHT_STEP
        return step_price(rise, way, diagonal)

    return price


def gait(board: Board, origin: Tile, tile: Tile) -> Gait:
    rise = board.height(tile) - board.height(origin)
    if not rise:
        return Gait.WALK
    way = board.way(min(origin, tile, key=board.height))
    if step_price(rise, way, diagonal=False) is None:
        return Gait.CLIMB if rise > 0 else Gait.JUMP
    return Gait.LADDER if way is Way.LADDER else Gait.LEDGE if way is Way.LEDGE else Gait.WALK


def move_limits(rules: Ruleset, view: View, unit: Unit) -> MoveLimits:
    return MoveLimits(
        steps(rules, view.board, unit),
        unit.tile,
        2 * rules.move_of(unit) * min(unit.left(Meter.ACTIONS), 2),
        barred=[other.tile for other in view.units.values() if other.side is not unit.side],
        taken=[other.tile for other in view.units.values() if other.side is unit.side],
    )


def move(rules: Ruleset, unit: Unit, route: Route) -> Option:
    dash = route.halves > 2 * rules.move_of(unit)
    left = unit.left(Meter.ACTIONS) - (2 if dash else 1)
    actions = tr("dash: both actions") if dash else tr("1 action") if left else tr("last action")
    return Option(
        unit.name,
        MOVE,
        route.path[-1],
        (MeterSet(unit.name, Meter.ACTIONS, left), Walk(unit.name, route.path)),
        cost=route.halves / 2,
        path=route.path,
        price=f"{points(route.halves / 2)} \N{MIDDLE DOT} {actions}",
        ends_turn=not left,
    )


def points(cost: float) -> str:
    if cost % 1:
        return tr("{fraction} points", fraction=decimal(cost))
    return trn("{count} point", "{count} points", int(cost))


def fall(unit: Unit, levels: int) -> Effects:
    return (Harm(unit.name, Amount.exactly(FALL_DAMAGE_PER_LEVEL * levels)),)


def why_no_move(rules: Ruleset, view: View, unit: Unit, tile: Tile) -> str | None:
    if reason := why_spent(unit) or why_not_free(view, tile):
        return reason
    limits = move_limits(rules, view, unit)
    budget = limits.halves
    cost = limits.steps.cheapest(unit.tile, tile, budget + SEARCH_BEYOND, limits.barred)
    if cost and cost <= budget:
        return None
    if squares_apart(unit.tile, tile) == 1 and limits.steps.halves(unit.tile, tile) is None:
        return _why_no_step(view.board, unit.tile, tile)
    if cost:
        numbers = {"cost": decimal(cost / 2), "left": decimal(budget / 2)}
        return tr("Too far: it costs {cost}, and {unit} has {left}.", unit=unit.name, **numbers)
    return tr("No way leads there from nearby.")


def _why_no_step(board: Board, origin: Tile, tile: Tile) -> str:
    if squeezes(board, origin, tile):
        return tr("Nobody squeezes diagonally between two obstacles.")
    match abs(board.height(tile) - board.height(origin)):
        case 1:
            return tr("A step of 1 needs a ramp, or a ledge taken straight.")
        case 2:
            return tr("A step of 2 needs a ladder taken straight.")
        case rise:
            return tr("Nobody crosses a cliff of {rise}.", rise=rise)
