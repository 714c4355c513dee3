"""Detects typos in property names and object types, and lets an author's own unrelated names pass."""

from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from types import MappingProxyType
from typing import Any

from game.level.grid import Tile
from game.text import tr
from game.tiled.errors import Notice, quoted
from game.tiled.read.content_types import id_meant
from game.tiled.read.parse.values import (
    BOOLEANS,
    Default,
    Properties,
    fold,
    is_unset,
    nearest_name,
    parse_float,
)
from game.tiled.read.parse.vocabulary import NUMBERS, OVERRIDES, accepted_values, accepts, switches, words

Lists = Mapping[str, Collection[str]]
"""The values that some properties take."""

TILE_RULES = ("way", "cover", "blocked")
PROPERTIES_OF = {
    "map": (
        "title",
        "briefing",
        "board",
        "biome",
        "rules",
        "objective",
        "ledges",
        "rounds",
        "deadline",
        "explore",
        "player_name",
        "enemy_name",
    ),
    "layer": ("height",),
    "tile": ("height", *TILE_RULES, "ground", "piece"),
    "unit": ("side", "role", "unit_type", "target", "ai", "route", *OVERRIDES),
    "prop": ("prop_type", "target"),
    "trigger": ("when", "round", "after", "say", "show", "hide", "objective", "end", "next"),
    "landmark": ("kind",),
}
SYNONYMS = {
    "height": ("elevation", "altitude", "level", "z", "elev", "tile_height", "tileheight"),
    "way": ("ramp", "stairs", "ledge", "ladder", "slope", "climb"),
    "blocked": ("solid", "impassable", "walkable", "passable", "obstacle", "collides", "collision"),
    "side": ("team", "faction", "owner", "enemy"),
    "role": ("class", "job"),
    "health": ("hp", "hitpoints", "wounds"),
    "move": ("movement", "speed"),
    "ai": ("behaviour", "behavior"),
    "sight": ("vision",),
    "aim": ("accuracy",),
    "rules": ("ruleset",),
    "objective": ("mission", "victory"),
    "briefing": ("brief",),
    "deadline": ("time_limit", "turn_limit"),
    "explore": ("exploration", "exploring", "crawl"),
    "show": ("reveal",),
    "say": ("says", "dialogue", "dialog"),
    "unit": ("spawn", "player", "enemy", "monster", "warrior", "soldier"),
    "landmark": ("tor", "mesa", "sea_stack", "hot_spring", "fallen_beech"),
}
OPPOSITES = ("walkable", "passable")
# Ordinary words that are one slip away from one of ours.
NOT_TYPOS = (
    "weight", "light", "right", "night", "fight", "might", "eight", "hover", "over", "locked", "round",
    "around", "movie", "slide", "tile", "tiles", "edge", "edges", "wealth", "stealth",
    "sway", "away", "pierce", "sounds", "bounds", "grounds", "headline", "shadow", "sound", "ground",
    "explode",
)  # fmt: skip
LONGEST_NAME = 24
NO_MORE: Mapping[str, Any] = MappingProxyType({})


def closest_name(name: str, known: Collection[str]) -> str | None:
    """Return the known name that an unknown one probably stands for."""
    if name in known or name in NOT_TYPOS or not 0 < len(name) <= LONGEST_NAME:
        return None
    for ours in known:
        if name in SYNONYMS.get(ours, ()) or sorted(name) == sorted(ours):
            return ours
    return next(iter(get_close_matches(name.replace(" ", "_"), known, n=1, cutoff=0.8)), None)


def misspelt(
    properties: Properties,
    holder: str,
    label: str,
    tile: Tile | None = None,
    lists: Lists = NO_MORE,
    then: Mapping[str, str] = NO_MORE,
) -> Iterator[Notice]:
    """Warn of properties that look meant for the game, with advice that gives a valid map when followed.

    `lists` has the values that properties take on this map, and may add to the holder's names. `then` has
    what else must be done once a property is set.
    """
    known = (*PROPERTIES_OF.get(holder, ()), *lists)
    taken = {name for name in known if properties.get(name) and not isinstance(properties[name], Default)}
    for name, value in properties.items():
        outer, _, member = name.rpartition(".")
        if outer and member in known:
            if member not in taken and not is_unset(value) and _fits(member, value, lists):
                taken.add(member)
                message = tr(
                    '{label} has "{member}" inside its property {name}, where the game does not read it. '
                    'Give it a property "{member}" of its own',
                    label=label,
                    member=member,
                    name=quoted(outer),
                )
                yield Notice("misplaced-property", message, tile)
            continue
        ours = closest_name(name, known)
        if ours and ours not in taken and (advice := _advice(name, value, ours, lists)):
            taken.add(ours)
            advice = f"{advice}. {then[ours]}" if ours in then else advice
            message = tr(
                "{label} has a property {name}, which the game ignores. {advice}",
                label=label,
                name=quoted(name),
                advice=advice,
            )
            yield Notice("near-miss", message, tile)


def _fits(name: str, value: str, lists: Lists) -> bool:
    if name not in lists:
        return accepts(name, value)
    return is_unset(value) or id_meant(value, lists[name]) is not None


def _advice(name: str, value: str, ours: str, lists: Lists) -> str | None:
    """Return None where the value shows that the property is the author's own."""
    switch = BOOLEANS.get(fold(value))
    if name in OPPOSITES and switch is not None:
        return _replace(ours, str(not switch).lower())
    if switch is not None and name in words().get(ours, ()):
        return _replace(ours, name) if switch else None
    if _fits(ours, value, lists):
        return tr('Rename it "{ours}"', ours=ours)
    is_sure = name in SYNONYMS.get(ours, ()) or sorted(name) == sorted(ours)
    is_number = parse_float(value) is not None
    if ours in switches() or lists.get(ours) is BOOLEANS:
        return _replace(ours, tr("true or false")) if is_sure else None
    if not is_sure and (is_number != (ours in NUMBERS) or fold(value) in ("true", "false")):
        return None
    if ours in lists:
        return _replace(ours, quoted(nearest_name(value, lists[ours]))) if lists[ours] else None
    return _replace(ours, accepted_values(ours))


def _replace(ours: str, values: str) -> str:
    return tr('Replace it with "{ours}", set to {values}', ours=ours, values=values)
