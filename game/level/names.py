"""What the player reads in place of the ids that maps and saves hold.

Each function returns a translated name that stands alone, with a capital, unless it says otherwise.
"""

from game.terms import Biome, BoardKind, Cover, LandmarkKind, Objective, Role, RulesName, Way
from game.text import tr, tr_noop, trc, trc_noop

VETERAN = "Veteran "
"""What a veteran's title starts with, in a save."""

_WAYS = {
    Way.RAMP: tr_noop("Ramp"),
    Way.LEDGE: tr_noop("Ledge"),
    Way.LADDER: tr_noop("Ladder"),
}
_WAYS_IN_A_SENTENCE = {
    Way.RAMP: tr_noop("the ramp"),
    Way.LEDGE: tr_noop("the ledge"),
    Way.LADDER: tr_noop("the ladder"),
}
_COVERS = {
    Cover.HALF: tr_noop("Half cover"),
    Cover.FULL: tr_noop("Full cover"),
}
_LANDMARKS = {
    LandmarkKind.TOR: tr_noop("Tor"),
    LandmarkKind.MESA: tr_noop("Mesa"),
    LandmarkKind.SEA_STACK: tr_noop("Sea stack"),
    LandmarkKind.HOT_SPRING: tr_noop("Hot spring"),
    LandmarkKind.FALLEN_BEECH: tr_noop("Fallen beech"),
}
_LANDMARKS_IN_A_SENTENCE = {
    LandmarkKind.TOR: tr_noop("the tor"),
    LandmarkKind.MESA: tr_noop("the mesa"),
    LandmarkKind.SEA_STACK: tr_noop("the sea stack"),
    LandmarkKind.HOT_SPRING: tr_noop("the hot spring"),
    LandmarkKind.FALLEN_BEECH: tr_noop("the fallen beech"),
}
_BIOMES = {
    Biome.STEPPE: tr_noop("Steppe"),
    Biome.SCRUB: tr_noop("Scrub"),
    Biome.HIGHLAND: tr_noop("Highland"),
    Biome.ALPINE: tr_noop("Alpine"),
    Biome.CANYON: tr_noop("Canyon"),
    Biome.DESERT_RIM: tr_noop("Desert rim"),
    Biome.COAST: tr_noop("Coast"),
    Biome.BRINE_SHORE: tr_noop("Brine shore"),
    Biome.SALT_FLAT: tr_noop("Salt flat"),
    Biome.MARSH: tr_noop("Marsh"),
    Biome.FOREST: tr_noop("Forest"),
    Biome.PARKLAND: tr_noop("Parkland"),
    Biome.DUNGEON: tr_noop("Dungeon"),
}
_BOARD_KINDS = {
    BoardKind.CLASSIC: tr_noop("Classic"),
    BoardKind.PLACE: tr_noop("Place"),
    BoardKind.CAMP: tr_noop("Camp"),
    BoardKind.BIG: tr_noop("Big"),
}
_OBJECTIVES = {
    Objective.ROUT: trc_noop("objective", "Rout"),
    Objective.SCOUT: trc_noop("objective", "Scout"),
    Objective.HOLD: trc_noop("objective", "Hold"),
    Objective.SURVIVE: trc_noop("objective", "Survive"),
    Objective.SLAY: trc_noop("objective", "Slay"),
    Objective.ESCAPE: trc_noop("objective", "Escape"),
    Objective.ESCORT: trc_noop("objective", "Escort"),
}
_RULES = {
    RulesName.SQUAD: tr_noop("Squad"),
    RulesName.DUNGEON: tr_noop("Dungeon"),
}
_ROLES = {
    Role.FIGHTER: tr_noop("Fighter"),
    Role.LANCER: tr_noop("Lancer"),
    Role.SHOOTER: tr_noop("Shooter"),
    Role.SCOUT: tr_noop("Scout"),
    Role.CASTER: tr_noop("Caster"),
    Role.BRUTE: tr_noop("Brute"),
    Role.CRAWLER: tr_noop("Crawler"),
}
_DIFFICULTIES = {"easy": tr_noop("Easy"), "normal": tr_noop("Normal"), "hard": tr_noop("Hard")}
_PIECES = {
    "boulder": trc_noop("piece of scenery", "Boulder"),
    "mossy_rock": trc_noop("piece of scenery", "Mossy rock"),
    "snowy_rock": trc_noop("piece of scenery", "Snowy rock"),
    "red_rock": trc_noop("piece of scenery", "Red rock"),
    "sea_rock": trc_noop("piece of scenery", "Sea rock"),
    "cairn": trc_noop("piece of scenery", "Cairn"),
    "salt_heap": trc_noop("piece of scenery", "Salt heap"),
    "sinter_cone": trc_noop("piece of scenery", "Sinter cone"),
    "bush": trc_noop("piece of scenery", "Bush"),
    "thornbush": trc_noop("piece of scenery", "Thornbush"),
    "gorse": trc_noop("piece of scenery", "Gorse"),
    "agave": trc_noop("piece of scenery", "Agave"),
    "reeds": trc_noop("piece of scenery", "Reeds"),
    "hedge": trc_noop("piece of scenery", "Hedge"),
    "log": trc_noop("piece of scenery", "Log"),
    "stump": trc_noop("piece of scenery", "Stump"),
    "driftwood": trc_noop("piece of scenery", "Driftwood"),
    "low_wall": trc_noop("piece of scenery", "Low wall"),
    "fence": trc_noop("piece of scenery", "Fence"),
    "crates": trc_noop("piece of scenery", "Crates"),
    "barrels": trc_noop("piece of scenery", "Barrels"),
    "campfire": trc_noop("piece of scenery", "Campfire"),
    "rubble": trc_noop("piece of scenery", "Rubble"),
    "brazier": trc_noop("piece of scenery", "Brazier"),
    "tomb": trc_noop("piece of scenery", "Tomb"),
    "chest": trc_noop("piece of scenery", "Chest"),
    "tor_stack": trc_noop("piece of scenery", "Tor stack"),
    "standing_stone": trc_noop("piece of scenery", "Standing stone"),
    "hoodoo": trc_noop("piece of scenery", "Hoodoo"),
    "sea_crag": trc_noop("piece of scenery", "Sea crag"),
    "salt_pillar": trc_noop("piece of scenery", "Salt pillar"),
    "sinter_chimney": trc_noop("piece of scenery", "Sinter chimney"),
    "root_plate": trc_noop("piece of scenery", "Root plate"),
    "bough": trc_noop("piece of scenery", "Bough"),
    "pine": trc_noop("piece of scenery", "Pine"),
    "snowy_pine": trc_noop("piece of scenery", "Snowy pine"),
    "beech": trc_noop("piece of scenery", "Beech"),
    "oak": trc_noop("piece of scenery", "Oak"),
    "birch": trc_noop("piece of scenery", "Birch"),
    "juniper": trc_noop("piece of scenery", "Juniper"),
    "willow": trc_noop("piece of scenery", "Willow"),
    "shore_pine": trc_noop("piece of scenery", "Shore pine"),
    "dead_tree": trc_noop("piece of scenery", "Dead tree"),
    "cactus": trc_noop("piece of scenery", "Cactus"),
    "wall": trc_noop("piece of scenery", "Wall"),
    "tent": trc_noop("piece of scenery", "Tent"),
    "hut": trc_noop("piece of scenery", "Hut"),
    "pillar": trc_noop("piece of scenery", "Pillar"),
    "statue": trc_noop("piece of scenery", "Statue"),
    "throne": trc_noop("piece of scenery", "Throne"),
}


def way_name(way: Way, stairs: bool = False) -> str:
    """`stairs` says that the ramp is drawn with steps."""
    return tr("Stairs") if stairs else tr(_WAYS[way])


def the_way(way: Way, stairs: bool = False) -> str:
    """Name a way with its article, for the middle of a sentence: "the ramp"."""
    return tr("the stairway") if stairs else tr(_WAYS_IN_A_SENTENCE[way])


def cover_name(cover: Cover) -> str:
    return tr(_COVERS[cover])


def piece_name(piece: str | None) -> str:
    """Name one of the scenery's pieces. An author's own picture has no name but "Piece"."""
    return trc("piece of scenery", _PIECES[piece]) if piece in _PIECES else tr("Piece")


def landmark_name(kind: LandmarkKind) -> str:
    return tr(_LANDMARKS[kind])


def the_landmark(kind: LandmarkKind | None) -> str:
    """Name a landmark with its article, for the middle of a sentence: "the sea stack"."""
    return tr(_LANDMARKS_IN_A_SENTENCE[kind]) if kind else tr("the landmark")


def biome_name(biome: Biome) -> str:
    return tr(_BIOMES[biome])


def board_kind_name(kind: BoardKind) -> str:
    return tr(_BOARD_KINDS[kind])


def objective_name(objective: Objective) -> str:
    return trc("objective", _OBJECTIVES[objective])


def rules_name(rules: RulesName) -> str:
    return tr(_RULES[rules])


def unit_title(title: str) -> str:
    """Translate the title of a unit, which may be a veteran."""
    plain = title.removeprefix(VETERAN)
    if plain != title and tr(title) == title:
        return tr("Veteran {title}", title=tr(plain))
    return tr(title)


def role_name(role: Role) -> str:
    return tr(_ROLES[role])


def difficulty_name(difficulty: str) -> str:
    return tr(_DIFFICULTIES[difficulty])
