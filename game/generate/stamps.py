"""Stamps: the small ready-made maps (prefabs) in maps/kit, which are copied onto generated land."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.assets import MAPS
from game.generate.draft import HIGHEST_LAND, BoardDraft
from game.generate.errors import GenerateError
from game.generate.rng import Rng
from game.generate.shapes import Shape, grown, middle, nearest_tile
from game.level.board import HOLE, Board
from game.level.grid import STRAIGHT, Tile, distance_squared, neighbours
from game.level.scenery import scenery
from game.terms import Biome, BoardKind
from game.text import tr
from game.tiled.read.loader import load_boards

KIT = MAPS / "kit"
LARGEST_STAMP = 13
LEVEL_SHARE = 0.7
ANYWHERE = Biome.STEPPE
"""A map's default biome. A stamp that keeps it suits every outdoor biome, and takes on its art."""


@cache
def load_kit(folder: Path = KIT) -> tuple[Board, ...]:
    return tuple(load_stamps(folder).values())


def load_stamps(folder: Path) -> dict[Path, Board]:
    paths = sorted(folder.glob("*.tmx"), key=lambda path: path.name)
    return {path: _within_limits(path, stamp) for path, stamp in zip(paths, load_boards(paths), strict=True)}


def _within_limits(path: Path, stamp: Board) -> Board:
    if stamp.heights.max() > HIGHEST_LAND:
        raise GenerateError(
            tr(
                "{path}: a stamp may go no higher than {highest_land}: lower its top",
                path=path,
                highest_land=HIGHEST_LAND,
            )
        )
    if max(stamp.columns, stamp.rows) > LARGEST_STAMP:
        raise GenerateError(
            tr(
                "{path}: a stamp may be {largest_stamp} tiles a side at most: crop it",
                path=path,
                largest_stamp=LARGEST_STAMP,
            )
        )
    return stamp


def stamps_for(biome: Biome, kind: BoardKind) -> list[Board]:
    stamps = [stamp for stamp in load_kit() if stamp.kind is kind and stamp.biome in (biome, ANYWHERE)]
    if not stamps:
        raise GenerateError(
            tr(
                "{kit}: no stamp has board = {kind} and suits the {biome} biome: add one",
                kit=KIT,
                kind=kind,
                biome=biome,
            )
        )
    return stamps


@dataclass(frozen=True)
class Placement:
    """A stamp at a position on the board, perhaps mirrored."""

    stamp: Board
    sources: dict[Tile, Tile]
    """For each tile of the board that it covers, the stamp's tile that goes there."""

    @property
    def goal(self) -> Shape:
        return {tile for tile, source in self.sources.items() if source in self.stamp.goal}

    @property
    def anchor(self) -> Tile:
        """The standable tile nearest to the middle of its goal, or of all of it."""
        centre = nearest_tile(middle(self.goal or self.sources))
        ground = [tile for tile, source in self.sources.items() if self.stamp.standable(source)]
        return min(ground or self.sources, key=lambda tile: (distance_squared(tile, centre), tile))


def placement_at(rng: Rng, stamp: Board, centre: Tile) -> Placement:
    """Place a stamp as drawn or mirrored left to right on screen, which both keep its front to the camera."""
    mirrored = rng.chance(0.5)
    sources = {}
    for x in range(stamp.columns):
        for y in range(stamp.rows):
            if stamp.height((x, y)) != HOLE:
                dx, dy = x - stamp.columns // 2, y - stamp.rows // 2
                dx, dy = (dy, dx) if mirrored else (dx, dy)
                sources[centre[0] + dx, centre[1] + dy] = (x, y)
    return Placement(stamp, sources)


def fits(draft: BoardDraft, placement: Placement) -> bool:
    """Say whether a stamp and a path around it would lie on dry, nearly level, unclaimed land."""
    plot = grown(placement.sources)
    if len(draft.unsettled(plot)) < len(plot) or not plot.isdisjoint(draft.blocked):
        return False
    height, tiles = Counter(draft.heights[tile] for tile in sorted(plot)).most_common(1)[0]
    headroom = draft.ceiling - int(placement.stamp.heights.max())
    return tiles >= LEVEL_SHARE * len(plot) and height <= headroom


def apply_stamp(draft: BoardDraft, placement: Placement) -> None:
    """Level the land under a stamp and around it, then copy the stamp on."""
    stamp = placement.stamp
    plot = draft.unsettled(sorted(grown(placement.sources)))
    base = Counter(draft.heights[tile] for tile in plot).most_common(1)[0][0]
    base = min(base, draft.ceiling - int(stamp.heights.max()))
    draft.level(plot, base)
    art = _local_art(draft) if stamp.biome is ANYWHERE else {}
    for tile, source in placement.sources.items():
        draft.heights[tile] = base + stamp.height(source)
        copy_tile(draft, stamp, source, tile, art)
    for foot in placement.sources.keys() & draft.ways.keys():
        landings = [other for other in neighbours(foot, STRAIGHT) if draft.height(other) > draft.height(foot)]
        draft.clear.update([foot, *landings])
    draft.settled.update(plot)
    draft.finished.update(placement.sources)
    draft.sites.append(placement.anchor)


def copy_tile(draft: BoardDraft, stamp: Board, source: Tile, tile: Tile, art: dict[str, str]) -> None:
    known = scenery()
    biome_art = known.biomes[stamp.biome]
    ground = stamp.looks.grounds.get(
        source, biome_art.liquid if source in stamp.blocked else biome_art.grounds[0]
    )
    if source in stamp.blocked:
        draft.block([tile], art.get(ground, ground))
    elif ground != biome_art.grounds[0] or not art:
        draft.grounds[tile] = art.get(ground, ground)
    if cover := stamp.covers.get(source):
        piece = stamp.looks.pieces.get(source, "")
        piece = piece if known.pieces.get(piece) is cover else biome_art.pieces(cover)[0]
        draft.pieces[tile] = art.get(piece, piece)
    elif way := stamp.ways.get(source):
        draft.ways[tile] = way
        if source in stamp.looks.stairs:
            draft.stairs.add(tile)


def _local_art(draft: BoardDraft) -> dict[str, str]:
    """Return what the steppe's natural art becomes in a draft's biome."""
    recipe = draft.recipe
    return {
        "grass": recipe.patch,
        "dirt": recipe.track,
        "rock": recipe.bare,
        "water": scenery().biomes[draft.biome].liquid,
        "boulder": recipe.rock,
        "bush": recipe.shrubs[0],
        "birch": recipe.trees[0],
    }
