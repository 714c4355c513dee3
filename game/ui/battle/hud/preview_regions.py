"""The ground that a preview tints: where an order can go, and what it would reach."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.analysis.chain import Chain
from game.analysis.footholds import Footholds
from game.analysis.hazards import blast_area, is_mark
from game.analysis.march import March
from game.content.abilities import Condition, Target
from game.content.traits import Stat
from game.input.approaches import Approach
from game.input.orders import Orders
from game.level.board import HOLE
from game.level.grid import STRAIGHT, Tile, neighbours
from game.render.stage import Region
from game.render.walls import is_cut_down
from game.rules.abilities import conditions
from game.rules.abilities.terrain import area_tiles
from game.rules.forecast import Forecast
from game.rules.model.events import Spawned
from game.rules.model.options import MOVE, Option
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.ui.toolkit import theme

FRONT_TILES = 2
STRIPES = 150


def danger_region(tiles: frozenset[Tile]) -> Region:
    return Region(tiles, theme.DANGER, STRIPES, striped=True)


def affected(
    rules: Ruleset, view: View, option: Option, foreseen: Forecast, chain: Chain
) -> Iterator[Region]:
    """Yield an order's area and its blasts, the ground that it changes, and where it leaves anyone."""
    ability = rules.ability(view.units[option.unit], option.action)
    colour = theme.BAD if option.attack else theme.GOOD
    covered = frozenset(prop.tile for prop in chain.placed)
    # Props cover only the ground of one height, which may be less than the area.
    if ability.area and (ability.hostile or not covered):
        yield Region(frozenset(area_tiles(rules, view.board, option.tile, ability.area)), colour, 70)
    blasts = (blast_area(rules, link.before.board, link.prop) for link in chain.bursts)
    yield Region(frozenset[Tile]().union(*blasts), theme.BAD, 90)
    marked = (blast_area(rules, view.board, prop) for prop in chain.placed if is_mark(rules, prop))
    yield danger_region(frozenset[Tile]().union(*marked))
    yield Region(covered.union(now.tile for now, _ in chain.ground_changes), colour, 110)
    ends = {path[-1] for path in foreseen.forced_paths().values()}
    ends.update(event.unit.tile for event, _ in foreseen.events if isinstance(event, Spawned))
    yield Region(frozenset(ends), colour, 130)
    if ability.target is Target.TILE:
        yield Region(frozenset([option.tile]), theme.ACCENT, 150)


def pointed_at(rules: Ruleset, view: View, tile: Tile) -> Iterator[Region]:
    """Yield what a prop on a tile would reach if it burst."""
    for prop in view.props_at(tile):
        if not is_mark(rules, prop):
            yield Region(blast_area(rules, view.board, prop), theme.BAD, 44, dashed=True)


def formation(march: March) -> Region:
    """Return where a march leaves those who walk."""
    return Region(frozenset(path[-1] for path in march.paths.values() if path), theme.MOVE_RANGE, 130)


def standing_place(approach: Approach) -> Region:
    return Region(frozenset([approach.move.tile]), theme.MOVE_RANGE, 150)


def footing(footholds: Footholds) -> Region:
    return Region(footholds.tiles, theme.ACCENT, 80, dashed=True)


def shielded_front(rules: Ruleset, view: View, tile: Tile) -> frozenset[Tile]:
    """Return the ground near an enemy from which a trait that depends on its facing would protect it."""
    foe, board = view.unit_at(tile), view.board
    if foe is None or foe.side is view.side or foe.downed:
        return frozenset()
    guards = [
        [each for each in modifier.when if each in conditions.OF_PLACE]
        for trait in rules.bonuses(foe).traits
        for modifier in trait.modifiers
        if Condition.OTHER_IN_FRONT in modifier.when and modifier.to in (Stat.BE_HIT, Stat.BE_HURT)
    ]
    span = range(-FRONT_TILES, FRONT_TILES + 1) if guards else ()
    near = ((tile[0] + dx, tile[1] + dy) for dx in span for dy in span if dx or dy)
    return frozenset(
        spot
        for spot in near
        if board.height(spot) != HOLE
        and any(
            all(conditions.holds(rules, view, each, foe, replace(foe, tile=spot)) for each in guard)
            for guard in guards
        )
    )


def ranges(orders: Orders) -> tuple[Region, ...]:
    if orders.unit is None or orders.offer is None:
        return ()
    if orders.approach:
        return (Region(frozenset(each.move.tile for each in orders.other_approaches), theme.MOVE_RANGE, 46),)
    if orders.shortlist and not orders.plans:
        reach = frozenset(
            option.tile for option in orders.shortlist if option.path or _is_at_the_ground(orders, option)
        )
        return (Region(reach, theme.OTHER_WAYS, 34 if orders.aiming else 70),) if reach else ()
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
        *(footing(each) for each in orders.offer.footholds if orders.unit.name not in each.tether.users),
    )
    return tuple(region for region in regions if region.tiles)


def _is_at_the_ground(orders: Orders, option: Option) -> bool:
    return orders.rules.content.abilities[option.action].target in (Target.TILE, Target.PROP)


def _unbroken(view: View, tiles: set[Tile]) -> frozenset[Tile]:
    """Take in the pieces, props and friends that a range runs round, so that each is not outlined."""
    board, friends = view.board, {unit.tile for unit in view.units.values() if unit.side is view.side}

    def surrounded(piece: Tile) -> bool:
        level = [tile for tile in neighbours(piece, STRAIGHT) if board.height(tile) == board.height(piece)]
        ground = [tile for tile in level if board.standable(tile) and tile not in friends]
        return bool(ground) and tiles.issuperset(ground)

    solid = board.obstacles.union(tile for tile in board.covers if not is_cut_down(board, tile))
    pieces = {piece for tile in tiles for piece in neighbours(tile, STRAIGHT) if piece in solid}
    return frozenset(tiles.union(filter(surrounded, pieces | friends)))
