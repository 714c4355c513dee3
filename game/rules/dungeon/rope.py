"""The party's Rope: tying it, sharing it and getting it back."""

from msgspec.structs import replace

from game.content.traits import Stat
from game.level.board import Board
from game.level.grid import Tile, squares_apart
from game.rules.abilities.modifiers import Use
from game.rules.abilities.traps import on_arrival
from game.rules.dungeon.budget import squares_price, why_not_fresh, why_prone
from game.rules.dungeon.climbing import why_no_landing
from game.rules.dungeon.dice import ability_check
from game.rules.dungeon.levels import level, levels_up
from game.rules.dungeon.pinning import why_rooted
from game.rules.model.chance import Check
from game.rules.model.events import Acted, Gait, MeterSet, StatusSet, Stepped, Tether, TetherSet
from game.rules.model.options import Attempt, Effects, Option, Refusal, Ruling
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.text import tr, trn

ROPE, COLLECT = "rope", "collect"
"""The item has the same id as the ability that uses it."""
ROPE_LEVELS = 1
SURVIVES_ON = 3


def tied(view: View) -> Tether | None:
    return next((tether for tether in view.tethers if tether.item == ROPE), None)


def use_rope(rules: Ruleset, view: View, unit: Unit, tile: Tile) -> Ruling:
    """Rule on taking the Rope to one of a Warrior's `walls_around`."""
    board, rope = view.board, tied(view)
    rise = levels_up(board, unit.tile, tile)
    if abs(rise) > ROPE_LEVELS:
        return Refusal(ROPE, tr("That is {rise} levels, and the Rope spans 1.", rise=abs(rise)))
    if reason := why_no_rope(rules, view, unit) or why_no_landing(view, unit, tile):
        return Refusal(ROPE, reason)
    lower, upper = (unit.tile, tile) if rise > 0 else (tile, unit.tile)
    if rope and not (_is_at(board, lower, rope.lower) and _is_at(board, upper, rope.upper)):
        return Refusal(ROPE, _where_it_leads(board, unit, rope))
    cost = own_cost(rules, view, unit)
    price = squares_price(cost) if cost else tr("All movement.")
    tying: Effects = ()
    if rope is None:
        rope = Tether(ROPE, unit.side, lower, upper, unit.name, goes_up=rise > 0)
        tying = (StatusSet(unit.name, ROPE, on=False),)
        price = f"{price} {warning(rules, view, unit)}"
    effects = (
        MeterSet(unit.name, Meter.SQUARES, max(0, unit.left(Meter.SQUARES) - cost) if cost else 0),
        *tying,
        TetherSet(unit.side, ROPE, replace(rope, users=rope.users | {unit.name})),
        Acted(unit.name, ROPE, unit.tile),
        Stepped(unit.name, unit.tile, tile, Gait.TETHER),
        *on_arrival(view, unit, tile),
    )
    return Option(unit.name, ROPE, tile, effects, cost=cost or rules.move_of(unit), path=(tile,), price=price)


def own_cost(rules: Ruleset, view: View, unit: Unit) -> int:
    """Return the squares that the Rope costs a Warrior who is quick with it; 0 for a whole move."""
    return max(0, Use(rules, view, ROPE, unit, unit).total(Stat.SQUARES_COST))


def warning(rules: Ruleset, view: View, carrier: Unit) -> str:
    check = collect_check(rules, view, carrier)
    if check is None:
        return tr("It stays until everyone has used it.")
    if check.needs == SURVIVES_ON:
        return tr("It stays until everyone has used it. Collecting it then breaks it on 1 or 2.")
    return tr("It stays until everyone has used it. Collecting it then needs {needs}+.", needs=check.needs)


def why_no_rope(rules: Ruleset, view: View, unit: Unit) -> str | None:
    if reason := _why_not_at_hand(view, unit) or why_rooted(view, unit):
        return reason
    return None if 0 < own_cost(rules, view, unit) <= unit.left(Meter.SQUARES) else why_not_fresh(rules, unit)


def collect(rules: Ruleset, view: View, unit: Unit) -> Ruling:
    rope = tied(view)
    if rope is None:
        return Refusal(COLLECT, tr("The Rope is not tied."))
    if reason := why_prone(unit) or _why_not_at_hand(view, unit):
        return Refusal(COLLECT, reason)
    check = collect_check(rules, view, unit)
    effects = (
        Acted(unit.name, COLLECT, unit.tile),
        *_haul_in(unit, view.units.get(rope.carrier, unit), check),
    )
    return Option(unit.name, COLLECT, unit.tile, effects, check=check, price=tr("Free."))


def collect_check(rules: Ruleset, view: View, unit: Unit) -> Check | None:
    return ability_check(Use(rules, view, COLLECT, unit, unit), SURVIVES_ON)


def end_of_phase(rules: Ruleset, view: View) -> Effects:
    """Collect the Rope once every Warrior has used it, or is on the level that the first of them went to."""
    rope, warriors = tied(view), view.own
    if rope is None or rope.side is not view.side or not warriors:
        return ()
    goal = level(view.board, rope.upper if rope.goes_up else rope.lower)
    waiting = any(each.name not in rope.users and level(view.board, each.tile) != goal for each in warriors)
    # The ground may have changed under it.
    if waiting and levels_up(view.board, rope.lower, rope.upper) == ROPE_LEVELS:
        return ()
    keeper = view.units.get(rope.carrier, warriors[0])
    return _haul_in(keeper, keeper, collect_check(rules, view, keeper))


def _haul_in(collector: Unit, keeper: Unit, check: Check | None) -> Effects:
    coiled = (TetherSet(collector.side, ROPE, None), StatusSet(keeper.name, ROPE, on=True))
    broken = (TetherSet(collector.side, ROPE, None, gone=True),)
    return (Attempt(collector.name, check, coiled, broken),) if check else coiled


def _is_at(board: Board, tile: Tile, end: Tile) -> bool:
    """Say whether a tile is one of the Rope's ends, or a neighbour of it on its level."""
    return squares_apart(tile, end) <= 1 and level(board, tile) == level(board, end)


def _why_not_at_hand(view: View, unit: Unit) -> str | None:
    if rope := tied(view):
        near = _is_at(view.board, unit.tile, rope.lower) or _is_at(view.board, unit.tile, rope.upper)
        return None if near else _where_to_stand(view.board, unit, rope)
    if ROPE in unit.statuses:
        return None
    carrier = next((each for each in view.units.values() if ROPE in each.statuses), None)
    return tr("{unit} carries the Rope.", unit=carrier.name) if carrier else tr("The party has no Rope.")


def _where_to_stand(board: Board, unit: Unit, rope: Tether) -> str:
    """Name the end on a Warrior's own level or, failing that, the nearer."""
    end = min(
        (rope.lower, rope.upper),
        key=lambda tile: (abs(levels_up(board, unit.tile, tile)), squares_apart(unit.tile, tile)),
    )
    apart, values = squares_apart(unit.tile, end), {"unit": unit.name, "level": level(board, end)}
    if end == rope.lower:
        return trn(
            "{unit} must stand at the foot of the Rope or beside it, on level {level}: {count} tile away.",
            "{unit} must stand at the foot of the Rope or beside it, on level {level}: {count} tiles away.",
            apart,
            **values,
        )
    return trn(
        "{unit} must stand at the top of the Rope or beside it, on level {level}: {count} tile away.",
        "{unit} must stand at the top of the Rope or beside it, on level {level}: {count} tiles away.",
        apart,
        **values,
    )


def _where_it_leads(board: Board, unit: Unit, rope: Tether) -> str:
    if _is_at(board, unit.tile, rope.lower):
        return tr("The Rope leads up only to its top, or a tile beside that. Point there.")
    return tr("The Rope leads down only to its foot, or a tile beside that. Point there.")
