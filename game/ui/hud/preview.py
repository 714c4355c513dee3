"""What the order being put together would do. Worked out when it changes, not every frame."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.input.orders import Orders
from game.level.board import Board
from game.level.grid import STRAIGHT, Tile, neighbours
from game.render.stage import Region
from game.rules.actions import Action
from game.rules.options import Option, Refusal
from game.ui import theme


@dataclass(frozen=True)
class Preview:
    tile: Tile | None = None
    options: tuple[Option, ...] = ()
    """Those that go to the tile or are aimed at it."""
    chosen: Option | None = None
    refusals: tuple[Refusal, ...] = ()
    odds: Mapping[str, Option] = field(default_factory=dict)
    """The best attack on each enemy, from where the unit is or would be."""
    ranges: tuple[Region, ...] = ()
    destinations: frozenset[Tile] = frozenset()


def preview_key(orders: Orders) -> tuple[object, ...]:
    """Return something that changes whenever the preview does."""
    return id(orders.view), orders.unit, orders.cursor, orders.pending


def preview_of(orders: Orders) -> Preview:
    pending = orders.pending
    tile = pending.tile if pending else orders.cursor
    options: list[Option] = []
    refusals: list[Refusal] = []
    if pending:
        options = [option for option in orders.shortlist if option.tile == tile]
    elif tile is not None:
        options = orders.options_at(tile)
    # An armed ability speaks for itself; a tile that is pointed at answers for every way to it.
    if tile is not None and options == orders.options_at(tile):
        refusals = orders.refusals_at(tile)
    chosen = pending or next(iter(options), None)
    attacks = sorted(orders.attacks_after(chosen), key=lambda option: option.chance)
    ranges = _ranges(orders)
    return Preview(
        tile,
        tuple(options),
        chosen,
        tuple(refusals),
        {option.target: option for option in attacks if option.target},
        ranges,
        frozenset(option.tile for option in orders.shortlist or orders.options if option.path),
    )


def _ranges(orders: Orders) -> tuple[Region, ...]:
    if orders.unit is None:
        return ()
    if orders.shortlist:
        reach = frozenset(option.tile for option in orders.shortlist if option.path)
        return (Region(reach, theme.OTHER_WAYS, 70),) if reach else ()
    walks = [option for option in orders.options if option.action is Action.MOVE]
    anywhere = frozenset(option.tile for option in walks)
    # Tiles that are walked over belong to the shape, so that friends do not punch holes in it.
    near = {tile for option in walks if not option.ends_turn for tile in option.path}
    far = {tile for option in walks if option.ends_turn for tile in option.path}
    hops = frozenset(option.tile for option in orders.options if option.mover == option.unit) - anywhere
    board, here = orders.view.board, {orders.unit.tile}
    regions = (
        Region(
            _unbroken(board, far | near | here) if far else frozenset(), theme.DASH_RANGE, 0 if near else 30
        ),
        Region(_unbroken(board, near | here) if near else frozenset(), theme.MOVE_RANGE, 46),
        Region(hops, theme.OTHER_WAYS, 60, dashed=True),
    )
    return tuple(region for region in regions if region.tiles)


def _unbroken(board: Board, tiles: set[Tile]) -> frozenset[Tile]:
    """Take in the pieces that a range runs round, so that each rock and tree is not outlined."""

    def surrounded(piece: Tile) -> bool:
        level = [tile for tile in neighbours(piece, STRAIGHT) if board.height(tile) == board.height(piece)]
        ground = [tile for tile in level if board.standable(tile)]
        return bool(ground) and tiles.issuperset(ground)

    pieces = {piece for tile in tiles for piece in neighbours(tile, STRAIGHT) if piece in board.covers}
    return frozenset(tiles.union(filter(surrounded, pieces)))
