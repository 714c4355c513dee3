"""Detects typos in property names and object types, and lets an author's own unrelated names pass."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches

from game.level.grid import Tile
from game.text import tr
from game.tiled.errors import Notice, quoted
from game.tiled.read.objects import OVERRIDES
from game.tiled.read.parse.values import Properties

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
    "trigger": ("when", "round", "show"),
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
    "unit": ("spawn", "player", "enemy", "monster", "warrior", "soldier"),
    "landmark": ("tor", "mesa", "sea_stack", "hot_spring", "fallen_beech"),
}
# Ordinary words that are one slip away from one of ours.
NOT_TYPOS = (
    "weight", "light", "right", "night", "fight", "might", "eight", "hover", "over", "locked", "round",
    "around", "movie", "slide", "tile", "tiles", "edge", "edges", "wealth", "stealth",
    "sway", "away", "pierce", "sounds", "bounds", "grounds", "headline", "shadow", "sound", "ground",
    "explode",
)  # fmt: skip
LONGEST_NAME = 24


def closest_name(name: str, known: Collection[str]) -> str | None:
    """Return the known name that an unknown one probably stands for."""
    if name in known or name in NOT_TYPOS or not 0 < len(name) <= LONGEST_NAME:
        return None
    for ours in known:
        if name in SYNONYMS.get(ours, ()) or sorted(name) == sorted(ours):
            return ours
    return next(iter(get_close_matches(name.replace(" ", "_"), known, n=1, cutoff=0.8)), None)


def misspelt(
    properties: Properties, holder: str, label: str, tile: Tile | None = None, others: Collection[str] = ()
) -> Iterator[Notice]:
    """`others` are further names that the holder knows."""
    for name in properties:
        ours = closest_name(name, (*PROPERTIES_OF.get(holder, ()), *others))
        if ours and ours not in properties:
            message = tr(
                '{label} has a property {name}, which the game ignores. Rename it "{ours}"',
                label=label,
                name=quoted(name),
                ours=ours,
            )
            yield Notice("near-miss", message, tile)
