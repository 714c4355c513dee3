"""Packs for tests: written to a folder, as an author would write them."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from game.content.packs import read_pack

MANIFEST = 'format = 1\ntitle = "Test pack"\n'

SLINGER = """
[squad.units.slinger]           # or [dungeon.units.slinger]
like = "shooter"
title = "Slinger"
health = 6
abilities = ["heavy_stone"]
figure = "art/slinger.png"

[squad.abilities.heavy_stone]
title = "Heavy stone"
hint = "Knocks an enemy back. From above it flies further and hits harder."
target = "enemy"
range = 4
range_per_level = 1
cooldown = 2
effects = [
    { do = "damage", amount = "1d2+1", per_level = 1 },
    { do = "push", tiles = 1 },
    { do = "status", status = "winded", rounds = 1 },
]

[squad.statuses.winded]
title = "Winded"
move = -2
aim = -15
"""

# Every effect, target and limit, on one type. RULES stands for each ruleset in turn.
_EVERYTHING = """
[RULES.units.wizard]
like = "fighter"
health = 12
abilities = ["blast", "hook", "curse", "imp", "quake", "wall", "raise", "stairs", "haste", "brace", "nova"]

[RULES.units.imp]
like = "crawler"
title = "Imp"
sight = 2
abilities = ["hook"]

[RULES.abilities]
blast = { target = "tile", range = 3, area = 1, roll = "attack", effects = [
    { do = "damage", amount = "1d3" }, { do = "push", tiles = 2 },
] }
hook = { range = 4, cooldown = 2, effects = [{ do = "pull", tiles = 3 }] }
curse = { range = 3, area = 2, ends_turn = false, effects = [
    { do = "status", status = "cursed", rounds = 2 },
] }
imp = { target = "tile", range = 2, charges = 2, effects = [{ do = "spawn", unit = "imp" }] }
quake = { target = "tile", range = 2, area = 1, effects = [{ do = "terrain", rise = -1, cover = "none" }] }
wall = { target = "tile", range = 2, area = 1, charges = 1, effects = [{ do = "terrain", cover = "full" }] }
raise = { target = "self", effects = [{ do = "terrain", rise = 1 }] }
stairs = { target = "tile", effects = [{ do = "terrain", way = "ramp" }] }
haste = { target = "friend", range = 3, ends_turn = false, effects = [
    { do = "action" }, { do = "heal", amount = 2 }, { do = "status", status = "hasted" },
] }
brace = { target = "self", effects = [{ do = "status", status = "braced" }] }
nova = { target = "self", area = 2, roll = "die", effects = [{ do = "pull" }] }

[RULES.statuses]
cursed = { damage = 1, aim = -10, move = -1 }
hasted = { move = 2, sight = 1 }
braced = { stance = true, reacts_with = "hook" }
"""


# Props with numbers of their own, so that tuning the game's breaks no test.
PROPS = """
[RULES.props]
boulder = { health = 6, rolls = 3, impact = 4, impact_per_level = 2 }
keg = { health = 1, rolls = 2, bursts = "bang" }
gabion = { health = 4, cover = true }
smoke = { smoke = true, rounds = 2 }
hot_pool = { stood_on = "sting" }
mark = { rounds = 1, bursts = "bang" }
bomb = { rounds = 0, rolls = 2, bursts = "bang" }
trap = { entered = "bite", once = true }
thorns = { entered = "sting" }

[RULES.abilities.bang]
area = 1
effects = [{ do = "damage", amount = 4 }, { do = "push" }, { do = "terrain", cover = "break" }]

[RULES.abilities.sting]
effects = [{ do = "damage", amount = 3 }]

[RULES.abilities.bite]
affects = "enemies"
effects = [{ do = "damage", amount = 2 }, { do = "halt" }]
"""

# Every effect and target that has to do with props, reactions and the downed.
_TINKER = """
[RULES.units.tinker]
like = "scout"
health = 9
abilities = ["lob", "fuse", "cask", "strew", "fog", "clear", "haul", "wake", "stand"]

[RULES.abilities]
lob = { target = "tile", range = 3, attack = true, effects = [{ do = "place", prop = "bomb" }] }
fuse = { target = "tile", range = 2, ends_turn = false, effects = [{ do = "place", prop = "mark" }] }
cask = { target = "tile", ends_turn = false, effects = [{ do = "place", prop = "keg" }] }
strew = { target = "tile", range = 2, area = 1, effects = [{ do = "place", prop = "trap" }] }
fog = { target = "self", area = 1, effects = [{ do = "place", prop = "smoke" }] }
clear = { target = "prop", range = 3, props = ["smoke", "trap", "keg"], effects = [{ do = "remove" }] }
haul = { effects = [{ do = "step_back" }, { do = "pull" }, { do = "damage", amount = 2, per_descent = 1 }] }
wake = { target = "self", area = 2, affects = "friends", effects = [
    { do = "revive", amount = 1 }, { do = "heal", amount = 1 },
] }
stand = { target = "self", effects = [{ do = "status", status = "standing" }] }
jab = { range = 2, effects = [{ do = "damage", amount = 3 }, { do = "throw_back" }, { do = "halt" }] }

[RULES.statuses]
standing = { stance = true, reacts_with = "jab", reacts_to_leaving = true }
"""


def for_both_rules(text):
    return text.replace("RULES", "squad") + text.replace("RULES", "dungeon")


EVERYTHING = for_both_rules(_EVERYTHING)
TINKER = for_both_rules(_TINKER + PROPS)


def write_pack(folder, content, manifest=MANIFEST):
    """Write a pack with one content file and the slinger's picture, and return its manifest."""
    from PIL import Image, ImageDraw

    for name in ("content", "art"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    (folder / "content" / "things.toml").write_text(content, "utf-8", newline="")
    (folder / "pack.toml").write_text(manifest, "utf-8", newline="")
    picture = Image.new("RGBA", (48, 96))
    draw = ImageDraw.Draw(picture)
    draw.polygon([(24, 20), (44, 95), (4, 95)], fill=(200, 40, 200))
    draw.ellipse((12, 2, 36, 26), fill=(240, 200, 160))
    picture.save(folder / "art" / "slinger.png")
    return folder / "pack.toml"


@cache
def pack_of(content):
    with TemporaryDirectory() as folder:
        return read_pack(write_pack(Path(folder), content), set())


def with_ability(keys, more="", like="fighter"):
    """Return a pack whose type `user` has the ability `it`, under both rulesets."""
    unit = f'[RULES.units.user]\nlike = "{like}"\nabilities = ["it"]\n'
    return pack_of(for_both_rules(f"{unit}[RULES.abilities.it]\n{keys}\n{more}\n"))
