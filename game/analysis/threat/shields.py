"""What a tile's cover is worth against the known enemies: covered, flanked, or overlooked from a height."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from game.analysis.threat.stances import opening_for, stances
from game.content.abilities import MOST_LEVELS, Roll
from game.level.grid import Tile, squares_apart
from game.rules.geometry.sight import tiles_seen
from game.rules.model.chance import Check
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.refusals import in_range
from game.rules.ruleset import Attack, Ruleset
from game.terms import Cover


class State(Enum):
    COVERED = auto()
    OVERLOOKED = auto()
    FLANKED = auto()


class Shield(NamedTuple):
    """Against those who could shoot without moving."""

    cover: Cover
    """The least that any of them meets, the flankers aside. With none, the best that there is."""
    flankers: tuple[str, ...] = ()
    overlookers: tuple[str, ...] = ()

    @property
    def state(self) -> State:
        return State.FLANKED if self.flankers else State.OVERLOOKED if self.overlookers else State.COVERED


def sheltering(view: View, tile: Tile, selected: Unit | None) -> Unit | None:
    """Return whose cover a tile stands for, as if they were on it."""
    unit = view.unit_at(tile) or selected or next(iter(view.own), None)
    return replace(unit, tile=tile) if unit and not unit.downed and view.board.standable(tile) else None


def shield_of(rules: Ruleset, view: View, unit: Unit) -> Shield | None:
    """Return None for a unit with no cover on any side."""
    sides = rules.cover_around(view.board, unit.tile)
    if not sides:
        return None
    checks = {
        foe.name: check
        for foe in view.foes_of(unit)
        if foe.active and (check := _shot(rules, view, foe, unit))
    }
    met = [_facing(sides, unit.tile, view.units[name].tile) for name in checks]
    full = all(Cover.FULL in pieces for pieces in list(filter(None, met)) or [set(sides.values())])
    return Shield(
        Cover.FULL if full else Cover.HALF,
        tuple(name for name, check in checks.items() if "cover" not in check.modifiers),
        tuple(name for name, check in checks.items() if check.modifiers.get("height", 0) > 0),
    )


def could_flank(rules: Ruleset, view: View, unit: Unit) -> str | None:
    """Return an enemy who could walk round a unit's cover, and shoot in the same turn."""
    sides = rules.cover_around(view.board, unit.tile)
    for foe in view.foes_of(unit):
        furthest = rules.move_of(foe) + rules.sight_range(view.board, foe) + MOST_LEVELS
        if foe.active and _aimed(rules, foe) and squares_apart(foe.tile, unit.tile) <= furthest:
            for stance in stances(rules, opening_for(rules, view, foe, unit), foe.name):
                around = (
                    tile for tile in stance.tiles if tile != unit.tile and not _facing(sides, unit.tile, tile)
                )
                if any(_shot(rules, view, replace(stance.foe, tile=tile), unit) for tile in around):
                    return foe.name
    return None


def _facing(sides: Mapping[Tile, Cover], tile: Tile, shooter: Tile) -> set[Cover]:
    east, south = shooter[0] - tile[0], shooter[1] - tile[1]
    return {cover for (dx, dy), cover in sides.items() if dx * east + dy * south > 0}


def _aimed(rules: Ruleset, foe: Unit) -> list[Attack]:
    """Return the attacks that cover hinders: those from afar that roll to hit."""
    attacks = (each for each in rules.attacks(foe).values() if not each.melee)
    return [each for each in attacks if not each.ability.effects or each.ability.roll is Roll.ATTACK]


def _shot(rules: Ruleset, view: View, foe: Unit, unit: Unit) -> Check | None:
    board, sight = view.board, rules.sight_range(view.board, foe)
    # Every unit is judged afresh at each step of an animation, and most pairs are far apart.
    if not in_range(foe.tile, unit.tile, sight) or foe.tile not in tiles_seen(board, unit.tile, sight):
        return None
    above = rules.levels_above(board, foe.tile, unit.tile)
    for ability, _, reach in _aimed(rules, foe):
        if in_range(foe.tile, unit.tile, ability.reach(above) if ability.effects else reach or sight):
            return rules.hit_check(view, foe, ability, unit, None)
    return None
