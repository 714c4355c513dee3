"""What a person looks like, in the plain words that a pack uses."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import asdict, replace


class Gender(StrEnum):
    WOMAN = auto()
    MAN = auto()
    NEUTRAL = auto()


class Skin(StrEnum):
    PALE = auto()
    FAIR = auto()
    OLIVE = auto()
    TAN = auto()
    BROWN = auto()
    DARK = auto()


class Hair(StrEnum):
    BLACK = auto()
    BROWN = auto()
    AUBURN = auto()
    RED = auto()
    BLOND = auto()
    GREY = auto()
    WHITE = auto()


class HairStyle(StrEnum):
    BALD = auto()
    SHORT = auto()
    SHAGGY = auto()
    CURLY = auto()
    BOB = auto()
    LONG = auto()
    BRAID = auto()
    BRAIDS = auto()
    BUN = auto()


class Beard(StrEnum):
    NONE = auto()
    STUBBLE = auto()
    MOUSTACHE = auto()
    GOATEE = auto()
    WHISKERS = auto()
    SHORT = auto()
    LONG = auto()


class FaceShape(StrEnum):
    OVAL = auto()
    ROUND = auto()
    POINTED = auto()
    BROAD = auto()
    SQUARE = auto()
    LONG = auto()


class Eyes(StrEnum):
    BROWN = auto()
    AMBER = auto()
    GREEN = auto()
    BLUE = auto()
    GREY = auto()


class Expression(StrEnum):
    CALM = auto()
    STERN = auto()
    CHEERFUL = auto()
    WRY = auto()
    WORRIED = auto()
    WEARY = auto()


class Feature(StrEnum):
    NONE = auto()
    FRECKLES = auto()
    MOLE = auto()
    WRINKLES = auto()
    PAINT = auto()
    EARRING = auto()
    SPECTACLES = auto()
    EYEPATCH = auto()


class Scar(StrEnum):
    NONE = auto()
    CHEEK = auto()
    EYE = auto()
    NOSE = auto()
    LIP = auto()


class Cloth(StrEnum):
    TEAL = auto()
    GREEN = auto()
    LIME = auto()
    YELLOW = auto()
    PINK = auto()
    PURPLE = auto()
    WINE = auto()
    WHITE = auto()
    BLACK = auto()
    BROWN = auto()
    RED = auto()
    ORANGE = auto()
    BLUE = auto()


class Appearance(Struct, frozen=True, kw_only=True, cache_hash=True):
    """A pack may leave any key out. `faces.draw_appearance` fills in the rest."""

    gender: Gender | None = None
    skin: Skin | None = None
    hair: Hair | None = None
    hair_style: HairStyle | None = None
    beard: Beard | None = None
    face: FaceShape | None = None
    eyes: Eyes | None = None
    expression: Expression | None = None
    feature: Feature | None = None
    scar: Scar | None = None
    cloth: Cloth | None = None

    def over(self, other: "Appearance | None") -> "Appearance":
        """Return this, with the other's keys where it has none."""
        return replace(other or self, **{key: word for key, word in asdict(self).items() if word})
