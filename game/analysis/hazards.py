"""What the board itself will do to a unit: marked attacks, harmful ground, and what a walk sets off."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from game.content.abilities import Ability
from game.content.effects import Damage, Heal
from game.level.board import Board
from game.level.grid import Tile
from game.rules.abilities import props
from game.rules.abilities.terrain import area_tiles
from game.rules.forecast import prospects
from game.rules.model.events import Stepped
from game.rules.model.options import MOVE, Option
from game.rules.model.props import Prop
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Side

TURNS_A_ROUND = 2


class Cause(Enum):
    MARK = auto()
    GROUND = auto()
    TRAP = auto()
    REACTION = auto()


class Danger(NamedTuple):
    cause: Cause
    tile: Tile
    source: str
    """The unit that reacts, or else the type of the prop."""
    ability: str
    damage: tuple[int, int]
    certain: bool = True


def blast_area(rules: Ruleset, board: Board, prop: Prop) -> frozenset[Tile]:
    """Return the ground that a prop would reach if it burst where it is."""
    ability = props.burst_of(rules, prop)
    return frozenset(area_tiles(rules, board, prop.tile, ability.area) if ability else ())


def is_mark(rules: Ruleset, prop: Prop) -> bool:
    """Say whether a prop is an attack that lands at a set time."""
    return prop.until is not None and bool(rules.content.props[prop.type].bursts)


def marks(rules: Ruleset, view: View) -> list[Prop]:
    return [prop for prop in view.props.values() if is_mark(rules, prop)]


def turns_until_gone(view: View, prop: Prop) -> int:
    """Count the turns of either side that will end before a timed prop goes, this one included."""
    goes = TURNS_A_ROUND * (prop.until or 0) + (prop.side is Side.ENEMY)
    return max(goes - TURNS_A_ROUND * view.round - (view.acting is Side.ENEMY), 1)


def hazards(rules: Ruleset, view: View, unit: Unit) -> dict[Tile, list[Danger]]:
    """Return where a unit that ended its turn would be harmed, by props alone, before its next."""
    found: dict[Tile, list[Danger]] = {}
    for prop in () if unit.downed else view.props.values():
        kind = rules.content.props[prop.type]
        reaches = [(Cause.GROUND, kind.stood_on, frozenset([prop.tile]))] if kind.stood_on else []
        if is_mark(rules, prop) and turns_until_gone(view, prop) <= TURNS_A_ROUND:
            reaches.append((Cause.MARK, kind.bursts, blast_area(rules, view.board, prop)))
        for cause, name, tiles in reaches:
            ability = rules.content.abilities[name]
            if _harms(ability) and props.affects(ability, props.as_user(prop).side, unit.side):
                for tile in tiles:
                    found.setdefault(tile, []).append(Danger(cause, tile, kind.id, name, _damage(ability)))
    return found


def traps(rules: Ruleset, view: View, unit: Unit) -> set[Tile]:
    """Return the tiles on which a prop would harm or hinder a unit that stepped there."""
    return {
        prop.tile
        for prop in view.props.values()
        if (ability := rules.content.abilities.get(rules.content.props[prop.type].entered))
        and _harms(ability)
        and props.affects(ability, props.as_user(prop).side, unit.side)
    }


def on_the_way(rules: Ruleset, view: View, move: Option) -> Iterator[Danger]:
    """Yield the first time that a walk sets off each type of trap, and each known enemy's reaction."""
    unit, met = view.units[move.unit], set[str]()
    for origin, tile in pairwise((unit.tile, *move.path)) if move.action == MOVE else ():
        there = view.with_unit(replace(unit, tile=tile))
        step = Stepped(unit.name, origin, tile, rules.gait(view.board, unit, origin, tile))
        traps = {rules.content.props[prop.type].entered: prop.type for prop in view.props_at(tile)}
        for option in rules.reactions(there, step):
            cause = Cause.TRAP if option.unit == unit.name else Cause.REACTION
            source = traps[option.action] if cause is Cause.TRAP else option.unit
            if source not in met and _harms(rules.content.abilities[option.action]):
                met.add(source)
                harm = prospects(rules, there, option).get(unit.name)
                damage = (harm.least, harm.most) if harm and not harm.healing else (0, 0)
                yield Danger(cause, tile, source, option.action, damage, option.check is None)


def dangers_of(rules: Ruleset, view: View, option: Option) -> list[Danger]:
    """Return what awaits whoever an order moves, in the order that they would meet it."""
    if option.mover is None:
        return []
    waiting = hazards(rules, view, view.units[option.mover]).get(option.path[-1], [])
    return [*on_the_way(rules, view, option), *waiting]


def _harms(ability: Ability) -> bool:
    """An author's healing spring is no hazard."""
    return ability.affects != "friends" and not (
        ability.effects and all(isinstance(each, Heal) for each in ability.effects)
    )


def _damage(ability: Ability) -> tuple[int, int]:
    spans = [each.amount.span for each in ability.effects if isinstance(each, Damage)]
    return sum(least for least, _ in spans), sum(most for _, most in spans)
