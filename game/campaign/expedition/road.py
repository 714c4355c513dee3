"""Lays the road of a new expedition, and says how much of it the party knows."""

from game.campaign.expedition.state import MOST_DANGER, BattleStop, Expedition, Prize, Stop
from game.campaign.party.state import LARGEST_SEED
from game.generate.briefings import landmark_title, place_title
from game.generate.outdoors.recipes import recipes
from game.generate.rng import Rng
from game.terms import LANDMARK_OF, Biome, BoardKind, Objective

LANES = (2, 3, 3, 3, 2, 1)
# The enemy at the least danger, leg by leg. Each step of danger adds a foe.
FOES = (3, 4, 4, 4, 5, 6)
VETERANS = (0, 0, 1, 2, 2, 3)
LANDMARK_LEGS = (1, 2)
DUNGEON_LEGS = (1, 2, 3, 4)
SUPPLIES_PER_DANGER = 2
# Each leg lies in one kind of country, so that the road reads as a journey.
COUNTRIES = (
    (Biome.PARKLAND, Biome.FOREST, Biome.STEPPE),
    (Biome.MARSH, Biome.COAST, Biome.FOREST),
    (Biome.BRINE_SHORE, Biome.SALT_FLAT, Biome.COAST),
    (Biome.SCRUB, Biome.DESERT_RIM, Biome.CANYON),
    (Biome.HIGHLAND, Biome.STEPPE, Biome.SCRUB),
)
LAST_COUNTRY = (Biome.ALPINE, Biome.HIGHLAND, Biome.CANYON)
SMALL_KINDS = (BoardKind.CLASSIC, BoardKind.PLACE, BoardKind.CAMP)
OBJECTIVES = {BoardKind.BIG: Objective.SCOUT, BoardKind.PLACE: Objective.HOLD}


def lay_road(seed: int, horde: float = 1.0) -> tuple[tuple[Stop, ...], ...]:
    rng = Rng(f"road {seed}")
    countries = [COUNTRIES[0], *rng.shuffled(COUNTRIES[1:-1]), COUNTRIES[-1]]
    titles: set[str] = set()
    legs = [_lay_leg(rng, leg, country, titles, horde) for leg, country in enumerate(countries)]
    biome = rng.pick(LAST_COUNTRY)
    beacon = BattleStop(
        title=_title(rng, biome, BoardKind.BIG, titles),
        biome=biome,
        kind=BoardKind.BIG,
        objective=Objective.HOLD,
        seed=rng.whole(0, LARGEST_SEED),
        danger=MOST_DANGER,
        foes=int(FOES[-1] * horde),
        veterans=VETERANS[-1],
        supplies=0,
        prize=Prize.NOTHING,
        onward=(),
    )
    return (*legs, (beacon,))


def is_known(expedition: Expedition, leg: int) -> bool:
    """Say whether the party knows what waits on a leg. It always knows where it is going in the end."""
    scouted = expedition.road[leg][0].stretch in expedition.scouted
    return scouted or expedition.over or leg <= expedition.leg or leg == len(expedition.road) - 1


def _lay_leg(
    rng: Rng, leg: int, country: tuple[Biome, ...], titles: set[str], horde: float
) -> tuple[Stop, ...]:
    width = LANES[leg]
    biomes, kinds = rng.shuffled(country), rng.shuffled(SMALL_KINDS)
    dangers = rng.shuffled(range(1, width + 1))
    prizes = rng.shuffled([prize for prize in Prize if leg or prize is not Prize.SHELTER])
    landmark, dungeon = rng.shuffled(range(width))[:2]
    if leg in LANDMARK_LEGS:
        kinds[landmark], prizes[landmark] = BoardKind.BIG, Prize.NOTHING
    if leg in DUNGEON_LEGS:
        biomes[dungeon] = Biome.DUNGEON
    onward = _forks(rng, width, LANES[leg + 1])
    return tuple(
        BattleStop(
            title=_title(rng, biomes[lane], kinds[lane], titles),
            biome=biomes[lane],
            kind=kinds[lane],
            objective=OBJECTIVES.get(kinds[lane], Objective.ROUT),
            seed=rng.whole(0, LARGEST_SEED),
            danger=danger,
            foes=int((FOES[leg] + danger - 1) * horde),
            veterans=VETERANS[leg] + (danger == MOST_DANGER),
            # A stop with nothing else to offer makes up for it.
            supplies=SUPPLIES_PER_DANGER * (danger + (prizes[lane] is Prize.NOTHING)),
            prize=prizes[lane],
            onward=onward[lane],
        )
        for lane, danger in enumerate(dangers)
    )


def _forks(rng: Rng, width: int, following: int) -> list[tuple[int, ...]]:
    """Give each lane two ways on, where there are two, so that every stop can be reached."""
    if following < 3:
        return [tuple(range(following))] * width
    return [(0, 1), *(rng.pick(((0, 1), (1, 2))) for _ in range(width - 2)), (1, 2)]


def _title(rng: Rng, biome: Biome, kind: BoardKind, titles: set[str]) -> str:
    recipe = recipes()[biome]
    name = rng.pick([name for name in recipe.names if name not in titles] or recipe.names)
    titles.add(name)
    if kind is BoardKind.BIG:
        return landmark_title(name, LANDMARK_OF[biome])
    return place_title(name, rng.pick(recipe.lands))
