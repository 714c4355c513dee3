"""What a unit would see, and who would see it, once it has moved."""

from collections.abc import Mapping
from typing import NamedTuple

from game.analysis.hazards import Danger, dangers_of, hazards
from game.analysis.sleepers import woken_at
from game.level.grid import Tile
from game.rules.abilities.items import used_up
from game.rules.forecast import after_success
from game.rules.model.options import Option
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import NO_TILES, Ruleset
from game.rules.vision import unit_sees, unit_sight


class Exposure(NamedTuple):
    sight: frozenset[Tile] = frozenset()
    sees: frozenset[str] = frozenset()
    seen_by: frozenset[str] = frozenset()
    """Known enemies, both. Height can put one in either set alone."""
    attacks: Mapping[str, Option] = {}
    """The attack on each enemy that is offered first."""
    dangers: tuple[Danger, ...] = ()
    """What the move sets off, and then what awaits the unit where it stands."""
    wakes: tuple[str, ...] = ()
    """The known sleepers whom the move would wake."""


def exposure(rules: Ruleset, view: View, name: str, move: Option | None = None) -> Exposure:
    staying = view.units[name]
    dangers = dangers_of(rules, view, move) if move else hazards(rules, view, staying).get(staying.tile, [])
    wakes = woken_at(rules, view, staying, move.path[-1]) if move else ()
    if move is not None:
        view = after_success(rules, view, move)
    board, unit = view.board, view.units[name]
    sight, foes = unit_sight(rules, board, unit), view.foes_of(unit)
    damaging = rules.attacks(unit)
    options = (option for option in rules.actions(view, unit, NO_TILES) if option.action in damaging)
    attacks = sorted(options, key=lambda option: preference(rules, unit, option))[::-1]
    return Exposure(
        sight,
        frozenset(foe.name for foe in foes if foe.tile in sight),
        frozenset(
            foe.name
            for foe in foes
            if (foe.active or foe.name in wakes) and unit_sees(rules, board, foe, unit.tile)
        ),
        {attack.target: attack for attack in attacks if attack.target},
        tuple(dangers),
        wakes,
    )


def preference(rules: Ruleset, unit: Unit, option: Option) -> tuple[bool, bool, float]:
    """Order the attacks on one enemy: those that do damage and are always to hand first, then by chance."""
    ability = rules.ability(unit, option.action)
    limited = ability.limited or bool(used_up(rules, unit, ability))
    return option.action not in rules.attacks(unit), limited, -option.chance
