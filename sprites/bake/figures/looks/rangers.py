"""The player's side in Squad: frontier rangers."""

from sprites.bake.figures import burdens, hats, heads, loads, styles, tools, weapons
from sprites.bake.figures import garments as wear
from sprites.bake.figures import paints as p
from sprites.bake.figures.biped import Biped
from sprites.bake.figures.rig import Build
from sprites.bake.material import Material
from sprites.bake.shapes import box


def sabreur() -> Biped:
    return Biped(
        Build(),
        styles.BLADE,
        weapons.sabre(),
        weapons.round_shield(0.135, p.BLUE, p.BRASS),
        heads.face(p.FAIR, "4a2c1c"),
        heads.hair("5a3620"),
        heads.moustache("5a3620"),
        hats.kepi(),
        hats.plume(p.WHITE, (0.08, 0, 0.24)),
        wear.torso(p.BLUE),
        wear.straps(p.WHITE, 38, -38),
        wear.epaulettes(),
        wear.arms(p.BLUE, p.WHITE, p.CREAM),
        wear.skirt(p.BLUE, 0.17, p.CREAM, opening=0.16),
        wear.belt(),
        wear.legs(p.CREAM, p.SOOT, p.SOOT),
    )


def pikeman() -> Biped:
    slashed = Material(p.BLUE, p.SKY, amount=0.35, frequency=(30, 30, 1))
    return Biped(
        Build(),
        styles.PIKE,
        weapons.spear(-0.6, 1.08, p.SKY),
        heads.face(p.OLIVE, p.BLACK),
        heads.hair("33262a"),
        heads.beard("33262a", 0.05),
        hats.morion(),
        wear.torso(p.BLUE),
        wear.breastplate(p.STEEL, box((0, 0, 0.22), (0.3, 0.035, 0.4), p.BLUE).turned(roll=40)),
        wear.pauldrons(slashed, 0.115),
        wear.arms(slashed, p.TAN, p.CREAM),
        wear.skirt(p.BLUE, 0.14, p.BRASS),
        wear.belt(),
        wear.legs(p.NAVY, p.LEATHER, p.CREAM),
    )


def marksman() -> Biped:
    return Biped(
        Build(bulk=0.95),
        styles.GUN,
        weapons.long_gun(0.82, p.WOOD, p.STEEL, p.BRASS),
        heads.face(p.FAIR, "6a5a50"),
        heads.hair("b8aca0"),
        heads.moustache("d8d0c4"),
        hats.brimmed_hat(p.TAN, p.BLUE),
        hats.plume(p.SKY, (-0.03, 0.14, 0.13), 0.8),
        wear.torso(p.CREAM),
        wear.straps(p.LEATHER, 38),
        wear.mantle(p.BLUE),
        wear.cape(p.BLUE, 0.56, p.CREAM, badge=p.CREAM),
        wear.arms(p.BLUE, p.FAIR, p.TAN),
        wear.belt(),
        wear.legs(p.NAVY, p.LEATHER, p.TAN),
    )


def pathfinder() -> Biped:
    return Biped(
        Build(size=0.96, bulk=0.9, arms=0.9, head=1.04, hunch=6),
        styles.GUN,
        weapons.long_gun(0.46, p.DARK_WOOD, p.BRASS, p.BRASS, bell=0.05),
        heads.face(p.BROWN, p.BLACK),
        hats.hood(p.TEAL, p.SKY),
        wear.torso(p.BLUE),
        wear.scarf(p.CREAM),
        wear.straps(p.LEATHER, -38),
        wear.arms(p.TEAL, p.BROWN, p.LEATHER),
        wear.skirt(p.TEAL, 0.12, opening=0.1),
        wear.belt(),
        wear.satchel(p.TAN),
        wear.legs(p.NAVY, p.TAN, p.CREAM),
    )


def surgeon() -> Biped:
    cross = [box((0, 0, 0), half, p.WHITE) for half in ((0.055, 0.1, 0.018), (0.018, 0.1, 0.055))]
    return Biped(
        Build(bulk=0.95),
        styles.PISTOL,
        weapons.pistol(p.STEEL, p.BRASS),
        weapons.lantern(),
        heads.face(p.FAIR, "8a4020"),
        heads.hair("b5562a"),
        heads.spectacles(),
        hats.surgeons_cap(),
        wear.torso(p.WHITE, box((0.15, 0, 0.2), (0.1, 0.065, 0.3), p.BLUE)),
        wear.buttons(p.BRASS),
        wear.mantle(p.BLUE),
        wear.pack(p.LEATHER, p.TEAL),
        wear.arms(p.WHITE, p.FAIR, p.TEAL),
        wear.skirt(p.WHITE, 0.33, p.BLUE, opening=0.12),
        wear.belt(p.BLUE),
        wear.satchel(p.TEAL, *cross),
        wear.legs(p.NAVY, p.DARK_LEATHER),
        magic=p.FROST,
    )


def sapper() -> Biped:
    return Biped(
        Build(size=1.16, bulk=1.32, head=0.92, arms=1.35, reach=1.12, legs=0.92),
        styles.HEAVY,
        weapons.great_axe(),
        heads.face(p.FAIR, "8a4020"),
        heads.hair("c2622a"),
        heads.beard("c2622a", 0.16),
        hats.bearskin(),
        hats.plume(p.WHITE, (0, -0.15, 0.2), 0.7),
        wear.torso(p.BLUE, box((0.15, 0, 0.1), (0.1, 0.09, 0.2), p.CREAM)),
        wear.epaulettes(),
        wear.keg(),
        wear.arms(p.BLUE, p.TAN, p.TAN, p.FAIR),
        wear.apron(p.CREAM, 0.27),
        wear.belt(),
        wear.legs(p.NAVY, p.DARK_LEATHER, p.LEATHER),
    )


def grenadier() -> Biped:
    return Biped(
        Build(size=1.03, legs=1.06),
        styles.BLADE,
        weapons.sabre()._replace(size=0.7),
        burdens.slow_match(),
        heads.face(p.OLIVE, p.BLACK),
        heads.hair("33262a"),
        heads.moustache("33262a"),
        hats.mitre(),
        wear.torso(p.BLUE, box((0.15, 0, 0.2), (0.1, 0.075, 0.3), p.CREAM)),
        wear.buttons(p.BRASS),
        wear.epaulettes(),
        loads.powder_keg(),
        wear.arms(p.BLUE, p.OLIVE, p.CREAM),
        wear.skirt(p.BLUE, 0.15, p.CREAM, opening=0.18),
        wear.belt(p.WHITE),
        wear.legs(p.NAVY, p.WHITE, p.WHITE),
    )


def gaffer() -> Biped:
    stripes = [box((0, 0, z), (0.3, 0.3, 0.024), p.BLUE) for z in (0.1, 0.19, 0.28)]
    return Biped(
        Build(bulk=0.95, arms=1.12, legs=1.1),
        styles.GAFF.carrying((0.12, -0.42, -0.06), flat=True),
        tools.gaff(),
        burdens.rope_coil(),
        heads.face(p.BROWN, p.WHITE),
        heads.hair("d8d0c4"),
        heads.beard("e4ded2", 0.02),
        hats.sailors_cap(),
        wear.torso(p.WHITE, *stripes),
        wear.scarf(p.BLUE, 0.14),
        wear.arms(p.BLUE, p.BROWN, forearm=p.BROWN),
        wear.belt(p.NAVY),
        wear.legs(p.BLUE, p.DARK_LEATHER, p.CREAM),
    )


def warden() -> Biped:
    return Biped(
        Build(size=1.04, bulk=1.12, arms=1.1),
        styles.BLADE.carrying((0.2, -0.29, -0.17)),
        weapons.sword()._replace(size=0.78),
        burdens.great_shield(),
        heads.face(p.FAIR, "8a6020"),
        heads.braids("e0b050"),
        hats.crested_helm(),
        wear.torso(p.BLUE),
        wear.breastplate(p.STEEL),
        wear.pauldrons(p.BLUE, 0.11),
        wear.arms(p.BLUE, p.TAN, p.STEEL),
        wear.skirt(p.BLUE, 0.2, p.CREAM),
        wear.belt(),
        wear.legs(p.NAVY, p.STEEL, p.BRASS),
    )


def surveyor() -> Biped:
    return Biped(
        Build(size=0.96, bulk=0.9, arms=0.88),
        styles.PISTOL,
        weapons.pistol(p.STEEL, p.BRASS)._replace(size=0.8),
        heads.face(p.OLIVE, "4a2c1c"),
        heads.hair("5a3620"),
        heads.spectacles(),
        hats.sun_hat(),
        wear.torso(p.BLUE, box((0.15, 0, 0.36), (0.1, 0.04, 0.1), p.WHITE)),
        wear.buttons(p.BRASS),
        loads.tripod(),
        loads.map_case(),
        wear.arms(p.CREAM, p.OLIVE, p.SKY),
        wear.belt(),
        wear.legs(p.BLUE, p.LEATHER, p.CREAM),
    )
