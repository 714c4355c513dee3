"""The upright Monsters that a party meets deeper in, and two of the bosses."""

from dataclasses import replace

from sprites.bake.figures import burdens, hats, heads, relics, styles, weapons
from sprites.bake.figures import garments as wear
from sprites.bake.figures import paints as p
from sprites.bake.figures.biped import Biped
from sprites.bake.figures.looks.monsters import GOBLIN
from sprites.bake.figures.rig import ARM_BONE, LEG_BONE, Bone, Build, Outfit
from sprites.bake.material import Material, Pattern
from sprites.bake.shapes import Part, ball, box, cone, limb, mirrored

ERMINE = Material(p.WHITE, p.BLACK, amount=0.14, frequency=24, softness=0.02)
GRANITE = Material("8c8a80", "b8b4a2", Pattern.TOP, amount=0.45, softness=0.3, grain=0.18)


def hook_goblin() -> Biped:
    skin = "b4b840"
    return Biped(
        replace(GOBLIN, bulk=0.82, legs=1.02, reach=1.2, head=1.12, hunch=20),
        styles.GAFF,
        relics.billhook(),
        burdens.rope_coil(),
        heads.goblin_face(skin),
        heads.eyepatch(),
        hats.plume(p.RED, (-0.02, 0, 0.1), 0.9),
        wear.torso(p.SOOT),
        wear.straps(p.ROPE, 38, -38),
        wear.scarf(p.RED),
        wear.arms(skin, skin, p.RED),
        wear.skirt(p.ORANGE, 0.13, p.RED, ragged=True),
        wear.bare_legs(skin, p.SOOT),
    )


def pot_goblin() -> Biped:
    return Biped(
        replace(GOBLIN, size=0.86, bulk=1.15, legs=0.72, hunch=8),
        styles.BLADE.carrying((0.16, -0.33, 0.16)),
        relics.short_ladle(),
        relics.lit_pot(),
        relics.pot_yoke(),
        heads.goblin_face(p.GREEN),
        heads.kerchief(p.RED),
        wear.torso(p.ORANGE),
        wear.paunch(p.ORANGE),
        wear.arms(p.GREEN, p.SOOT, p.DARK_LEATHER),
        wear.apron(p.DARK_LEATHER, 0.22),
        wear.bare_legs(p.GREEN, p.MAROON),
    )


def bone_archer() -> Biped:
    return Biped(
        Build(size=1.06, bulk=0.92, legs=1.3, reach=1.15, hunch=4),
        styles.BOW,
        weapons.bow(p.MAROON, p.BONE)._replace(size=1.45),
        heads.skull(),
        hats.horns(p.IRON, (0, 0.11, 0.08), (0, 0.24, 0.14), (0.03, 0.25, 0.3)),
        wear.skeleton(),
        wear.scarf(p.RED, 0.42),
        wear.quiver(p.SOOT, p.ORANGE),
        wear.tabard(p.RED, 0.22, p.ORANGE),
        wear.belt(p.DARK_LEATHER, p.RUST),
    )


def ghoul() -> Biped:
    skin = "a8b4a0"
    ribs = [box((0.12, 0, z), (0.1, 0.3, 0.008), "66705e") for z in (0.1, 0.16, 0.22)]
    spine = [cone((-0.11, 0, z), (-0.3, 0, z + 0.08), 0.05, 0, p.BONE) for z in (0.06, 0.18, 0.3)]
    ready = replace(styles.KNIVES.ready, hand=(0.2, 0.36, -0.22), off_hand=(0.27, -0.34, -0.18))
    return Biped(
        Build(size=1.04, bulk=0.88, head=1.08, arms=0.88, reach=1.4, legs=0.95, hunch=40),
        styles.KNIVES._replace(ready=ready, swings=(0, 0), empty_handed=True),
        relics.bare_hands(0.36),
        relics.claws(p.RED),
        heads.ghoul_face(skin),
        wear.torso(skin, *ribs),
        {Bone.CHEST: spine},
        wear.arms(skin, p.MAROON),
        wear.skirt(p.MAROON, 0.14, p.RED, ragged=True),
        wear.bare_legs(skin, skin),
    )


def grave_caller() -> Biped:
    return Biped(
        Build(bulk=0.92, arms=0.85, hunch=20),
        styles.STAFF.carrying((0.24, -0.33, -0.02)),
        relics.shin_bone(),
        relics.hand_bell(),
        relics.coffin(),
        heads.skull(p.WISP),
        hats.hood(p.SOOT, p.RED, (-0.16, 0, 0.26)),
        wear.torso(p.SOOT),
        wear.mantle(p.MAROON),
        wear.arms(p.SOOT, p.BONE, p.RED),
        wear.skirt(p.SOOT, 0.4, p.RED, ragged=True),
        wear.belt(p.ROPE, p.BONE),
        wear.bare_legs(p.BONE, p.SOOT),
        magic=p.WISP,
    )


def _block(centre: tuple[float, float, float], half: tuple[float, float, float]) -> Part:
    return box(centre, half, GRANITE, 0.018).rough(0.005, 14)


def _masonry() -> Outfit:
    rune = [
        box((0.16, 0, 0.24), (0.06, 0.075, 0.075), p.RED).turned(roll=45),
        box((0.16, 0, 0.24), (0.06, 0.042, 0.042), p.EMBER).turned(roll=45),
    ]
    seam = box((-0.16, 0, 0.24), (0.05, 0.018, 0.13), p.EMBER)
    visor = [box((0.12, 0, 0.0), (0.06, 0.11, 0.034), p.BLACK), *heads.glare(p.EMBER, 0.12, 0, 1.2)]
    cuff = box((0, 0, 0.06), (1, 1, 0.022), p.RED)
    return heads.eyelids(p.BLACK, 0.12) | {
        Bone.HEAD: [
            _block((0, 0, 0.02), (0.13, 0.13, 0.16)).painted(*visor),
            _block((0.01, 0, 0.17), (0.17, 0.17, 0.035)),
        ],
        Bone.CHEST: [
            _block((0, 0, 0.25), (0.15, 0.19, 0.15)).painted(*rune, seam),
            _block((0, 0, 0.07), (0.09, 0.11, 0.07)),
            *mirrored(
                _block((0, 0.28, 0.43), (0.11, 0.09, 0.17)).painted(box((0, 0, 0.5), (1, 1, 0.025), p.RED))
            ),
        ],
        Bone.HIPS: [_block((0, 0, -0.01), (0.11, 0.15, 0.06))],
        Bone.UPPER_ARM: [_block((0, 0, ARM_BONE / 2), (0.05, 0.05, 0.1))],
        Bone.FOREARM: [_block((0, 0, ARM_BONE / 2), (0.07, 0.07, 0.085)).painted(cuff)],
        Bone.HAND: [_block((0, 0, 0.05), (0.09, 0.09, 0.075))],
        Bone.THIGH: [_block((0, 0, LEG_BONE / 2), (0.055, 0.055, 0.1))],
        Bone.SHIN: [_block((0, 0, LEG_BONE / 2), (0.07, 0.065, 0.1))],
        Bone.FOOT: [_block((0.03, 0, -0.025), (0.12, 0.075, 0.045))],
    }


def stone_sentinel() -> Biped:
    ready = replace(
        styles.BLADE.ready, twist=0, lean=0, hand=(0.03, 0.37, -0.3), off_hand=(0.03, -0.37, -0.3)
    )
    return Biped(
        Build(size=1.22, bulk=1.05, head=0.9, arms=1.25, reach=1.2, legs=1.15),
        styles.KNIVES._replace(ready=ready, swings=(0, 0), empty_handed=True),
        relics.bare_hands(0.3),
        _masonry(),
        magic=p.EMBER,
    )


def ogre_king() -> Biped:
    skin = "c9824c"
    medal = [limb((0.13, y, 0.33), (0.205, 0, 0.2), 0.016, 0.016, p.BRASS) for y in (-0.12, 0.12)]
    medal.append(ball((0.21, 0, 0.17), (0.02, 0.055, 0.055), p.BRASS))
    return Biped(
        Build(size=1.56, bulk=1.25, head=0.98, arms=1.35, reach=1.1, legs=0.82, hunch=6),
        styles.BLADE,
        relics.sceptre(),
        heads.ogre_face(skin),
        relics.kings_crown(),
        wear.torso(skin),
        wear.paunch("dea06a"),
        {Bone.CHEST: medal},
        wear.mantle(ERMINE, shag=0.008),
        wear.cape(p.RED, 0.66, ERMINE),
        wear.arms(skin, skin, p.BRASS),
        wear.skirt(p.MAROON, 0.2, p.BRASS),
        wear.belt(p.SOOT, p.BRASS),
        wear.bare_legs(skin, p.MAROON),
    )


def hex_queen() -> Biped:
    skin = "8cc878"
    return Biped(
        Build(size=1.4, bulk=0.86, head=0.95, arms=0.78, reach=1.12, legs=1.2),
        styles.STAFF,
        relics.thorn_rod(),
        heads.goblin_face(skin),
        heads.hair(p.WHITE),
        relics.thorn_crown(),
        relics.fan_collar(),
        wear.torso(p.PLUM),
        wear.pauldrons(p.BRASS, 0.085),
        wear.cape(p.PLUM, 0.86, p.RED, ragged=True),
        wear.arms(p.PLUM, skin, p.RED),
        wear.skirt(p.RED, 0.53, p.BRASS),
        wear.belt(p.BRASS, p.HEX),
        wear.legs(p.RED, p.SOOT),
        magic=p.HEX,
    )
