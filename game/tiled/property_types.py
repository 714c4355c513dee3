"""The properties whose values come from a list, which a Tiled project offers as drop-downs."""

from collections.abc import Mapping
from functools import cache

from game.content.packs import built_in
from game.terms import Biome, BoardKind, Cover, LandmarkKind, Objective, Role, RulesName, Side, When
from game.tiled.catalogue import BIOME_ART, GROUNDS, PIECES, PROPS, WAYS

UNSET = "none"
"""Comes first where a property may say nothing, as Tiled shows a list's first value for an empty one."""
LEDGES = ("marked", "everywhere")
WHENS = tuple(When)


@cache
def choices() -> Mapping[str, tuple[str, ...]]:
    unit_types = {name for rules in RulesName for name in built_in(rules).units}
    return {
        "way": (UNSET, *WAYS),
        "cover": (UNSET, *Cover),
        "ground": GROUNDS,
        "piece": (BIOME_ART, *(piece for piece in PIECES if piece not in tuple(Cover))),
        "side": tuple(Side),
        "role": tuple(Role),
        "kind": (UNSET, *LandmarkKind),
        "board": tuple(BoardKind),
        "biome": tuple(Biome),
        "rules": tuple(RulesName),
        "objective": tuple(Objective),
        "ledges": LEDGES,
        "unit_type": (UNSET, *sorted(unit_types)),
        "prop_type": (UNSET, *PROPS),
        "when": (UNSET, *WHENS),
    }


def type_name(property_name: str) -> str:
    """Return what the project calls a property's list."""
    return property_name.title().replace("_", "")
