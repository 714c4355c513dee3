"""People who are on neither side, and are met by the road."""

from sprites.bake.figures import garments as wear
from sprites.bake.figures import heads, styles, weapons
from sprites.bake.figures import paints as p
from sprites.bake.figures.biped import Biped
from sprites.bake.figures.rig import Build


def villager() -> Biped:
    return Biped(
        Build(size=0.96, bulk=0.95, hunch=5),
        styles.STAFF,
        weapons.Weapon(weapons.rod(-0.6, 0.32, 0.02, p.WOOD), weapons.slash(0.32)),
        heads.face(p.FAIR, p.DARK_LEATHER),
        heads.hair(p.LEATHER),
        wear.torso(p.BUFF),
        wear.mantle(p.CREAM),
        wear.arms(p.BUFF, p.FAIR, p.LEATHER),
        wear.skirt(p.BUFF, 0.26, p.CREAM),
        wear.belt(p.DARK_LEATHER),
        wear.satchel(p.LEATHER),
        wear.legs(p.PEAT, p.DARK_LEATHER),
    )
