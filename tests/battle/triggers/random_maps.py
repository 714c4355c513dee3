"""Small maps with a dozen random triggers, and layers for them to show and hide. A few have mistakes."""

from game.terms import Objective, Side, When
from tests.scripted_maps import MARKS, foe, friend, group, prop, tiles, trigger, write, zone
from tests.tiled.sample_maps import objects

SIDE = 6
LAYERS = ("a", "b", "c", "d", "both", "ground")
JUNK = ("", " ", "none", "0", "-1", "1e9", "9" * 30, "Wern", "{0}", "a:b:\n:", "\u202e", "../x", "true")
PROPS = ("keg", "door", "chest", "boulder", "hot_pool", "web")


def random_map(rng, folder):
    places = iter(rng.sample([(x, y) for x in range(SIDE) for y in range(SIDE)], 16))
    names, used = [], set()

    def thing(maker=None):
        names.append(name := f"n{len(names)}")
        used.add(place := next(places))
        if maker or rng.random() < 0.6:
            return (maker or rng.choice((friend, foe)))(
                name, *place, health=rng.choice((1, 5)), target=rng.random() < 0.2
            )
        return prop(rng.choice(PROPS), name, *place)

    def rectangle():
        return rng.randrange(-1, SIDE), rng.randrange(SIDE), rng.randint(1, 4), rng.randint(1, 4)

    def painted(name, spared=()):
        cells = ((x, y) for y in range(SIDE) for x in range(SIDE))
        return tiles(
            "".join(
                rng.choice(list(MARKS)) if rng.random() < 0.3 and each not in spared else "."
                for each in cells
            ),
            name,
        )

    starters = [thing(friend), thing(friend), thing(foe), thing(), thing()]
    held = {
        name: [thing(), thing(), zone(rng.choice(("goal", "exit", "room")), *rectangle())] for name in "abcd"
    }
    for number in range(12):
        values = {
            "round": rng.randint(1, 4), "unit": rng.choice(names), "side": rng.choice(list(Side)),
            "after": f"t{rng.randrange(12)}", "say": "n0: Hm.\nSo.", "show": rng.choice(LAYERS[:-1]),
            "hide": rng.choice(LAYERS), "objective": rng.choice(list(Objective)), "end": "enemy", "next": "x",
        }  # fmt: skip
        when = rng.choice(list(When))
        odds = {
            "round": 1,
            "unit": 0.3 if when is When.ENTER else 1,
            "end": 0.02,
            "after": 0.2,
            "objective": 0.15,
        }
        given = {key: value for key, value in values.items() if rng.random() < odds.get(key, 0.5)}
        if rng.random() < 0.03:
            given[rng.choice(list(values))] = rng.choice(JUNK)
        rng.choice([starters, starters, starters, *held.values()]).append(
            trigger(when, f"t{number}", rectangle(), **given)
        )
    layers = {
        name: painted(name, used if rng.random() < 0.9 else ()) + objects(*held[name], name=name)
        for name in held
    }
    ground = " ".join("".join(rng.choice("0001") for _ in range(SIDE)) for _ in range(SIDE))
    parts = layers["a"], group("both", layers["b"], layers["c"]), layers["d"], *starters
    rooms = zone("room", 0, 0, 3, SIDE), zone("room", 3, 0, 3, SIDE), zone("landmark", 2, 2, 2, 2)
    given = {"rules": rng.choice(("squad", "dungeon")), "objective": rng.choice(list(Objective))}
    return write(folder, ground, *parts, *rooms, explore=rng.random() < 0.3, **given)
