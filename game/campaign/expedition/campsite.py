"""Where an expedition rests: a camp in the local country, or the lit beacon."""

from dataclasses import replace

from game.campaign.expedition.battles import board_of
from game.campaign.expedition.state import MOST_MEMBERS, BattleStop, Expedition
from game.campaign.expedition.tables.regions import region_of
from game.campaign.party.campsite import Campsite, campsite_in
from game.campaign.party.state import Ending
from game.generate.shapes import middle
from game.level.board import Board
from game.level.grid import Tile, distance_squared, neighbours
from game.terms import Cover

IN_FRONT = ((1, 0), (0, 1), (1, 1))


def campsite_of(expedition: Expedition) -> Campsite:
    stop = expedition.visited(expedition.leg - 1) if expedition.leg else expedition.road[0][0]
    if expedition.ending is Ending.WON and isinstance(stop, BattleStop):
        return _beacon(board_of(stop, region_of(expedition, stop.stretch)))
    return campsite_in(stop.biome, expedition)


def _beacon(board: Board) -> Campsite:
    x, y = middle(board.summit)
    fire = min(
        board.summit,
        key=lambda tile: (
            -sum(other in board.summit for other in neighbours(tile)),
            (tile[0] - x) ** 2 + (tile[1] - y) ** 2,
            tile,
        ),
    )
    tall = {tile for tile, cover in board.covers.items() if cover is Cover.FULL}
    ground = sorted(
        (tile for tile in board.standable_tiles() if tall.isdisjoint(neighbours(tile, IN_FRONT))),
        key=lambda tile: distance_squared(tile, fire) + 4 * (board.height(fire) - board.height(tile)),
    )
    seats: list[Tile] = []
    for tile in ground:
        if len(seats) < MOST_MEMBERS and not any(_overlap(tile, other) for other in (fire, *seats)):
            seats.append(tile)
    lit = replace(
        board,
        covers={**board.covers, fire: Cover.HALF},
        looks=replace(board.looks, pieces={**board.looks.pieces, fire: "brazier"}),
    )
    return Campsite(lit, fire, seats)


def _overlap(one: Tile, other: Tile) -> bool:
    """Say whether figures on two tiles would hide each other on screen."""
    east, south = one[0] - other[0], one[1] - other[1]
    return abs(east - south) < 2 and abs(east + south) < 4 - abs(east - south)
