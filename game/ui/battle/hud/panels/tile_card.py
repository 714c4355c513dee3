"""The card for the tile under the cursor: its height, its way and its cover."""

from collections.abc import Iterator

from game.analysis.hazards import blast_area, marks
from game.level.board import Board
from game.level.grid import Tile
from game.level.names import piece_name, way_name
from game.render.playback.resting import SIDE_COLOURS
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.objectives import objective_tiles
from game.rules.ruleset import Ruleset
from game.terms import Cover
from game.text import tr
from game.ui.battle.hud.labels import prop_name, way_icon, when_it_lands
from game.ui.battle.hud.overlays.shields import cover_notes
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Heading, Note, Row


def tile_rows(rules: Ruleset, view: View, tile: Tile, selected: Unit | None = None) -> list[Row]:
    board = view.board
    shown = f"{tile[0] + board.origin[0]}, {tile[1] + board.origin[1]}"
    level = rules.level(board, tile)
    title = (
        tr("Level {level}", level=level)
        if rules.wording.names_levels
        else tr("Height {height}", height=level)
    )
    rows: list[Row] = [Heading(title, shown, "height", figure_colour=theme.FAINT)]
    rows += [*_terrain_rows(rules, board, tile), *cover_notes(rules, view, tile, selected)]
    if tile in objective_tiles(view):
        rows.append(Note(tr("The objective"), "flag", theme.ACCENT))
    for prop in marks(rules, view):
        if tile != prop.tile and tile in blast_area(rules, board, prop):
            text = tr(
                "{prop}. {when}.", prop=prop_name(rules.content, prop.type), when=when_it_lands(view, prop)
            )
            rows.append(Note(text, rules.content.props[prop.type].icon, theme.BAD))
    for side in {each.side for each in view.arrivals if each.tile == tile}:
        text = (
            tr("A friend arrives here next round")
            if side is view.side
            else tr("An enemy arrives here next round")
        )
        rows.append(Note(text, "arrivals", SIDE_COLOURS[side]))
    return list(dict.fromkeys(rows))


def _terrain_rows(rules: Ruleset, board: Board, tile: Tile) -> Iterator[Row]:
    if piece := board.covers.get(tile):
        name = piece_name(board.looks.pieces.get(tile))
        text = (
            tr("{piece}: blocks sight", piece=name)
            if piece is Cover.FULL
            else tr("{piece}: can be seen over", piece=name)
        )
        yield Note(text, f"cover_{piece}")
        return
    if tile in board.obstacles:
        if tile in board.barricades and rules.wording.has_cover:
            yield Note(tr("Half cover for those beside it"), "cover_half")
        return
    if tile in board.blocked:
        yield Note(tr("Nobody can stand here"), "cross")
        return
    if way := board.ways.get(tile):
        text = tr(
            "{way}: {effect}",
            way=way_name(way, tile in board.looks.stairs),
            effect=tr(rules.wording.ways[way]),
        )
        yield Note(text, way_icon(board, tile), theme.TEXT)
    if rules.wording.has_cover and not rules.cover_around(board, tile):
        yield Note(tr("No cover"), "cover_none")
