"""A scene's picture at one zoom and rotation, kept as the chunks that were lately in view."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame

from game.level.grid import Tile
from game.render.camera import Pixel
from game.render.scene import items
from game.render.scene.chunk import Chunk, chunks_over
from game.render.scene.draw_list import DrawList, Sprites
from game.render.scene.items import Kind
from game.render.scene.layout import ItemList, TileBatch
from game.render.scene.scene import Scene
from game.render.scene.silhouettes import LEAST_HIDDEN, LEAST_OF_A_DOOR, LEAST_OF_A_PROP, silhouette
from game.render.scene.tethers import seen_through
from game.render.scene.viewport import at_zoom_one
from game.render.sprites.store import Store, bytes_of
from game.render.stage import Figure, Stage
from game.render.terrain import painter
from game.render.terrain.plan import BELOW, CHUNK, SLAB, Plan

KEPT_WINDOWS = 2
"""How many times the chunks in view are kept."""
KEPT_SILHOUETTE_BYTES = 6 << 20
STILL_ZOOM = 0.25
"""From this far out a ripple is less than a pixel, and water stands still."""


class Shown(NamedTuple):
    """A figure or a solid prop that is in the picture."""

    figure: Figure | None
    """None for a prop."""
    tile: Tile
    rect: pygame.Rect
    body: pygame.Surface
    silhouette: pygame.Surface | None


class Picture:
    def __init__(self, scene: Scene, sprites: Sprites, rotation: int) -> None:
        self.scene, self.sprites, self.rotation, self.zoom = scene, sprites, rotation, sprites.context.zoom
        self.chunks: dict[Pixel, Chunk] = {}
        """By corner, the longest unseen first."""
        self.figures: list[Shown] = []
        """Those in the chunks that were last composed, from back to front."""
        self.overlays: list[tuple[pygame.Surface, pygame.Rect]] = []
        """What is drawn over those chunks: silhouettes, and then tethers."""
        self._composed: object = None
        self._silhouettes = _silhouette_store()

    def paint(self, area: pygame.Rect) -> list[Chunk]:
        """Return the chunks over an area, painting the terrain of those that are new."""
        corners = list(chunks_over(area))
        for corner in corners:
            self.chunks[corner] = self.chunks.pop(corner) if corner in self.chunks else self._painted(corner)
        for corner in list(self.chunks)[: -KEPT_WINDOWS * len(corners)]:
            del self.chunks[corner]
        return [self.chunks[corner] for corner in corners]

    def paint_ahead(self, area: pygame.Rect, most: int) -> None:
        """Paint a few of the chunks over an area that a later frame will need."""
        for corner in [corner for corner in chunks_over(area) if corner not in self.chunks][:most]:
            self.chunks[corner] = self._painted(corner)

    def compose(self, chunks: Sequence[Chunk], stage: Stage) -> None:
        """Bring some chunks' pictures up to date with a stage."""
        scene, tick = self.scene, stage.tick if self.zoom > STILL_ZOOM else 0
        state = (
            chunks,
            stage.figures,
            stage.props,
            stage.debris,
            stage.regions,
            stage.fog,
            stage.tethers,
            stage.faded,
            tick,
        )
        # Another picture may have drawn on a chunk that the two share.
        if (state, [chunk.contents for chunk in chunks]) == self._composed or not chunks:
            return
        area = chunks[0].rect.unionall([chunk.rect for chunk in chunks])
        rows = scene.items_in(at_zoom_one(area, self.zoom), self.rotation, stage)
        thickness = scene.fog_thickness(stage.fog) if stage.fog else None
        faded = scene.marked(stage.faded) if stage.faded else None
        # Shut doors and chests are where a party goes next, so they keep their colour in the fog.
        shut = scene.marked(frozenset(each.tile for each in stage.props if each.shut))
        on_sprites = None if thickness is None else thickness * ~shut
        listed = self.sprites.listed(rows, scene.tables, on_sprites, faded, tick)
        for chunk in chunks:
            chunk.compose(listed, thickness, tick)
        self._find_figures(listed, chunks, stage)
        self.overlays = [(each.silhouette, each.rect) for each in self.figures if each.silhouette]
        for index in np.flatnonzero(rows[:, items.KIND] == Kind.TETHER).tolist():
            self.overlays.append((seen_through(listed.surfaces[index]), listed.rect(index)))
        self._composed = state, [chunk.contents for chunk in chunks]

    def changed(self, scene: Scene) -> "Picture":
        """Return the picture of a changed scene, which shares the chunks that the change does not touch."""
        context, before, after = self.sprites.context, self.scene.tables, scene.tables
        tiles = TileBatch(scene.art, self.rotation, np.flatnonzero(after.differences(before)))
        x, y = (tiles.x - tiles.y) * context.half_width, (tiles.x + tiles.y) * context.half_height
        # A tile's smooth fields reach the centres of its neighbours.
        wide, tall = 2 * context.half_width, 2 * context.half_height
        boxes = np.array([x - wide, y - tall, x + wide, y + tall])
        moved = (after.level != before.level)[tiles.at]
        rise = np.maximum(tiles.floor, tiles.read(before.art.floor)) * context.level * moved
        columns = np.array([x - wide, y - tall - rise, x + wide, y + tall + SLAB * context.level])[:, moved]
        boxes[2] += np.ceil(rise * after.atmosphere.shadow_length).astype(int)
        stamps = _unshared(self.scene.layout(self.rotation).flat, scene.layout(self.rotation).flat)
        flat = np.concatenate([boxes, stamps.T * self.zoom], axis=1)
        picture = Picture(scene, self.sprites, self.rotation)
        if scene.art.own.around != self.scene.art.own.around:
            return picture
        picture.chunks = {
            corner: chunk
            for corner, chunk in self.chunks.items()
            if not (_touch(flat, chunk.ground) or _touch(columns, chunk.rect))
        }
        return picture

    def _painted(self, corner: Pixel) -> Chunk:
        rect = pygame.Rect(corner, (CHUNK, CHUNK))
        plan = Plan(self.sprites.context, self.scene.tables, self.rotation, rect)
        flat = self.scene.layout(self.rotation).flat.within(at_zoom_one(plan.area, self.zoom))
        return Chunk(rect, plan, painter.paint(plan, *self.sprites.flattened(flat)))

    def _find_figures(self, listed: DrawList, chunks: Sequence[Chunk], stage: Stage) -> None:
        self.figures, rects = [], [chunk.rect for chunk in chunks]
        keys, kinds = listed.rows[:, items.KEY], listed.rows[:, items.KIND]
        hiding, doors = kinds <= Kind.PROP, {each.tile for each in stage.props if each.passage}
        for index in np.flatnonzero((kinds == Kind.FIGURE) | (kinds == Kind.PROP)).tolist():
            key, base, lamp = listed.rows[index, [items.KEY, items.BASE, items.LAMP]].tolist()
            figure = stage.figures[lamp] if kinds[index] == Kind.FIGURE else None
            rect, body = listed.rect(index), listed.surfaces[index]
            under = [chunks[each] for each in rect.collidelistall(rects)]
            if under and (figure is None or figure.solid):
                near, side = listed.touching(rect), figure.side if figure else None
                involved = listed.identities[[index, *near[hiding[near] & (keys[near] > key)]]]
                state = (involved.tobytes(), side, *sorted(chunk.rect.topleft for chunk in under))
                tile = (round(figure.at.x), round(figure.at.y)) if figure else self.scene.art.cells.tile(lamp)
                least = LEAST_HIDDEN if figure else LEAST_OF_A_DOOR if tile in doors else LEAST_OF_A_PROP
                shape = self._silhouettes.get(state, silhouette, body, rect, side, key, base, under, least)
                self.figures.append(Shown(figure, tile, rect, body, shape if shape.width else None))


def _silhouette_store() -> Store[pygame.Surface]:
    # An empty one counts for something too, or there would be no end to them.
    return Store(KEPT_SILHOUETTE_BYTES, lambda surface: bytes_of(surface) + 2048)


def _touch(boxes: np.ndarray, rect: pygame.Rect) -> bool:
    (left, top, right, bottom), near = boxes, rect.inflate(2 * BELOW, 2 * BELOW)
    return bool(((left < near.right) & (right > near.left) & (top < near.bottom) & (bottom > near.top)).any())


def _unshared(first: ItemList, second: ItemList) -> np.ndarray:
    """Return the boxes of the items that only one of two lists has."""
    rows, boxes = np.concatenate([first.rows, second.rows]), np.concatenate([first.boxes, second.boxes])
    _, firsts, counts = np.unique(
        rows.view(f"V{rows.itemsize * items.COLUMNS}"), return_index=True, return_counts=True
    )
    return np.asarray(boxes[firsts[counts % 2 == 1]])
