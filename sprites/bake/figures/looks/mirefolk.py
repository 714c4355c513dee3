"""The Mirefolk in Squad: lean, in reed cloaks, bone masks and ochre paint."""

from sprites.bake.figures import burdens, hats, heads, loads, styles, tools, weapons
from sprites.bake.figures import garments as wear
from sprites.bake.figures import paints as p
from sprites.bake.figures.biped import Biped
from sprites.bake.figures.rig import Build, Outfit
from sprites.bake.shapes import box


def _painted_body() -> list[Outfit]:
    return [
        heads.bone_mask(),
        wear.torso(p.PEAT, *(box((0, 0, z), (0.3, 0.3, 0.018), p.OCHRE) for z in (0.1, 0.17))),
        wear.arms(p.CLAY, p.OCHRE, p.BONE),
        wear.skirt(p.REED, 0.17, p.OCHRE, ragged=True),
        wear.belt(p.PEAT, p.BONE),
        wear.bare_legs(p.CLAY, p.PEAT),
    ]


def harpooner() -> Biped:
    return Biped(
        Build(bulk=0.86, arms=0.88, legs=1.16, hunch=10),
        styles.HARPOON,
        tools.harpoon(),
        burdens.rope_coil(),
        hats.reed_crest(0.36, -20, 0, 20),
        loads.reed_cloak(0.22, 0.3),
        *_painted_body(),
    )


def netter() -> Biped:
    return Biped(
        Build(bulk=0.86, arms=0.85, legs=1.08, reach=1.1, hunch=8),
        styles.KNIVES.carrying((0.06, -0.42, 0.24), flat=True),
        tools.bone_knife(),
        burdens.net(),
        hats.plume(p.OCHRE, (-0.02, 0, 0.12), 1.1),
        loads.reed_cloak(0.2, 0.27),
        *_painted_body(),
    )


def darter() -> Biped:
    return Biped(
        Build(size=0.84, bulk=0.88, head=1.14, arms=0.85, legs=0.85, hunch=26),
        styles.BLOWPIPE,
        tools.blowpipe()._replace(size=1.1),
        hats.reed_crest(0.28, -40, 0, 40),
        loads.reed_cloak(0.3, 0.3),
        wear.quiver(p.PEAT, p.RED),
        *_painted_body(),
    )


def trapper() -> Biped:
    return Biped(
        Build(bulk=0.92, arms=0.9, hunch=14),
        styles.BOW,
        weapons.bow(p.DARK_WOOD, p.OCHRE)._replace(size=0.68),
        loads.reed_cloak(0.22, 0.28),
        loads.trap_frame(),
        *_painted_body(),
    )


def fogcaller() -> Biped:
    return Biped(
        Build(size=0.95, bulk=0.9, arms=0.85, legs=1.75, reach=1.15),
        styles.STAFF,
        tools.censer_crook(),
        heads.bone_mask(),
        hats.reed_hat(0.22, 0.3),
        loads.reed_cloak(0.68, 0.46),
        wear.arms(p.CLAY, p.OCHRE, p.BONE),
        wear.stilts(p.PEAT),
        magic=p.VAPOUR,
    )


def steam_witch() -> Biped:
    return Biped(
        Build(size=1.38, bulk=0.9, head=0.92, arms=0.82, legs=1.14, reach=1.12, hunch=12),
        styles.STAFF,
        tools.ladle(),
        heads.bone_mask(0.23),
        heads.mane("e0581c"),
        wear.torso(p.PEAT),
        loads.reed_cloak(0.24, 0.3),
        loads.cauldron(),
        wear.arms(p.CLAY, p.OCHRE, p.BONE),
        wear.skirt(p.REED, 0.44, p.OCHRE, ragged=True),
        wear.belt(p.OCHRE, p.BONE),
        wear.bare_legs(p.CLAY, p.REED),
        magic=p.VAPOUR,
    )
