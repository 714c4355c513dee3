"""Props: putting them on the board, choosing them as targets, and how long they last."""

from collections.abc import Iterable
from itertools import count

from game.content.abilities import Ability
from game.content.effects import Damage, OpenProp, Push
from game.content.limits import MAX_PLACED_PROPS
from game.content.props import PropType
from game.content.units import Profile
from game.level.grid import Tile
from game.level.objects import PropSpawn
from game.rules.abilities.spawning import nearest_free
from game.rules.abilities.terrain import area_tiles
from game.rules.abilities.ways import way_props
from game.rules.model.events import PropPlaced
from game.rules.model.props import Prop
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Role, Side

_NOBODY = Profile(type="", role=Role.FIGHTER, title="", look="", health=1, move=0, sight=0)


def as_user(prop: Prop) -> Unit:
    """Return a nameless unit to use a prop's ability. A map's own props count as the enemy's."""
    return Unit("", prop.side or Side.ENEMY, _NOBODY, prop.tile, 1)


def affects(ability: Ability, user: Side, other: Side) -> bool:
    return ability.affects == "all" or (other is user) is (ability.affects == "friends")


def burst_of(rules: Ruleset, prop: Prop) -> Ability | None:
    return rules.content.abilities.get(rules.content.props[prop.type].bursts)


def new_prop(
    kind: PropType, number: int, tile: Tile, round_: int, side: Side | None = None, target: bool = False
) -> Prop:
    until = round_ + kind.rounds if kind.rounds else None
    health = 0 if kind.rounds == 0 else kind.health or 1
    shape = kind.solid, kind.cover, kind.smoke
    return Prop(number, kind.id, tile, health, *shape, side, until, target, kind.opens, kind.opaque)


def set_out(
    rules: Ruleset, view: View, spawns: Iterable[PropSpawn], side: Side | None = None
) -> list[PropPlaced]:
    """Place props, a solid one on the nearest free tile. Types that the rules lack are left out."""
    taken, placed = {unit.tile for unit in view.units.values()}, list[PropPlaced]()
    alike = {(prop.type, prop.tile, prop.side): prop.id for prop in view.props.values() if not prop.solid}
    used, (rows, columns) = set(view.props), view.board.heights.shape
    for spawn in spawns:
        kind = rules.content.props.get(spawn.type)
        tile = nearest_free(view.board, spawn.tile, taken) if kind and kind.solid else spawn.tile
        if kind is None or tile is None:
            continue
        # Numbered by place, since a running count would tell how many props lie in unknown rooms.
        number = next(
            each for each in count(1 + tile[1] * columns + tile[0], rows * columns) if each not in used
        )
        used.add(number)
        if kind.solid:
            taken.add(tile)
        # A second flat prop of one type on a tile only renews the first.
        own = number if kind.solid else alike.setdefault((kind.id, tile, side), number)
        placed.append(PropPlaced(new_prop(kind, own, tile, view.round, side, spawn.target)))
    return placed


def place(rules: Ruleset, view: View, side: Side, kind: str, centre: Tile, area: int) -> list[PropPlaced]:
    """Put a prop on a tile, or on all the ground of that height in an area."""
    board = view.board
    tiles = [
        tile
        for tile in area_tiles(rules, board, centre, area)
        if not area or (board.is_ground(tile) and board.height(tile) == board.height(centre))
    ]
    # A way that is knocked down always leaves its prop, or it would be lost.
    if kind not in way_props(rules):
        tiles = tiles[: max(0, MAX_PLACED_PROPS - sum(prop.side is side for prop in view.props.values()))]
    return set_out(rules, view, [PropSpawn(kind, tile) for tile in tiles], side)


def targets(rules: Ruleset, view: View, ability: Ability) -> list[Prop]:
    """Return the props that an ability works on, wherever they are."""
    if ability.props:
        return [prop for prop in view.props.values() if prop.type in ability.props]
    if ability.has(OpenProp):
        return [prop for prop in view.props.values() if prop.shut]
    only_pushes = ability.has(Push) and not ability.has(Damage)
    return [
        prop
        for prop in view.props.values()
        if prop.solid and not prop.shut and (rules.content.props[prop.type].rolls or not only_pushes)
    ]


def expiring(view: View) -> list[Prop]:
    """Return the props whose time is up as the acting side's turn starts."""
    return [
        prop
        for prop in view.props.values()
        if prop.until and prop.until <= view.round and (prop.side or Side.PLAYER) is view.acting
    ]
