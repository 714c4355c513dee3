"""Who leaves the party to open a chest, and whether that is worth the wait."""

from collections.abc import Iterator
from math import inf
from statistics import fmean

from game.ai.crawl.crossing import ROUND, STEP
from game.ai.crawl.party import Party, Road
from game.ai.situation import Situation
from game.level.grid import Tile, neighbours, squares_apart
from game.rules.model.options import Option
from game.rules.model.props import Prop
from game.rules.model.units import Unit

# What a round's delay, with its chance of an event, is worth. Events get worse as the rounds go by.
GOLD_PER_ROUND = 16
WORSENING = 0.4
ITEM_GOLD = 45
"""What an item's use is worth, over and above what it sells for."""
# Treasure that has not been won after so many quiet rounds is given up.
PATIENCE = 14
SPARE_ROUNDS = 20
"""How far off a deadline must be for there to be time for treasure."""


def chests(situation: Situation) -> list[Prop]:
    """Return the shut props that hold something. Any other may be a lever, which is not pulled idly."""
    kinds = situation.rules.content.props
    shut = (prop for prop in situation.view.props.values() if prop.shut)
    return [prop for prop in shut if kinds[prop.type].is_chest]


def chest_at_hand(situation: Situation) -> Option | None:
    """Return an order to open a chest that someone stands beside, if that leaves the turn to fight with."""
    tiles = (
        situation.shut.intersection(chest.tile for chest in chests(situation)) - situation.view.board.opaque
    )
    beside = (unit for unit in situation.own if tiles and not tiles.isdisjoint(neighbours(unit.tile)))
    options = (option for unit in beside for option in situation.openers(unit) if option.tile in tiles)
    return next((option for option in options if not (option.ends_turn and situation.foes)), None)


def treasure_halves(party: Party, chest: Prop) -> float:
    """Return the longest detour that a chest pays for."""
    view, content = party.view, party.situation.rules.content
    if view.quiet_rounds >= PATIENCE or (view.board.deadline or inf) - view.round < SPARE_ROUNDS:
        return 0.0
    kind = content.props[chest.type]
    gold = kind.gold.midpoint if kind.gold else 0
    gold += ITEM_GOLD + fmean(content.items[name].worth for name in kind.loot) if kind.loot else 0
    return ROUND * gold / (GOLD_PER_ROUND + WORSENING * view.round)


def opening_tiles(party: Party, chest: Prop) -> list[Tile]:
    """Return the tiles that a chest is opened from."""
    return [origin for origin, end, _ in party.openings if end == chest.tile]


def errands(party: Party, road: Road) -> dict[str, Road]:
    """Return, by name, the roads of those who have something to fetch before they follow the party's."""
    known = (chest for chest in chests(party.situation) if chest.tile not in party.situation.undisturbed)
    offers = [
        each for chest in known for each in _offers(party, road, chest.tile, treasure_halves(party, chest))
    ]
    sent: dict[str, Road] = {}
    for _, unit, errand in sorted(offers, key=lambda offer: offer[0]):
        if unit.name not in sent and all(each.goal != errand.goal for each in sent.values()):
            sent[unit.name] = errand
    return sent


def _offers(party: Party, road: Road, prize: Tile, worth: float) -> Iterator[tuple[float, Unit, Road]]:
    """Yield each member for whom a prize is worth the detour, after what the errand would cost."""
    doors = party.view.board.opaque
    for unit in party.members:
        if STEP * squares_apart(unit.tile, prize) > worth:
            continue
        there = party.road_alone(unit, prize)
        path = there.path_from(unit.tile)
        if len(path) > 1 and doors.isdisjoint(path):
            back = Road(road.arrays, there.mobility, road.goal)
            detour = there.halves_from(unit.tile) + back.halves_from(path[-2]) - back.halves_from(unit.tile)
            if detour <= worth:
                yield there.halves_from(unit.tile) + back.halves_from(path[-2]), unit, there
