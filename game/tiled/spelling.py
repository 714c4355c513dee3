"""Tells a slip in a property's name, or an object's kind, from a name that is none of our business."""

from collections.abc import Collection
from difflib import get_close_matches

from game.tiled.objects import OVERRIDES

PROPERTIES_OF = {
    "map": ("title", "briefing", "board", "biome", "rules", "objective", "ledges"),
    "layer": ("height",),
    "tile": ("height", "way", "cover", "blocked", "ground", "piece"),
    "unit": ("side", "role", "rope", *OVERRIDES),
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
    "sight": ("vision",),
    "aim": ("accuracy",),
    "rules": ("ruleset",),
    "objective": ("mission", "victory"),
    "briefing": ("brief",),
    "unit": ("spawn", "player", "enemy", "monster", "warrior", "soldier"),
    "landmark": ("tor", "mesa", "sea_stack", "hot_spring", "fallen_beech"),
}
# Ordinary words that are one slip away from one of ours.
INNOCENT = frozenset(
    {
        "weight",
        "light",
        "right",
        "night",
        "fight",
        "might",
        "eight",
        "color",
        "hover",
        "over",
        "tower",
        "lower",
    }
    | {"locked", "round", "around", "mode", "movie", "size", "slide", "hide", "wide", "tide", "hole", "pole"}
    | {"tile", "tiles", "edges", "edge", "wealth", "stealth", "roof", "root", "goat", "coal", "gold", "wind"}
)
LONGEST_NAME = 24


def meant(name: str, known: Collection[str]) -> str | None:
    """Return the known name that an unknown one probably stands for."""
    if name in known or name in INNOCENT or not 0 < len(name) <= LONGEST_NAME:
        return None
    for ours in known:
        if name in SYNONYMS.get(ours, ()) or sorted(name) == sorted(ours):
            return ours
    return next(iter(get_close_matches(name, known, n=1, cutoff=0.8)), None)
