"""What the order being put together would do. Worked out when it changes, not every frame."""

from dataclasses import dataclass, field

from game.analysis.exposure import Exposure, exposure
from game.content.abilities import Target
from game.input.offer import Journey
from game.input.orders import Orders
from game.level.grid import STRAIGHT, Tile, neighbours
from game.render.stage import Region
from game.rules.abilities.terrain import area_tiles
from game.rules.forecast import Forecast, forecast
from game.rules.model.events import Spawned
from game.rules.model.options import MOVE, Option, Refusal
from game.rules.model.view import View
from game.ui.toolkit import theme


@dataclass(frozen=True)
class Preview:
    tile: Tile | None = None
    options: tuple[Option, ...] = ()
    """Those that go to the tile or are aimed at it."""
    journeys: tuple[Journey, ...] = ()
    """Where there are none, the ways there that take longer."""
    chosen: Option | None = None
    journey: Journey | None = None
    refusals: tuple[Refusal, ...] = ()
    exposure: Exposure = field(default_factory=Exposure)
    """From where the selected unit is, or would be."""
    moving: bool = False
    waypoints: tuple[Option, ...] = ()
    ranges: tuple[Region, ...] = ()
    destinations: frozenset[Tile] = frozenset()
    forecast: Forecast = field(default_factory=Forecast)
    """Of the chosen option."""
    affected: tuple[Region, ...] = ()
    """Its area, and where it would leave anyone that it moves or calls up."""


class Previewer:
    """Keeps the last preview, and its ranges for longer, since the cursor does not change them."""

    def __init__(self) -> None:
        self._preview = Preview()
        self._offered: object = None
        self._aimed: object = None

    def of(self, orders: Orders, far_ways: bool) -> Preview:
        waypoints = orders.offer and tuple(orders.offer.waypoints)
        offered = (orders.offer, waypoints, tuple(orders.shortlist), bool(orders.journeys))
        aimed = (orders.aim, orders.chosen, far_ways)
        if (offered, aimed) != (self._offered, self._aimed):
            self._preview = preview_of(orders, far_ways, self._preview if offered == self._offered else None)
            self._offered, self._aimed = offered, aimed
        return self._preview


def preview_of(orders: Orders, far_ways: bool, alike: Preview | None = None) -> Preview:
    """`alike` is an earlier preview whose ranges still hold."""
    offer, tile = orders.offer, orders.aim
    if offer is None:
        return Preview(tile)
    options = pointed_at = [] if tile is None else offer.at(tile)
    journeys = orders.journeys
    if orders.pending and not journeys:
        options = [option for option in orders.shortlist if option.tile == tile]
    elif far_ways and tile is not None and not journeys:
        journeys = offer.journeys_to(tile)
    journey = journeys[orders.chosen] if journeys else None
    chosen = orders.pending or (journey.first_leg if journey else next(iter(options), None))
    moving = chosen is not None and chosen.mover == offer.unit.name
    ranges = (alike.ranges, alike.destinations) if alike else (_ranges(orders), _destinations(orders))
    foreseen = forecast(orders.rules, orders.view, chosen) if chosen else Forecast()
    return Preview(
        tile,
        tuple(options),
        tuple(journeys),
        chosen,
        journey,
        # An armed ability speaks for itself; a tile that is pointed at answers for every way to it.
        tuple(offer.refusals_at(tile)) if tile is not None and options == pointed_at else (),
        exposure(orders.rules, orders.view, offer.unit.name, chosen if moving else None),
        moving,
        tuple(offer.waypoints),
        *ranges,
        foreseen,
        _affected(orders, chosen, foreseen) if chosen and not chosen.path else (),
    )


def _affected(orders: Orders, option: Option, foreseen: Forecast) -> tuple[Region, ...]:
    rules, board = orders.rules, orders.view.board
    ability = rules.content.abilities[option.action]
    area = area_tiles(rules, board, option.tile, ability.area) if ability.area else ()
    ends = {path[-1] for path in foreseen.forced_paths().values()}
    ends.update(event.unit.tile for event, _ in foreseen.events if isinstance(event, Spawned))
    colour = theme.BAD if option.attack else theme.GOOD
    return Region(frozenset(area), colour, 70), Region(frozenset(ends), colour, 130)


def _destinations(orders: Orders) -> frozenset[Tile]:
    return frozenset(option.tile for option in orders.shortlist or orders.options if option.path)


def _ranges(orders: Orders) -> tuple[Region, ...]:
    if orders.unit is None:
        return ()
    if orders.shortlist and not orders.journeys:
        reach = frozenset(
            option.tile for option in orders.shortlist if option.path or _is_at_the_ground(orders, option)
        )
        return (Region(reach, theme.OTHER_WAYS, 70),) if reach else ()
    walks = [option for option in orders.options if option.action == MOVE]
    anywhere = frozenset(option.tile for option in walks)
    # Tiles that are walked over belong to the shape, so that friends do not punch holes in it.
    near = {tile for option in walks if not option.ends_turn for tile in option.path}
    far = {tile for option in walks if option.ends_turn for tile in option.path}
    hops = frozenset(option.tile for option in orders.options if option.mover == option.unit) - anywhere
    here = {orders.unit.tile}
    regions = (
        Region(
            _unbroken(orders.view, far | near | here) if far else frozenset(),
            theme.DASH_RANGE,
            0 if near else 30,
        ),
        Region(_unbroken(orders.view, near | here) if near else frozenset(), theme.MOVE_RANGE, 46),
        Region(hops, theme.OTHER_WAYS, 60, dashed=True),
    )
    return tuple(region for region in regions if region.tiles)


def _is_at_the_ground(orders: Orders, option: Option) -> bool:
    return orders.rules.content.abilities[option.action].target is Target.TILE


def _unbroken(view: View, tiles: set[Tile]) -> frozenset[Tile]:
    """Take in the pieces and friends that a range runs round, so that each is not outlined."""
    board, friends = view.board, {unit.tile for unit in view.own}

    def surrounded(piece: Tile) -> bool:
        level = [tile for tile in neighbours(piece, STRAIGHT) if board.height(tile) == board.height(piece)]
        ground = [tile for tile in level if board.standable(tile) and tile not in friends]
        return bool(ground) and tiles.issuperset(ground)

    pieces = {piece for tile in tiles for piece in neighbours(tile, STRAIGHT) if piece in board.covers}
    return frozenset(tiles.union(filter(surrounded, pieces | friends)))
