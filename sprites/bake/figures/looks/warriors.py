"""The player's side in Dungeon."""

from sprites.bake.figures import garments as wear
from sprites.bake.figures import hats, heads, relics, styles, weapons
from sprites.bake.figures import paints as p
from sprites.bake.figures.biped import Biped
from sprites.bake.figures.rig import Build
from sprites.bake.material import Material
from sprites.bake.shapes import box


def shieldbearer() -> Biped:
    return Biped(
        Build(bulk=1.1, arms=1.08),
        styles.BLADE,
        weapons.sword(),
        weapons.kite_shield(),
        hats.great_helm(),
        hats.plume(p.BLUE, (0.03, 0, 0.17), 1.2),
        wear.torso(p.BLUE, box((0, 0, 0.2), (0.3, 0.03, 0.3), p.CREAM)),
        wear.pauldrons(p.STEEL, 0.12),
        wear.cape(p.BLUE, 0.52, p.CREAM, badge=p.CREAM),
        wear.arms(p.STEEL, p.STEEL, p.BRASS),
        wear.skirt(p.BLUE, 0.19, p.CREAM, opening=0.06),
        wear.belt(),
        wear.legs(p.NAVY, p.STEEL, p.STEEL),
    )


def spearmaiden() -> Biped:
    return Biped(
        Build(bulk=0.9, arms=0.88),
        styles.SPEAR,
        weapons.spear(-0.6, 0.95, p.BLUE),
        weapons.round_shield(0.17, p.TEAL, p.BRASS, p.CREAM),
        heads.face(p.FAIR, "a8742a"),
        heads.hair("f2c650"),
        heads.braids("f2c650"),
        hats.winged_helm(),
        wear.torso(p.BLUE),
        wear.breastplate(p.STEEL),
        wear.pauldrons(p.BLUE),
        wear.arms(p.BLUE, p.FAIR, p.BRASS, p.FAIR),
        wear.skirt(p.BLUE, 0.25, p.CREAM, opening=0.07),
        wear.belt(),
        wear.legs(p.CREAM, p.LEATHER, p.FUR),
    )


def archer() -> Biped:
    return Biped(
        Build(bulk=0.92, arms=0.92),
        styles.BOW,
        weapons.bow(p.TAN, p.BRASS),
        heads.face(p.OLIVE, "4a2c1c"),
        heads.hair("6a3a20"),
        hats.feathered_cap(p.TEAL),
        wear.torso(p.BLUE),
        wear.mantle(p.TEAL),
        wear.straps(p.LEATHER, 38),
        wear.quiver(p.LEATHER, p.WHITE),
        wear.arms(p.CREAM, p.OLIVE, p.LEATHER),
        wear.skirt(p.BLUE, 0.15, p.CREAM),
        wear.belt(),
        wear.legs(p.NAVY, p.LEATHER, p.TAN),
    )


def cutpurse() -> Biped:
    return Biped(
        Build(size=0.96, bulk=0.88, arms=0.88, head=1.04),
        styles.KNIVES,
        weapons.dagger(),
        weapons.in_off_hand(weapons.dagger()),
        heads.face(p.FAIR, p.BLACK),
        heads.kerchief(p.CREAM),
        hats.hood(p.BLUE, p.SKY),
        wear.torso(p.LEATHER),
        wear.mantle(p.BLUE),
        wear.cape(p.BLUE, 0.36, p.SKY),
        wear.straps(p.TAN, -38),
        wear.arms(p.NAVY, p.FAIR, p.CREAM),
        wear.belt(p.TEAL),
        wear.satchel(p.TAN),
        wear.legs(p.NAVY, p.DARK_LEATHER, p.TAN),
    )


def hedge_mage() -> Biped:
    return Biped(
        Build(size=0.97),
        styles.STAFF,
        weapons.crystal_staff(),
        heads.face(p.FAIR, p.WHITE),
        heads.hair("dcdce0"),
        heads.beard("f0f0f0", 0.2),
        hats.pointed_hat(p.BLUE, p.BRASS),
        wear.torso(p.BLUE),
        wear.mantle(p.TEAL),
        wear.arms(p.BLUE, p.FAIR, p.CREAM),
        wear.skirt(p.BLUE, 0.39, p.CREAM),
        wear.belt(p.TAN),
        wear.satchel(p.LEATHER),
        wear.legs(p.BLUE, p.LEATHER),
        magic=p.FROST,
    )


def berserker() -> Biped:
    woad = [box((0.1, 0, z), (0.2, 0.3, 0.018), p.BLUE).turned(roll=18) for z in (0.14, 0.21)]
    return Biped(
        Build(size=1.16, bulk=1.3, head=0.92, arms=1.38, reach=1.12, legs=0.94, hunch=4),
        styles.HEAVY,
        weapons.great_axe(double=True),
        heads.face(p.FAIR, "a8742a"),
        heads.wild_hair("eec058"),
        heads.beard("eec058", 0.13),
        wear.torso(p.FAIR, *woad),
        wear.mantle(Material("d5d8e0", grain=0.15), shag=0.02),
        wear.cape(p.BLUE, 0.48, p.CREAM, badge=p.CREAM),
        wear.arms(p.FAIR, p.FAIR, p.BLUE),
        wear.skirt(p.BLUE, 0.2, p.SKY),
        wear.belt(),
        wear.legs(p.NAVY, p.LEATHER, p.FUR),
    )


def captive() -> Biped:
    return Biped(
        Build(size=0.95, bulk=0.78, arms=0.78, legs=1.05, hunch=12),
        styles.BLADE,
        relics.broken_chain(),
        relics.stocks(),
        heads.face(p.FAIR, p.DARK_LEATHER),
        heads.wild_hair(p.LEATHER),
        wear.torso(p.BLUE),
        wear.arms(p.BLUE, p.FAIR, p.IRON, p.FAIR),
        wear.skirt(p.BLUE, 0.2, p.SKY, ragged=True),
        wear.belt(p.ROPE, p.ROPE),
        wear.bare_legs(p.FAIR, p.CREAM),
    )
