"""Who leaves the party to open a chest or to fetch a tether, and whether that is worth the wait."""

from collections.abc import Iterator
from statistics import fmean

from game.ai.crawl.crossing import ROUND, STEP
from game.ai.crawl.party import Party, Road
from game.ai.situation import Situation
from game.level.grid import Tile, neighbours, squares_apart
from game.rules.model.options import Option
from game.rules.model.props import Prop
from game.rules.model.units import Unit

GOLD_PER_ROUND = 14
"""What a round's delay, with its chance of an event, is worth."""
ITEM_GOLD = 45
"""What an item's use is worth, over and above what it sells for."""
# Treasure that has not been won after so many quiet rounds is given up.
PATIENCE = 14
LOOTERS_TRIED = 5


def chests(party: Party) -> list[Prop]:
    kinds = party.situation.rules.content.props
    shut = (prop for prop in party.view.props.values() if prop.shut)
    return [prop for prop in shut if kinds[prop.type].gold or kinds[prop.type].loot]


def chest_at_hand(situation: Situation) -> Option | None:
    """Return an order to open a chest that someone stands beside, if that leaves the turn to fight with."""
    tiles = situation.shut - situation.view.board.opaque
    beside = (unit for unit in situation.own if tiles and not tiles.isdisjoint(neighbours(unit.tile)))
    options = (option for unit in beside for option in situation.openers(unit) if option.tile in tiles)
    return next((option for option in options if not (option.ends_turn and situation.foes)), None)


def treasure_halves(party: Party, chest: Prop) -> float:
    """Return the longest detour that a chest pays for."""
    content = party.situation.rules.content
    kind = content.props[chest.type]
    gold = kind.gold.midpoint if kind.gold else 0
    gold += ITEM_GOLD + fmean(content.items[name].worth for name in kind.loot) if kind.loot else 0
    return ROUND * gold / GOLD_PER_ROUND * (party.view.quiet_rounds < PATIENCE)


def posts_by(party: Party, chest: Prop) -> list[Tile]:
    """Return the tiles that a chest is opened from."""
    return [origin for origin, end, _ in party.situation.openings if end == chest.tile]


def is_visited(party: Party, tile: Tile) -> bool:
    """Say whether the party has been in a tile's room, so that nobody can be asleep there."""
    rooms = [room for room in party.view.board.rooms if tile in room]
    trail = (*party.view.trail, [unit.tile for unit in party.members])
    return not rooms or any(not room.isdisjoint(stands) for room in rooms for stands in trail)


def errands(party: Party, road: Road) -> dict[str, Road]:
    """Return, by name, the roads of those who have something to fetch before they follow the party's."""
    offers = [offer for goal, worth in _prizes(party) for offer in _offers(party, road, goal, worth)]
    sent: dict[str, Road] = {}
    for _, unit, errand in sorted(offers, key=lambda offer: offer[0]):
        if unit.name not in sent and all(each.goal != errand.goal for each in sent.values()):
            sent[unit.name] = errand
    return sent


def _prizes(party: Party) -> Iterator[tuple[Tile, float]]:
    for chest in chests(party):
        if is_visited(party, chest.tile):
            yield chest.tile, treasure_halves(party, chest)


def _offers(party: Party, road: Road, prize: Tile, worth: float) -> Iterator[tuple[float, Unit, Road]]:
    """Yield each member for whom a prize is worth the detour, after how far that one has to go to it."""
    doors = party.view.board.opaque
    for unit in party.members:
        if STEP * squares_apart(unit.tile, prize) > worth:
            continue
        there = party.road_alone(unit, frozenset([prize]))
        path = there.path_from(unit.tile)
        if len(path) > 1 and doors.isdisjoint(path):
            back = Road(road.arrays, there.mobility, road.goal)
            detour = there.halves_from(unit.tile) + back.halves_from(path[-2]) - back.halves_from(unit.tile)
            if detour <= worth:
                yield there.halves_from(unit.tile), unit, there
