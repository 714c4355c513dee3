"""The Iron Company in Squad: deserters in black iron and rust red, upright and square."""

from sprites.bake.figures import burdens, hats, heads, loads, styles, tools, weapons
from sprites.bake.figures import garments as wear
from sprites.bake.figures import paints as p
from sprites.bake.figures.biped import Biped
from sprites.bake.figures.rig import Build, Outfit
from sprites.bake.shapes import box


def _uniform(skin: str = p.ASHEN) -> list[Outfit]:
    return [
        heads.face(skin, p.BLACK),
        wear.torso(p.RUST_RED),
        wear.breastplate(p.BLACK_IRON, box((0, 0, 0.2), (0.3, 0.05, 0.4), p.RUST_RED)),
        wear.square_pauldrons(p.BLACK_IRON, p.RUST_RED),
        wear.arms(p.RUST_RED, p.SOOT, p.BUFF),
        wear.tabard(p.RUST_RED, 0.26, p.BUFF),
        wear.belt(p.SOOT, p.BRONZE),
        wear.legs(p.RUST_RED, p.BLACK_IRON, p.BLACK_IRON),
    ]


def pavisier() -> Biped:
    return Biped(
        Build(size=1.03, bulk=1.08),
        styles.BLADE.carrying((0.27, -0.08, -0.2), yaw=0),
        weapons.sword()._replace(size=0.72),
        burdens.pavise(),
        hats.pot_helm(),
        *_uniform(),
    )


def mortarman() -> Biped:
    return Biped(
        Build(size=0.98, bulk=1.12, legs=0.86, hunch=8),
        styles.PISTOL,
        weapons.pistol(p.BLACK_IRON, p.BRONZE),
        burdens.rammer(),
        hats.pot_helm(),
        heads.beard("33262a", 0.06),
        wear.cape(p.RUST_RED, 0.56, p.BUFF),
        loads.mortar(),
        *_uniform(p.OLIVE),
    )


def ladderman() -> Biped:
    return Biped(
        Build(),
        styles.BLADE.carrying((0.1, -0.3, -0.16), flat=True),
        tools.pickaxe(),
        burdens.ladder(),
        hats.pot_helm(brim=0.2),
        heads.moustache("8a4020"),
        *_uniform(),
    )


def musketeer() -> Biped:
    return Biped(
        Build(bulk=0.92, legs=1.12),
        styles.MUSKET,
        weapons.long_gun(1.15, p.WOOD, p.RUST, p.BRONZE, bell=0.036),
        burdens.musket_rest(),
        hats.slouch_hat(),
        hats.plume(p.RED, (-0.06, -0.12, 0.2), 1.7),
        heads.hair("33262a"),
        heads.moustache("33262a"),
        wear.straps(p.BUFF, 38),
        *_uniform(p.FAIR),
    )


def bombardier() -> Biped:
    return Biped(
        Build(bulk=1.45, arms=1.15, legs=0.72, reach=1.12),
        styles.BLADE.carrying((0.02, -0.25, 0.33)),
        weapons.cleaver(0.62),
        burdens.lit_keg(),
        heads.face(p.FAIR, "8a4020"),
        heads.moustache("b5562a"),
        heads.eyepatch(),
        hats.pot_helm(),
        wear.torso(p.RUST_RED),
        wear.paunch(p.RUST_RED),
        loads.bandolier(),
        wear.arms(p.RUST_RED, p.SOOT, p.BUFF),
        wear.tabard(p.RUST_RED, 0.18, p.BUFF),
        wear.belt(p.SOOT, p.BRONZE),
        wear.legs(p.SOOT, p.BLACK_IRON, p.BUFF),
    )


def drummer() -> Biped:
    return Biped(
        Build(size=0.94, bulk=0.95),
        styles.PISTOL.carrying((0.14, -0.32, -0.04)),
        weapons.pistol(p.BLACK_IRON, p.BRONZE),
        burdens.drumstick(),
        hats.pot_helm(),
        loads.side_drum(),
        loads.back_banner(),
        *_uniform(p.BROWN),
    )


def ironclad() -> Biped:
    return Biped(
        Build(size=1.14, bulk=1.4, head=0.9, arms=1.45, reach=1.1, legs=0.95),
        styles.HAMMER,
        tools.sledge(),
        hats.barrel_helm(),
        hats.plume(p.RUST_RED, (0.02, 0, 0.18), 0.8),
        wear.torso(p.SOOT),
        wear.breastplate(p.BLACK_IRON, box((0, 0, 0.2), (0.3, 0.05, 0.4), p.RUST_RED)),
        wear.square_pauldrons(p.BLACK_IRON, p.RUST_RED, 0.115),
        wear.arms(p.IRON, p.BLACK_IRON, p.BLACK_IRON),
        wear.tabard(p.RUST_RED, 0.32, p.BUFF),
        wear.belt(p.RUST_RED, p.BRONZE),
        wear.legs(p.IRON, p.BLACK_IRON, p.BRONZE),
    )


def siege_master() -> Biped:
    return Biped(
        Build(size=1.42, bulk=1.18, head=0.88, arms=1.2, reach=1.05),
        styles.GUN,
        tools.hand_cannon(),
        heads.face(p.ASHEN, "6a5a50"),
        heads.hair("b8aca0"),
        heads.beard("c8c0b4", 0.07),
        heads.eyepatch(),
        hats.bicorne(),
        wear.torso(p.RUST_RED, box((0.15, 0, 0.2), (0.1, 0.08, 0.3), p.SOOT)),
        wear.buttons(p.BRONZE),
        wear.square_pauldrons(p.BLACK_IRON, p.BRONZE, 0.095),
        loads.mortar_rack(),
        wear.arms(p.RUST_RED, p.SOOT, p.BUFF),
        wear.skirt(p.RUST_RED, 0.36, p.BUFF, opening=0.13),
        wear.belt(p.SOOT, p.BRONZE),
        wear.legs(p.SOOT, p.BLACK_IRON, p.BLACK_IRON),
    )
