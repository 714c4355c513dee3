"""Writes a board as an ordinary Tiled map on the shipped tilesets."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import TypeGuard
from xml.etree.ElementTree import Element

from game.files import write_atomically
from game.level.board import Board
from game.level.grid import Tile
from game.level.objects import PropSpawn, Spawn, Trigger
from game.terms import BehaviourKind
from game.text import tr
from game.tiled.catalogue import CELL_SIZE, PROPS, Value, unit_row
from game.tiled.limits import MAX_CORNERS
from game.tiled.write.palette import Palette
from game.tiled.write.tile_choice import LayerTile, ShippedTile, shipped_tile, tile_layers
from game.tiled.write.xml_writer import FORMAT_VERSION, add_properties, element, xml_bytes

Rectangle = tuple[int, int, int, int]
"""Left, top, columns and rows."""


def write_board(board: Board, path: str | PathLike[str]) -> None:
    """Write a map that loads back as the same board, replacing any file there.

    Outside the shipped maps it gets a `tilesets` folder beside it, so that it needs nothing from the game's
    install. Raises ValueError for a board that no map can hold, such as one whose room is no rectangle.
    """
    file = Path(path).absolute()
    layers, zones = tile_layers(board), list(_zones(board))
    _check_waves(board, layers)
    groups = _object_layers(board)
    tokens = (_token(board, each) for group in groups.values() for each in group)
    palette = Palette(
        chain(*(layer.values() for layer in layers.values()), filter(None, tokens)), file.parent
    )

    root = _map_node(board)
    root.extend(palette.nodes)
    for number, (name, cells) in enumerate(layers.items(), start=1):
        root.append(_layer_node(board, number, name, cells, palette))
    objects = {"zones": [_zone_node(board, kind, rectangle) for kind, rectangle in zones]}
    objects |= {
        name: [_placed_node(board, each, palette) for each in group] for name, group in groups.items()
    }
    if patrols := [each for group in groups.values() for each in group if _patrols(each)]:
        objects["routes"] = [_route_node(board, each) for each in patrols]
    if board.triggers:
        objects["triggers"] = [_trigger_node(board, number) for number in range(len(board.triggers))]
    for number, (name, nodes) in enumerate(objects.items(), start=len(layers) + 1):
        element("objectgroup", root, id=number, name=name).extend(nodes)

    numbered = list(chain(*objects.values()))
    for number, node in enumerate(numbered, start=1):
        node.attrib = {"id": str(number), **node.attrib}
    root.attrib |= {
        "nextlayerid": str(len(layers) + len(objects) + 1),
        "nextobjectid": str(len(numbered) + 1),
    }
    write_atomically(file, xml_bytes(root))


def _object_layers(board: Board) -> dict[str, Sequence[Spawn | PropSpawn]]:
    layers: dict[str, Sequence[Spawn | PropSpawn]] = {"props": board.props} if board.props else {}
    layers["units"] = board.spawns
    return layers | {layer.name: (*layer.props, *layer.spawns) for layer in board.layers}


def _check_waves(board: Board, other_layers: Iterable[str]) -> None:
    waves = [Trigger(each.name, each.round, show=(number,)) for number, each in enumerate(board.triggers)]
    names = [*other_layers, "zones", "props", "units", "routes", "triggers", ""]
    names += [each.name for each in board.layers]
    are_plain = len(waves) == len(board.layers) and all(layer.group is None for layer in board.layers)
    are_distinct = len({name.strip().casefold() for name in names}) == len(names)
    if tuple(waves) != board.triggers or board.stacks or board.zones or not (are_plain and are_distinct):
        raise ValueError(tr("only triggers that each bring on a layer of units and props can be written"))


def _cell_size(board: Board) -> tuple[int, int]:
    """A board with pictures of its own keeps the grid that they were drawn for."""
    return board.looks.cell_size if board.looks.images else CELL_SIZE


def _is_isometric(board: Board) -> bool:
    return board.looks.isometric or not board.looks.images


def _map_node(board: Board) -> Element:
    root = element(
        "map",
        version=FORMAT_VERSION,
        orientation="isometric" if _is_isometric(board) else "orthogonal",
        renderorder="right-down",
        width=board.columns,
        height=board.rows,
        tilewidth=_cell_size(board)[0],
        tileheight=_cell_size(board)[1],
        infinite=int(board.origin != (0, 0)),
    )
    properties: dict[str, Value] = {
        "title": board.title,
        "briefing": board.briefing,
        "board": board.kind,
        "biome": board.biome,
        "rules": board.rules,
        "objective": board.objective,
        "ledges": "everywhere" if board.ledges_everywhere else "marked",
    }
    optional = ("next", "next_if_lost", "player_name", "enemy_name", "rounds", "deadline", "explore")
    add_properties(root, properties | {name: value for name in optional if (value := getattr(board, name))})
    return root


def _layer_node(
    board: Board, number: int, name: str, cells: Mapping[Tile, LayerTile], palette: Palette
) -> Element:
    gids = [["0"] * board.columns for _ in range(board.rows)]
    for (x, y), layer_tile in cells.items():
        gids[y][x] = str(palette.gids[layer_tile])
    layer = element("layer", id=number, name=name, width=board.columns, height=board.rows)
    holder = element("data", layer, encoding="csv")
    if board.origin != (0, 0):
        left, top = board.origin
        holder = element("chunk", holder, x=left, y=top, width=board.columns, height=board.rows)
    holder.text = "\n" + ",\n".join(",".join(row) for row in gids) + "\n"
    return layer


def _pixels(board: Board, columns: float, rows: float) -> tuple[str, str]:
    width, height = _cell_size(board)
    return f"{columns * (height if _is_isometric(board) else width):.12g}", f"{rows * height:.12g}"


def _centre(board: Board, tile: Tile) -> tuple[str, str]:
    return _pixels(board, tile[0] + board.origin[0] + 0.5, tile[1] + board.origin[1] + 0.5)


def _token(board: Board, placed: Spawn | PropSpawn) -> ShippedTile | None:
    height = board.height(placed.tile)
    if isinstance(placed, Spawn):
        return shipped_tile("units", unit_row(placed.side, placed.role), height)
    return shipped_tile("props", placed.type, height) if placed.type in PROPS else None


def _placed_node(board: Board, placed: Spawn | PropSpawn, palette: Palette) -> Element:
    properties: dict[str, Value] = {"target": True} if placed.target else {}
    if isinstance(placed, Spawn):
        node = element("object", name=placed.name, type="unit")
        properties |= {"side": placed.side, "role": placed.role, **placed.overrides, **placed.items}
        if placed.type:
            properties["unit_type"] = placed.type
        if placed.behaviour:
            properties["ai"] = placed.behaviour.kind
        if _patrols(placed):
            properties["route"] = _route_name(placed)
    else:
        node = element("object", type="prop")
        properties["prop_type"] = placed.type
    add_properties(node, properties)
    x, y = _centre(board, placed.tile)
    if token := _token(board, placed):
        # With no size given, Tiled takes the picture's.
        node.set("gid", str(palette.gids[token]))
        if not _is_isometric(board):
            # There, x is the picture's left edge.
            x = f"{float(x) - CELL_SIZE[0] / 2:.12g}"
    else:
        element("point", node)
    node.attrib |= {"x": x, "y": y}
    return node


def _patrols(placed: Spawn | PropSpawn) -> TypeGuard[Spawn]:
    behaviour = placed.behaviour if isinstance(placed, Spawn) else None
    return behaviour is not None and behaviour.kind is BehaviourKind.PATROL


def _route_name(unit: Spawn) -> str:
    return f"route of {unit.name}"


def _route_node(board: Board, unit: Spawn) -> Element:
    assert unit.behaviour is not None
    *others, last = unit.behaviour.tiles
    if len(others) >= MAX_CORNERS:
        fault = tr("{label} has more than {most} points. Remove some", label=unit.name, most=MAX_CORNERS)
        raise ValueError(fault)
    node = element("object", name=_route_name(unit), type="patrol", x=0, y=0)
    # Of legs that are equally near, a unit joins the first, so that one must lead to its next corner.
    element("polygon", node, points=" ".join(",".join(_centre(board, tile)) for tile in (last, *others)))
    return node


def _trigger_node(board: Board, number: int) -> Element:
    """Its place means nothing, so triggers stand in a row just off the board's edge."""
    trigger, (x, y) = board.triggers[number], _centre(board, (2 * number, -2))
    node = element("object", name=trigger.name, type="trigger", x=x, y=y)
    add_properties(node, {"when": "round", "round": trigger.round, "show": board.layers[number].name})
    element("point", node)
    return node


def _zone_node(board: Board, kind: str, rectangle: Rectangle) -> Element:
    left, top, columns, rows = rectangle
    x, y = _pixels(board, left + board.origin[0], top + board.origin[1])
    width, height = _pixels(board, columns, rows)
    node = element("object", name=kind, type=kind, x=x, y=y, width=width, height=height)
    if kind == "landmark" and board.landmark:
        add_properties(node, {"kind": board.landmark.kind})
    return node


def _zones(board: Board) -> Iterator[tuple[str, Rectangle]]:
    wholes = [("room", room) for room in board.rooms]
    if board.landmark:
        wholes.insert(0, ("landmark", board.landmark.tiles))
    for kind, tiles in wholes:
        rectangles = list(_rectangles(tiles))
        if len(rectangles) != 1:
            raise ValueError(tr("a {kind} must be a whole rectangle of cells", kind=kind))
        yield kind, rectangles[0]
    yield from (("goal", rectangle) for rectangle in _rectangles(board.goal))
    yield from (("exit", rectangle) for rectangle in _rectangles(board.exit))
    yield from (("deploy", rectangle) for rectangle in _rectangles(board.deploy))


def _rectangles(tiles: frozenset[Tile]) -> Iterator[Rectangle]:
    """Cover exactly these tiles, growing each rectangle along x and then along y."""
    left_over = set(tiles)
    for left, top in sorted(tiles):
        if (left, top) not in left_over:
            continue
        columns = rows = 1
        while (left + columns, top) in left_over:
            columns += 1
        while all((x, top + rows) in left_over for x in range(left, left + columns)):
            rows += 1
        left_over -= {(x, y) for x in range(left, left + columns) for y in range(top, top + rows)}
        yield left, top, columns, rows
