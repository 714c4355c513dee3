"""The looks that take an appearance, and which of their colours are the wearer's own."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sprites.bake.figures import garments as wear
from sprites.bake.figures import hats, heads
from sprites.bake.figures import paints as p
from sprites.bake.figures.beast import Beast
from sprites.bake.figures.biped import Biped
from sprites.bake.figures.looks import LOOKS
from sprites.bake.figures.rig import Bone, Outfit
from sprites.bake.material import Material, material
from sprites.bake.people.layers import CLOTH, HAIR, SKIN, retinted
from sprites.bake.shapes import Model, ball, limb, place, torus
from sprites.bake.space import scale, shift

SKINS = dict.fromkeys((p.FAIR, p.OLIVE, p.BROWN, p.ASHEN), SKIN)
COAT = Material("3479d8")
"""Teal that is not the wearer's to choose turns blue, so that it is not taken for their own colour."""


def _scarf() -> Outfit:
    wrap = torus((0.012, 0, 0.39), 0.112, 0.044, CLOTH).rough(0.005, (9, 9, 50))
    ends = [
        limb((0.155, 0.04, 0.35), (0.185, y, z), 0.024, 0.036, CLOTH)
        for y, z in ((0.085, 0.25), (0.01, 0.27))
    ]
    knot = ball((0.158, 0.04, 0.365), 0.036, CLOTH)
    return wear.scarf(CLOTH, 0.2) | {Bone.CHEST: [wrap, knot, *(end.stretched(x=0.5) for end in ends)]}


def _scarf_over_fur() -> Outfit:
    return {Bone.CHEST: place(_scarf()[Bone.CHEST], shift(0.005, 0, 0.022) @ scale(1.08, 1.05, 1))}


def _headband() -> Outfit:
    return heads.worn(torus((-0.004, 0, 0.07), 0.146, 0.013, CLOTH).stretched(z=1.7), tilt=14)


class Dress(NamedTuple):
    on_head: tuple[str, ...] = ()
    on_body: tuple[str, ...] = ()
    """Both are colours that become the wearer's cloth."""
    headwear: str = "hat"
    adds: tuple[Callable[[], Outfit], ...] = (_scarf,)
    set_back: float = 0.07
    """In a portrait the body counts as this much further off, so that no collar cuts a beard or a braid."""
    hat_forward: float = 0.032
    """And the hat as this much nearer, so that no ear pokes through it. But a braid hangs out of a cowl."""
    hat_lift: float = 0.01
    """Hats sit higher than on the board, to show the hair and the brows."""


PEOPLE = {
    "squad_player_fighter": Dress((p.WHITE, p.NAVY)),
    "squad_player_lancer": Dress((p.BRASS.colour,), (p.SKY, p.CREAM)),
    "squad_player_shooter": Dress((p.SKY, p.BLUE), (p.CREAM,)),
    "squad_player_scout": Dress(
        (p.TEAL,), (), "hood", (_scarf, partial(hats.cowl, p.TEAL, p.CREAM)), 0.14, 0
    ),
    "squad_player_caster": Dress((p.TEAL,), (p.TEAL,)),
    "squad_player_brute": Dress((p.WHITE,), (p.CREAM,)),
    "squad_grenadier": Dress((p.WHITE, p.CREAM)),
    "squad_gaffer": Dress((p.NAVY, p.BLUE)),
    "squad_warden": Dress((p.CREAM,), (p.CREAM,), "hood"),
    "squad_surveyor": Dress((p.BLUE,), (p.SKY,), hat_lift=-0.012),
    "dungeon_player_fighter": Dress((p.BLUE,), (p.CREAM,), "hat", (_scarf, hats.open_helm)),
    "dungeon_player_lancer": Dress((p.BRASS.colour,), (p.TEAL, p.CREAM)),
    "dungeon_player_shooter": Dress((p.TEAL,), (p.TEAL,), "hat", ()),
    "dungeon_player_scout": Dress(
        (p.SKY,), (p.TEAL, p.SKY), "hood", (_scarf, partial(hats.cowl, p.BLUE, p.SKY)), 0.14, 0
    ),
    "dungeon_player_caster": Dress((p.BRASS.colour,), (p.TEAL,), "hat", ()),
    "dungeon_player_brute": Dress(
        (), (p.SKY, p.CREAM), "bare", (_scarf_over_fur, _headband, partial(wear.breastplate, p.LEATHER)), 0.16
    ),
    "dungeon_captive": Dress((), (p.SKY, p.CREAM), "bare", (), 0.2),
    "villager": Dress((), (p.CREAM,), "bare", (), 0.16),
    "squad_musketeer": Dress(),
    "squad_pavisier": Dress(headwear="hood"),
    "squad_enemy_brute": Dress((p.SOOT,), (p.ORANGE,), "hat", (hats.spiked_cap,), 0.12),
}
ANIMALS = {
    "squad_player_crawler": {"c98f4e": HAIR, p.TEAL: CLOTH, p.CREAM: CLOTH},
    "dungeon_player_crawler": {
        "e6cfa2": HAIR,
        "64432f": replace(HAIR, colour="808080"),
        p.TEAL: CLOTH,
        p.BRASS.colour: CLOTH,
    },
}


def faceless(name: str) -> Biped:
    """Return a look in the wearer's tints, with nothing on its head but its hat."""
    look, dress = LOOKS[name](), PEOPLE[name]
    assert isinstance(look, Biped)
    kept = [garment for garment in look.garments if not isinstance(garment, heads.Personal)]
    added = [make() for make in dress.adds]
    if any(Bone.CAPE in garment for garment in kept):
        # A scarf's tails would stick through a cape.
        added = [garment | {Bone.CAPE: []} for garment in added]
    look = Biped(look.build, look.style, look.weapon, *kept, *added, magic=look.magic)
    for bone, parts in look.outfit.items():
        own = dress.on_head if bone is Bone.HEAD else dress.on_body
        tints = SKINS | {p.TEAL: COAT} | dict.fromkeys(own, CLOTH)
        look.outfit[bone] = [retinted(part, tints) for part in parts]
    return look


def with_plain_face(look: Biped) -> Biped:
    """Add the face that everyone has on the board, where it is too small to show more than its colours."""
    brows = "010203"
    face = heads.face(p.FAIR, brows)
    face[Bone.HEAD] = [
        retinted(
            part,
            {
                p.FAIR: SKIN,
                brows: replace(HAIR, colour="787878"),
                heads.nose_colour(p.FAIR): replace(SKIN, colour="b6a49c"),
                heads.lip_colour(p.FAIR): replace(SKIN, colour="70403c"),
            },
        )
        for part in face[Bone.HEAD]
    ]
    face[Bone.EYELIDS] = [retinted(part, SKINS) for part in face[Bone.EYELIDS]]
    faced = copy(look)
    faced.outfit = {bone: parts + face.get(bone, []) for bone, parts in look.outfit.items()}
    return faced


def animal(name: str) -> Beast:
    look, tints = LOOKS[name](), ANIMALS[name]
    assert isinstance(look, Beast)

    def parts(model: Model) -> Model:
        return [retinted(part, tints) for part in model]

    def finish(each: Material | str) -> Material | str:
        return tints.get(material(each).colour, each)

    legs = [leg._replace(upper=finish(leg.upper), lower=finish(leg.lower)) for leg in look.legs]
    return replace(look, body=parts(look.body), head=parts(look.head), tail=parts(look.tail), legs=legs)
