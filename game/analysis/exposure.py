"""What a unit would see, and who would see it, once it has moved."""

from collections.abc import Mapping
from typing import NamedTuple

from game.level.grid import Tile
from game.rules.forecast import after_success
from game.rules.model.actions import ATTACKS
from game.rules.model.options import Option
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.rules.vision import unit_sees, unit_sight


class Exposure(NamedTuple):
    sight: frozenset[Tile] = frozenset()
    sees: frozenset[str] = frozenset()
    seen_by: frozenset[str] = frozenset()
    """Known enemies, both. Height can put one in either set alone."""
    attacks: Mapping[str, Option] = {}
    """The likeliest attack on each enemy."""


def exposure(rules: Ruleset, view: View, name: str, move: Option | None = None) -> Exposure:
    if move is not None:
        view = after_success(rules, view, move)
    board, unit = view.board, view.units[name]
    sight, foes = unit_sight(rules, board, unit), view.foes_of(unit)
    attacks = sorted(
        (option for option in rules.actions(view, unit) if option.action in ATTACKS),
        key=lambda option: option.chance,
    )
    return Exposure(
        sight,
        frozenset(foe.name for foe in foes if foe.tile in sight),
        frozenset(foe.name for foe in foes if unit_sees(rules, board, foe, unit.tile)),
        {attack.target: attack for attack in attacks if attack.target},
    )
