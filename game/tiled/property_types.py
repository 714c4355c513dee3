"""What a Tiled project offers: drop-down lists of values, and the properties of each kind of object."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.content.library import Pack
from game.content.packs import content_of
from game.terms import (
    BehaviourKind,
    Biome,
    BoardKind,
    Cover,
    LandmarkKind,
    Objective,
    Role,
    RulesName,
    Side,
    When,
)
from game.tiled.catalogue import BIOME_ART, GROUNDS, PIECES, PROPS, WAYS, Value

UNSET = "none"
"""Comes first where a property may say nothing, as Tiled shows a list's first value for an empty one."""
LEDGES = ("marked", "everywhere")


class Field(NamedTuple):
    default: Value = ""
    type: str = "string"
    choices: str = ""
    """The name of its list."""


def _listed(choices: str, default: str = UNSET) -> Field:
    return Field(default, choices=choices)


TEXT, FLAG, MAP_FILE, REFERENCE = Field(), Field(False, "bool"), Field(type="file"), Field(0, "object")
MAP_CLASS = "battle"
CLASSES: Mapping[str, Mapping[str, Field]] = {
    "unit": {
        "side": _listed("side", "player"),
        "role": _listed("role", "fighter"),
        "unit_type": _listed("unit_type"),
        "target": FLAG,
        "ai": _listed("ai"),
        "route": REFERENCE,
    },
    "prop": {"prop_type": _listed("prop_type"), "target": FLAG},
    "trigger": {
        "when": _listed("when"),
        **dict.fromkeys(("round", "after", "say", "show", "hide"), TEXT),
        "unit": REFERENCE,
        **dict.fromkeys(("side", "end"), _listed("trigger_side")),
        "objective": _listed("trigger_objective"),
        "next": MAP_FILE,
    },
    "landmark": {"kind": _listed("kind")},
    MAP_CLASS: {
        **dict.fromkeys(("title", "briefing", "player_name", "enemy_name", "rounds", "deadline"), TEXT),
        "biome": _listed("biome", "steppe"),
        "rules": _listed("rules", "squad"),
        "objective": _listed("objective", "rout"),
        "ledges": _listed("ledges", "marked"),
        "explore": FLAG,
        **dict.fromkeys(("next", "next_if_lost"), MAP_FILE),
    },
}
"""A class's defaults count as values, so each must mean what leaving the property out does. That is why a
number with no default is text."""


@lru_cache(maxsize=2)
def choices(pack: Pack | None = None) -> Mapping[str, tuple[str, ...]]:
    unit_types = {name for rules in RulesName for name in content_of(rules, pack).units}
    own_props = {
        name
        for rules in RulesName
        for name in content_of(rules, pack).props
        if name not in content_of(rules, None).props
    }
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
        "prop_type": (UNSET, *PROPS, *sorted(own_props - {*PROPS})),
        "when": (UNSET, *When),
        "ai": (UNSET, *BehaviourKind),
        "trigger_side": (UNSET, *Side),
        "trigger_objective": (UNSET, *Objective),
    }


def type_name(property_name: str) -> str:
    """Return what the project calls a property's list."""
    return property_name.title().replace("_", "")
