"""The closed sets of words that a map may use. Each compares and hashes as its string."""

from enum import StrEnum, auto


class Way(StrEnum):
    RAMP = auto()
    LEDGE = auto()
    LADDER = auto()

    @property
    def rise(self) -> int:
        """The levels between the two tiles that it joins."""
        return 2 if self is Way.LADDER else 1


class Cover(StrEnum):
    HALF = auto()
    FULL = auto()


class Side(StrEnum):
    PLAYER = auto()
    ENEMY = auto()

    @property
    def opponent(self) -> "Side":
        return Side.ENEMY if self is Side.PLAYER else Side.PLAYER


class Role(StrEnum):
    FIGHTER = auto()
    LANCER = auto()
    SHOOTER = auto()
    SCOUT = auto()
    CASTER = auto()
    BRUTE = auto()
    CRAWLER = auto()


class RulesName(StrEnum):
    SQUAD = auto()
    DUNGEON = auto()


class Objective(StrEnum):
    ROUT = auto()
    SCOUT = auto()
    HOLD = auto()
    SURVIVE = auto()
    SLAY = auto()
    ESCAPE = auto()
    ESCORT = auto()


class When(StrEnum):
    """What fires a trigger."""

    START = auto()
    ROUND = auto()
    ENTER = auto()
    SEEN = auto()
    DEATH = auto()
    OPEN = auto()


class BehaviourKind(StrEnum):
    GUARD = auto()
    PATROL = auto()
    RUSH = auto()


class BoardKind(StrEnum):
    CLASSIC = auto()
    PLACE = auto()
    CAMP = auto()
    BIG = auto()


class LandmarkKind(StrEnum):
    TOR = auto()
    MESA = auto()
    SEA_STACK = auto()
    HOT_SPRING = auto()
    FALLEN_BEECH = auto()


class Biome(StrEnum):
    STEPPE = auto()
    SCRUB = auto()
    HIGHLAND = auto()
    ALPINE = auto()
    CANYON = auto()
    DESERT_RIM = auto()
    COAST = auto()
    BRINE_SHORE = auto()
    SALT_FLAT = auto()
    MARSH = auto()
    FOREST = auto()
    PARKLAND = auto()
    DUNGEON = auto()


LANDMARK_OF = {
    Biome.STEPPE: LandmarkKind.TOR,
    Biome.SCRUB: LandmarkKind.TOR,
    Biome.HIGHLAND: LandmarkKind.TOR,
    Biome.ALPINE: LandmarkKind.TOR,
    Biome.CANYON: LandmarkKind.MESA,
    Biome.DESERT_RIM: LandmarkKind.MESA,
    Biome.COAST: LandmarkKind.SEA_STACK,
    Biome.BRINE_SHORE: LandmarkKind.SEA_STACK,
    Biome.SALT_FLAT: LandmarkKind.HOT_SPRING,
    Biome.MARSH: LandmarkKind.HOT_SPRING,
    Biome.FOREST: LandmarkKind.FALLEN_BEECH,
    Biome.PARKLAND: LandmarkKind.FALLEN_BEECH,
}
