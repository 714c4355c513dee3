"""A room that has just been found, on its way down to its place."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pygame

from game.level.grid import Tile
from game.render.scene.chunk import Chunk
from game.render.scene.items import Kind
from game.render.scene.picture import Picture
from game.render.scene.silhouettes import OPAQUE, slices
from game.render.scene.viewport import Viewport
from game.render.sprites.pixels import OPAQUE_BITS, as_pixels, as_surface
from game.render.stage import NewRoom, Stage
from game.render.terrain.cells import Flags

CHUNKS_AHEAD = 2
"""How many of its chunks are painted in each frame before it shows, so that no frame paints them all."""


class _Parts(NamedTuple):
    """A chunk's finished picture, cut in two."""

    contents: object
    room: pygame.Surface | None
    rest: pygame.Surface


class NewRoomLayer:
    """Draws the picture of a board that has a room over the picture of the same board without it."""

    def __init__(self, tiles: frozenset[Tile]) -> None:
        self.tiles = tiles
        self._parts: dict[Chunk, _Parts] = {}

    def draw(
        self, surface: pygame.Surface, viewport: Viewport, picture: Picture, stage: Stage, room: NewRoom
    ) -> None:
        if not room.opacity:
            picture.paint_ahead(viewport.area, CHUNKS_AHEAD)
            return
        chunks = picture.paint(viewport.area)
        picture.compose(chunks, stage)
        in_room = np.append(picture.scene.marked(self.tiles), False)
        self._parts = {chunk: self._parts_of(chunk, in_room) for chunk in chunks}
        for part, rect in self._placed(round(room.lift * picture.sprites.context.level)):
            place = viewport.to_window(rect)
            shown = part if part.size == place.size else pygame.transform.scale(part, place.size)
            shown.set_alpha(round(255 * room.opacity))
            surface.blit(shown, place)

    def _placed(self, lift: int) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
        # The rest fades in where it is: the room's light on its neighbours, and their walls cut down.
        yield from ((parts.rest, chunk.rect) for chunk, parts in self._parts.items())
        yield from (
            (each.room, chunk.rect.move(0, -lift)) for chunk, each in self._parts.items() if each.room
        )

    def _parts_of(self, chunk: Chunk, in_room: Flags) -> _Parts:
        if (parts := self._parts.get(chunk)) and parts.contents == chunk.contents:
            return parts
        colours, mask = as_pixels(chunk.picture) | OPAQUE_BITS, _mask(chunk, in_room)
        room = as_surface(colours * mask) if mask.any() else None
        return _Parts(chunk.contents, room, as_surface(colours * ~mask))


def _mask(chunk: Chunk, in_room: Flags) -> Flags:
    """Return which of a chunk's pixels show the terrain or the sprites of some cells."""
    mask, whole = in_room.take(chunk.cells()), chunk.picture.get_rect()
    for each in chunk.drawn:
        if each.kind != Kind.SHADOW and (area := each.rect.clip(whole)):
            covered = as_pixels(each.surface)[slices(area, each.rect)] >> 24 > OPAQUE
            mask[slices(area, whole)][covered] = in_room[each.owner]
    return mask
