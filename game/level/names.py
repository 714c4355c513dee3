"""What the player reads in place of the ids that maps and saves hold.

Each function returns a translated name that stands alone, with a capital, unless it says otherwise.
"""

from game.terms import Biome, BoardKind, Cover, LandmarkKind, Objective, Role, RulesName, Way
from game.text import tr, tr_noop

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
    Objective.ROUT: tr_noop("Rout"),
    Objective.SCOUT: tr_noop("Scout"),
    Objective.HOLD: tr_noop("Hold"),
    Objective.SURVIVE: tr_noop("Survive"),
    Objective.SLAY: tr_noop("Slay"),
    Objective.ESCAPE: tr_noop("Escape"),
    Objective.ESCORT: tr_noop("Escort"),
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
    "boulder": tr_noop("Boulder"),
    "mossy_rock": tr_noop("Mossy rock"),
    "snowy_rock": tr_noop("Snowy rock"),
    "red_rock": tr_noop("Red rock"),
    "sea_rock": tr_noop("Sea rock"),
    "cairn": tr_noop("Cairn"),
    "salt_heap": tr_noop("Salt heap"),
    "sinter_cone": tr_noop("Sinter cone"),
    "bush": tr_noop("Bush"),
    "thornbush": tr_noop("Thornbush"),
    "gorse": tr_noop("Gorse"),
    "agave": tr_noop("Agave"),
    "reeds": tr_noop("Reeds"),
    "hedge": tr_noop("Hedge"),
    "log": tr_noop("Log"),
    "stump": tr_noop("Stump"),
    "driftwood": tr_noop("Driftwood"),
    "low_wall": tr_noop("Low wall"),
    "fence": tr_noop("Fence"),
    "crates": tr_noop("Crates"),
    "barrels": tr_noop("Barrels"),
    "campfire": tr_noop("Campfire"),
    "rubble": tr_noop("Rubble"),
    "brazier": tr_noop("Brazier"),
    "tomb": tr_noop("Tomb"),
    "chest": tr_noop("Chest"),
    "tor_stack": tr_noop("Tor stack"),
    "standing_stone": tr_noop("Standing stone"),
    "hoodoo": tr_noop("Hoodoo"),
    "sea_crag": tr_noop("Sea crag"),
    "salt_pillar": tr_noop("Salt pillar"),
    "sinter_chimney": tr_noop("Sinter chimney"),
    "root_plate": tr_noop("Root plate"),
    "bough": tr_noop("Bough"),
    "pine": tr_noop("Pine"),
    "snowy_pine": tr_noop("Snowy pine"),
    "beech": tr_noop("Beech"),
    "oak": tr_noop("Oak"),
    "birch": tr_noop("Birch"),
    "juniper": tr_noop("Juniper"),
    "willow": tr_noop("Willow"),
    "shore_pine": tr_noop("Shore pine"),
    "dead_tree": tr_noop("Dead tree"),
    "cactus": tr_noop("Cactus"),
    "wall": tr_noop("Wall"),
    "tent": tr_noop("Tent"),
    "hut": tr_noop("Hut"),
    "pillar": tr_noop("Pillar"),
    "statue": tr_noop("Statue"),
    "throne": tr_noop("Throne"),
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
    return tr(_PIECES[piece]) if piece in _PIECES else tr("Piece")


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
    return tr(_OBJECTIVES[objective])


def rules_name(rules: RulesName) -> str:
    return tr(_RULES[rules])


def role_name(role: Role) -> str:
    return tr(_ROLES[role])


def difficulty_name(difficulty: str) -> str:
    return tr(_DIFFICULTIES[difficulty])
