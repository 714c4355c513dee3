"""The Ash Clans in Squad: masked raiders, hunched and spiked."""

from sprites.bake.figures import garments as wear
from sprites.bake.figures import hats, heads, loads, styles, tools, weapons
from sprites.bake.figures import paints as p
from sprites.bake.figures.biped import Biped
from sprites.bake.figures.rig import Build
from sprites.bake.material import Material
from sprites.bake.shapes import box


def reaver() -> Biped:
    return Biped(
        Build(bulk=1.08, arms=1.08, hunch=15),
        styles.BLADE,
        weapons.cleaver(),
        heads.iron_helm(),
        hats.horns(
            p.BONE, (0, 0.13, 0.07), (0.01, 0.25, 0.11), (0.05, 0.29, 0.22), (0.1, 0.24, 0.33), radius=0.055
        ),
        wear.torso(p.RED),
        wear.straps(p.SOOT, 38, -38),
        wear.pauldrons(p.IRON, 0.11, p.RUST),
        wear.arms(p.ASHEN, p.ASHEN, p.RED),
        wear.skirt(p.RED, 0.22, p.ORANGE, ragged=True),
        wear.belt(p.SOOT, p.BONE),
        wear.legs(p.MAROON, p.LEATHER, p.FUR),
    )


def gorer() -> Biped:
    return Biped(
        Build(hunch=14),
        styles.PIKE,
        weapons.barbed_spear(-0.56, 1.05),
        heads.iron_helm(crest=p.ORANGE),
        hats.horns(p.BONE, (0.1, 0.08, -0.1), (0.2, 0.14, -0.1), (0.26, 0.15, 0.0), radius=0.032),
        wear.torso(p.MAROON),
        wear.breastplate(p.IRON, box((0, 0, 0.2), (0.3, 0.045, 0.4), p.ORANGE)),
        wear.pauldrons(p.RED, 0.11),
        wear.arms(p.RED, p.ASHEN, p.IRON),
        wear.skirt(p.RED, 0.25, ragged=True, opening=0.1),
        wear.belt(p.SOOT, p.RUST),
        wear.legs(p.SOOT, p.IRON, p.IRON),
    )


def deadeye() -> Biped:
    return Biped(
        Build(bulk=0.95, hunch=13),
        styles.GUN,
        weapons.long_gun(0.8, p.DARK_WOOD, p.RUST, p.ORANGE),
        heads.shadowed_face(),
        heads.kerchief(p.IRON),
        hats.hood(p.RED, p.ORANGE, (-0.34, 0, 0.02)),
        hats.horns(p.RUST, (0, 0.06, 0.17), (-0.02, 0.12, 0.34), radius=0.042),
        hats.horns(p.RUST, (0, 0.14, 0.1), (-0.02, 0.26, 0.21), radius=0.04),
        hats.horns(p.RUST, (-0.03, 0.16, 0), (-0.05, 0.29, 0.04), radius=0.036),
        wear.torso(p.SOOT),
        wear.straps(p.TAN, 38),
        wear.mantle(p.RED),
        wear.cape(p.RED, 0.58, p.ORANGE, ragged=True),
        wear.arms(p.MAROON, p.ASHEN, p.IRON),
        wear.belt(p.LEATHER, p.BONE),
        wear.legs(p.SOOT, p.LEATHER, p.ORANGE),
    )


def prowler() -> Biped:
    return Biped(
        Build(size=0.97, bulk=0.88, arms=0.85, hunch=24),
        styles.PISTOL,
        weapons.pistol(p.RUST, p.ORANGE),
        heads.beaked_mask(),
        hats.hood(p.ORANGE, p.SOOT, (-0.3, 0, 0.2)),
        wear.torso(p.RED),
        wear.scarf(p.RED, 0.38),
        wear.straps(p.SOOT, -38),
        wear.arms(p.RED, p.SOOT, p.BONE),
        wear.skirt(p.RED, 0.24, p.ORANGE, opening=0.18, ragged=True),
        wear.belt(p.SOOT, p.RUST),
        wear.legs(p.SOOT, p.LEATHER, p.BONE),
    )


def ashmonger() -> Biped:
    return Biped(
        Build(hunch=14),
        styles.STAFF,
        weapons.censer_staff(),
        heads.skull(),
        hats.hood(p.RED, p.ORANGE, (-0.24, 0, -0.08)),
        hats.horns(p.IRON, (0.02, 0.1, 0.14), (0, 0.15, 0.26), (-0.06, 0.13, 0.38)),
        wear.torso(p.RED),
        wear.mantle(Material("8d8790", grain=0.2), shag=0.022),
        wear.arms(p.RED, p.ASHEN, p.ORANGE),
        wear.skirt(p.RED, 0.4, p.SOOT, ragged=True),
        wear.apron(p.ORANGE, 0.33),
        wear.belt(p.SOOT, p.BONE),
        wear.legs(p.RED, p.SOOT),
        magic=p.EMBER,
    )


def wrecker() -> Biped:
    return Biped(
        Build(size=1.22, bulk=1.3, head=0.86, arms=1.42, reach=1.18, legs=0.88, hunch=16),
        styles.HEAVY,
        weapons.maul(),
        heads.iron_helm(),
        hats.horns(p.RUST, (0, 0.07, 0.13), (0, 0.11, 0.29)),
        wear.torso(p.ASHEN),
        wear.straps(p.SOOT, 38, -38),
        wear.pauldrons(p.RED, 0.115, p.BONE),
        wear.arms(p.ASHEN, p.ASHEN, p.IRON),
        wear.skirt(p.RED, 0.22, p.ORANGE, ragged=True),
        wear.belt(p.IRON, p.ORANGE),
        wear.legs(p.SOOT, p.IRON, p.IRON),
    )


def hornblower() -> Biped:
    return Biped(
        Build(bulk=1.05, hunch=12),
        styles.BLADE,
        tools.bone_club(),
        heads.iron_helm(),
        hats.horns(p.BONE, (0, 0.13, 0.07), (0.02, 0.21, 0.1), (0.06, 0.22, 0.19)),
        wear.torso(p.RED),
        wear.mantle(p.FUR, shag=0.02),
        loads.war_horn(),
        wear.arms(p.ASHEN, p.ASHEN, p.RED),
        wear.skirt(p.RED, 0.2, p.ORANGE, ragged=True),
        wear.belt(p.SOOT, p.BONE),
        wear.legs(p.SOOT, p.LEATHER, p.FUR),
        magic=p.EMBER,
    )


def cairn_king() -> Biped:
    pelt = Material("6e5646", "a89078", amount=0.35, frequency=(26, 26, 7))
    return Biped(
        Build(size=1.5, bulk=1.25, head=0.86, arms=1.35, reach=1.12, legs=0.9, hunch=12),
        styles.HEAVY,
        tools.stone_maul(),
        heads.iron_helm(),
        heads.beard("d8d0c4", 0.24),
        hats.stone_crown(),
        wear.torso(p.ASHEN, box((0.15, 0, 0.15), (0.1, 0.2, 0.03), p.RED)),
        wear.mantle(p.FUR, shag=0.028),
        wear.cape(pelt, 0.6, p.RED, ragged=True),
        wear.arms(p.ASHEN, p.ASHEN, p.RED),
        wear.skirt(p.RED, 0.24, p.ORANGE, ragged=True),
        wear.belt(p.SOOT, p.STONE),
        wear.legs(p.RED, p.FUR, p.FUR),
        magic=p.EMBER,
    )
