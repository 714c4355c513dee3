"""The Monsters of Dungeon that walk upright."""

from sprites.bake.figures import garments as wear
from sprites.bake.figures import hats, heads, styles, weapons
from sprites.bake.figures import paints as p
from sprites.bake.figures.biped import Biped
from sprites.bake.figures.rig import Bone, Build
from sprites.bake.shapes import ball

GOBLIN = Build(size=0.94, bulk=0.95, head=1.25, arms=0.85, reach=1.08, legs=0.85, hunch=16)


def goblin() -> Biped:
    return Biped(
        GOBLIN,
        styles.BLADE,
        weapons.scimitar(),
        weapons.round_shield(0.16, p.ORANGE, p.IRON, p.RED),
        heads.goblin_face(p.GREEN),
        hats.spiked_cap(),
        wear.torso(p.RED),
        wear.straps(p.SOOT, 38),
        wear.pauldrons(p.RED, 0.1, p.BONE),
        wear.arms(p.GREEN, p.GREEN, p.DARK_LEATHER),
        wear.skirt(p.RED, 0.17, p.ORANGE, ragged=True),
        wear.belt(p.SOOT, p.BONE),
        wear.bare_legs(p.GREEN, p.DARK_LEATHER),
    )


def bone_guard() -> Biped:
    return Biped(
        Build(hunch=9, head=1.05),
        styles.PIKE,
        weapons.barbed_spear(-0.56, 1.05),
        heads.skull(),
        hats.kettle_hat(),
        wear.skeleton(),
        wear.pauldrons(p.RED, 0.09),
        wear.cape(p.RED, 0.55, p.ORANGE, ragged=True),
        wear.apron(p.RED, 0.25),
        wear.belt(p.DARK_LEATHER, p.RUST),
    )


def goblin_archer() -> Biped:
    return Biped(
        GOBLIN,
        styles.BOW,
        weapons.bow(p.LEATHER, p.BONE),
        heads.goblin_face(p.GREEN),
        hats.hood(p.RED, p.ORANGE, (-0.22, 0, 0.3)),
        wear.torso(p.LEATHER),
        wear.mantle(p.RED),
        wear.quiver(p.TAN, p.ORANGE),
        wear.arms(p.GREEN, p.GREEN, p.RED),
        wear.skirt(p.ORANGE, 0.16, ragged=True),
        wear.belt(p.SOOT, p.BONE),
        wear.bare_legs(p.GREEN, p.SOOT),
    )


def hexer() -> Biped:
    return Biped(
        GOBLIN,
        styles.STAFF,
        weapons.fetish_staff(),
        heads.goblin_face("86b868"),
        hats.antlers(),
        wear.torso(p.MAROON),
        wear.mantle(p.ORANGE, shag=0.02),
        wear.arms("86b868", "86b868", p.BONE),
        wear.skirt(p.RED, 0.32, p.ORANGE, ragged=True),
        wear.belt(p.BONE, p.HEX),
        wear.bare_legs("86b868", p.MAROON),
        magic=p.HEX,
    )


def ogre() -> Biped:
    skin = "d9955c"
    belly = ball((0.05, 0, 0.13), (0.15, 0.155, 0.145), "e8b07a").painted(
        ball((0.2, 0, 0.11), 0.016, p.LEATHER)
    )
    return Biped(
        Build(size=1.27, bulk=1.3, head=0.92, arms=1.45, reach=1.18, legs=0.8, hunch=15),
        styles.BLADE,
        weapons.cleaver(1.15),
        heads.ogre_face(skin),
        wear.torso(skin),
        {Bone.CHEST: [belly]},
        wear.straps(p.SOOT, 38),
        wear.pauldrons(p.IRON, 0.11, p.BONE),
        wear.arms(skin, skin, p.RED),
        wear.skirt(p.RED, 0.19, p.MAROON, ragged=True),
        wear.belt(p.SOOT, p.BONE),
        wear.bare_legs(skin, skin),
    )


def skulker() -> Biped:
    scales = "ec7434"
    return Biped(
        Build(size=0.88, bulk=0.8, head=1.15, arms=0.75, reach=1.08, hunch=14),
        styles.KNIVES,
        weapons.dagger(p.RUST),
        weapons.in_off_hand(weapons.dagger(p.RUST)),
        heads.lizard_face(scales),
        hats.horns(p.BONE, (-0.02, 0.07, 0.09), (-0.11, 0.12, 0.17), (-0.22, 0.13, 0.19), radius=0.034),
        wear.torso(scales, ball((0.14, 0, 0.16), (0.1, 0.09, 0.17), p.CREAM)),
        wear.mantle(p.SOOT),
        wear.tail(scales),
        wear.arms(scales, scales, p.SOOT),
        wear.apron(p.RED, 0.18),
        wear.belt(p.SOOT, p.BONE),
        wear.bare_legs(scales, p.MAROON),
    )
