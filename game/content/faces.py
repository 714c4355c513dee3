"""Draws a person's appearance from a seed, unlike those of the people around them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import TypeVar

from msgspec.structs import replace

from game.content.appearance import (
    Appearance,
    Beard,
    Cloth,
    Expression,
    Eyes,
    FaceShape,
    Feature,
    Gender,
    Hair,
    HairStyle,
    Scar,
    Skin,
)

Word = TypeVar("Word", bound=str)

# The game's own names and some common ones. Any other gets a face that would suit anyone.
WOMEN = (
    "ada agnes alice anna ansa astrid brede clara dagny edda elsa emma freya greta gwen hanna hesper hilda "
    "ida ingrid isolde jane juno lucy mabel mara maren maria marta mary maud mira nessa nora odile rhona "
    "rosa ruth sara signy sigrid tilda ulla una vera yara"
)
MEN = (
    "aldous alder anton arthur ben bram cato conrad corin david dunstan edmund emrys erik garth george hale "
    "hans henry hugh hugo idris ivan ivo jack james john leif marcus noll oswin otto paul perrin peter "
    "piers rolf rufus sabin thomas tom tuck vaughan william wystan yorick"
)
GENDERS = dict.fromkeys(WOMEN.split(), Gender.WOMAN) | dict.fromkeys(MEN.split(), Gender.MAN)
HAIR_STYLES: dict[Gender, list[HairStyle]] = {
    Gender.WOMAN: [style for style in HairStyle if style not in (HairStyle.BALD, HairStyle.SHORT)],
    Gender.MAN: [HairStyle.BALD, HairStyle.SHORT, HairStyle.SHAGGY, HairStyle.CURLY],
    Gender.NEUTRAL: [HairStyle.SHORT, HairStyle.SHAGGY, HairStyle.CURLY, HairStyle.BOB, HairStyle.BUN],
}
FACES = {
    Gender.WOMAN: [FaceShape.OVAL, FaceShape.ROUND, FaceShape.POINTED],
    Gender.MAN: [FaceShape.OVAL, FaceShape.BROAD, FaceShape.SQUARE, FaceShape.LONG],
    Gender.NEUTRAL: [FaceShape.OVAL, FaceShape.ROUND, FaceShape.POINTED, FaceShape.BROAD],
}
DARK_SKINS = (Skin.BROWN, Skin.DARK)
GREYED = (Hair.GREY, Hair.WHITE)
# Red, orange and blue tell the sides apart, so only an author gives them.
CLOTHS = [cloth for cloth in Cloth if cloth not in (Cloth.RED, Cloth.ORANGE, Cloth.BLUE)]
YOUNG_FEATURES = [Feature.NONE, Feature.FRECKLES, Feature.MOLE, Feature.PAINT, Feature.EARRING]
OLD_FEATURES = [Feature.WRINKLES, Feature.SPECTACLES, Feature.EYEPATCH]
SCARS = [scar for scar in Scar if scar is not Scar.NONE]


def draw_appearance(
    seed: str, *unlike: Iterable[Appearance | None], name: str = "", given: Appearance | None = None
) -> Appearance:
    """Return a whole appearance, which keeps whatever is `given` and suits the name.

    Each key takes a word that the fewest have in the first group of `unlike`, then in the next, and so on.
    """
    groups, said = [[other for other in group if other] for group in unlike], given or Appearance()

    def pick(key: str, words: Sequence[Word]) -> Word:
        if word := getattr(said, key):
            chosen: Word = word
            return chosen
        uses = [Counter(getattr(other, key) for other in group) for group in groups]
        return min(words, key=lambda word: ([each[word] for each in uses], _lot(seed, key, word)))

    named = next((GENDERS[word] for word in name.casefold().split() if word in GENDERS), Gender.NEUTRAL)
    gender = said.gender or (named if said.beard in (None, Beard.NONE) else Gender.MAN)
    skin = pick("skin", list(Skin))
    dark = skin in DARK_SKINS
    hair = pick("hair", [Hair.BLACK, Hair.BROWN, Hair.AUBURN, Hair.GREY] if dark else list(Hair))
    features = OLD_FEATURES if hair in GREYED else YOUNG_FEATURES
    return Appearance(
        gender=gender,
        skin=skin,
        hair=hair,
        hair_style=pick("hair_style", HAIR_STYLES[gender]),
        beard=pick("beard", list(Beard) if gender is Gender.MAN and not given else [Beard.NONE]),
        face=pick("face", FACES[gender]),
        eyes=pick("eyes", [Eyes.BROWN, Eyes.AMBER] if dark else list(Eyes)),
        expression=pick("expression", list(Expression)),
        # An author who describes someone would not expect an eyepatch that they never asked for.
        feature=pick("feature", [Feature.NONE] if given else features),
        scar=said.scar or Scar.NONE,
        cloth=pick("cloth", CLOTHS),
    )


def appearance_from_name(name: str, given: Appearance | None = None) -> Appearance:
    """Return the appearance that a name has on every map."""
    return draw_appearance(name.casefold(), name=name, given=given)


@lru_cache(maxsize=256)
def completed(appearance: Appearance) -> Appearance:
    """Fill the gaps that a type's own appearance has until a unit of it is given a name."""
    return draw_appearance("", given=appearance)


def scarred(appearance: Appearance) -> Appearance:
    """Return the same person with a scar, which is the same one every time."""
    if appearance.scar in SCARS:
        return appearance
    seed = f"{appearance.skin} {appearance.hair} {appearance.cloth}"
    # A scar on the lip is hard to make out in a beard.
    shown = [scar for scar in SCARS if scar is not Scar.LIP or appearance.beard in (None, Beard.NONE)]
    return replace(appearance, scar=min(shown, key=lambda scar: _lot(seed, "scar", scar)))


def _lot(seed: str, key: str, word: str) -> bytes:
    return blake2b(f"{seed}/{key}/{word}".encode(errors="replace"), digest_size=8).digest()
