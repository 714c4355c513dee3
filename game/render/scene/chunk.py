"""A square of the picture: its terrain, painted once, under whichever sprites touch it now."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.level.board import HOLE
from game.render.camera import Pixel
from game.render.scene import fog, items
from game.render.scene.draw_list import DrawList
from game.render.scene.items import KEY_PER_DIAGONAL, KEY_PER_LEVEL, Items, Kind, Order
from game.render.sprites.pixels import Bytes, Pixels, as_pixels, as_surface, enlarged, mix, pack, step, zigzag
from game.render.sprites.sprite import copied
from game.render.terrain import water
from game.render.terrain.cells import Flags, Ints
from game.render.terrain.painter import Terrain
from game.render.terrain.plan import CHUNK, Plan, interpolate

STAGGER = 96
"""Each column of chunks is this much lower than the last, so that a pan up or down meets a few at a time."""
_HATCHING = pack(
    mix((255,) * 3, (234,) * 3, step(zigzag(np.add.outer(*[np.arange(CHUNK) / 8] * 2)), 0.24, 0.08))
)
"""Faint lines in the fog, by which it shows even on ground that has no colour to lose."""


def chunks_over(area: pygame.Rect) -> Iterator[Pixel]:
    """Yield the corners of the chunks that an area touches."""
    for left in range(area.left - area.left % CHUNK, area.right, CHUNK):
        first = area.top - (area.top - left // CHUNK * STAGGER) % CHUNK
        yield from ((left, top) for top in range(first, area.bottom, CHUNK))


class Drawn(NamedTuple):
    """A sprite as a chunk shows it, less what the terrain hides."""

    surface: pygame.Surface
    corner: Pixel
    """In the chunk."""
    kind: int
    key: int
    owner: int

    @property
    def rect(self) -> pygame.Rect:
        return self.surface.get_rect(topleft=self.corner)


class Chunk:
    def __init__(self, rect: pygame.Rect, plan: Plan, terrain: Terrain) -> None:
        self.rect, self.terrain = rect, terrain
        self.ground = plan.area
        """The flat ground that it was painted from."""
        self.picture = pygame.Surface(rect.size, 0, 32)
        self.drawn: list[Drawn] = []
        self.contents: object = None
        """Equal at two times if the picture is."""
        self._ground: tuple[bytes | None, Pixels] = None, terrain.colours
        """The terrain in the last fog."""
        self._cut: dict[bytes, Drawn] = {}
        self._cells, self._stride = plan.cells, plan.stride
        # One more entry stands for the backdrop.
        self._heights = np.append(plan.levels.astype(np.int8) + HOLE, np.int8(items.BURIED))
        self._keys = (
            np.append((plan.x + plan.y) * KEY_PER_DIAGONAL, 0)
            + self._heights * np.int32(KEY_PER_LEVEL)
            + Order.TOP
        )
        self._shown = np.flatnonzero(np.bincount(terrain.owners[::3, ::3].ravel())[: len(plan.cells)])
        corners = terrain.samples[1].astype(int) * plan.stride + terrain.samples[0].astype(int)
        sampled = np.flatnonzero(np.bincount(corners.ravel()))
        self._fog_cells = plan.cells.take(
            sampled + np.array([[0], [1], [plan.stride], [plan.stride + 1]]), mode="clip"
        )
        context, x, y = plan.context, plan.x[self._shown], plan.y[self._shown]
        self._across = (x - y) * context.half_width
        self._top = (x + y - 1.5) * context.half_height - self._heights[self._shown] * np.int32(context.level)
        self._half_width = 1.3 * context.half_width + 2

    def compose(self, listed: DrawList, thickness: Bytes | None, tick: int) -> None:
        """Draw the picture again if its sprites, its fog or its water have changed."""
        touching, motion = listed.touching(self.rect), self.terrain.motion
        identities, frame = listed.identities[touching], None if motion is None else tick % water.FRAMES
        fogged = None if thickness is None else thickness[self._fog_cells].tobytes()
        if self.contents == (contents := (identities.tobytes(), fogged, frame)):
            return
        self.contents = contents
        if self._ground[0] != fogged:
            self._ground = fogged, self._fogged(thickness)
        as_pixels(self.picture)[:] = self._ground[1]
        if motion is not None and frame is not None:
            self.picture.blit(as_surface(water.shimmer(frame).take(motion)))
        self.drawn = self._cut_all(listed, touching, identities)
        self.picture.fblits([each[:2] for each in self.drawn])

    def cells(self) -> Ints:
        """Return the cell whose terrain is at each pixel, or -1 where there is none."""
        return np.append(self._cells, -1).take(self.terrain.owners)

    def cell_at(self, pixel: Pixel) -> int:
        owner = self.terrain.owners[pixel[1], pixel[0]]
        return int(self._cells[owner]) if owner < len(self._cells) else -1

    def hides(self, area: pygame.Rect, key: int, base: int, only_on_base: bool = False) -> Flags:
        """Return where the terrain in a part of the chunk hides an item."""
        hiding = self._heights != base if only_on_base else (self._keys > key) & (self._heights > base)
        return np.asarray(hiding.take(self.terrain.owners[area.top : area.bottom, area.left : area.right]))

    def _fogged(self, thickness: Bytes | None) -> Pixels:
        if thickness is None or not len(self._shown):
            return self.terrain.colours
        # Holes count as seen from beside them, or the fog would creep in at the board's edge.
        solid = self._heights[:-1] != HOLE
        values = np.stack([thickness[self._cells] * solid, solid], axis=1).astype(np.float32)
        thick, weight = np.moveaxis(interpolate(values, self._stride, *self.terrain.samples), -1, 0)
        alphas = step(thick / (weight + 1e-3), 0.25 * fog.THICKEST, 0.95 * fog.THICKEST) * fog.GREYNESS
        if not alphas.any():
            return self.terrain.colours
        grey = fog.greyed(as_surface(self.terrain.colours))
        grey.blit(as_surface(_HATCHING), special_flags=pygame.BLEND_RGB_MULT)
        samples = np.full((*alphas.shape, 4), 255, np.uint8)
        samples[..., 3] = alphas
        mask = enlarged(samples, self.rect.size)
        if weight.min() < 1:
            as_pixels(mask)[self.terrain.owners == len(self._cells)] = 0
        grey.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
        colours = self.terrain.colours.copy()
        as_surface(colours).blit(grey)
        return colours

    def _cut_all(self, listed: DrawList, touching: Ints, identities: Ints) -> list[Drawn]:
        rows, boxes = listed.rows[touching], listed.boxes[:, touching]
        corners = zip((boxes[0] - self.rect.x).tolist(), (boxes[1] - self.rect.y).tolist(), strict=True)
        columns = rows[:, [items.KIND, items.KEY, items.OWNER]].T.tolist()
        drawn = list(map(Drawn, listed.surfaces[touching].tolist(), corners, *columns))
        before, self._cut = self._cut, {}
        for index in np.flatnonzero(self._may_hide(rows, boxes)).tolist():
            identity = identities[index].tobytes()
            cut = before.get(identity) or self._less_hidden(drawn[index], int(rows[index, items.BASE]))
            drawn[index] = self._cut[identity] = cut
        return drawn

    def _may_hide(self, rows: Items, boxes: Ints) -> NDArray[np.bool_]:
        """Say for each item whether a column that could hide it reaches into its box."""
        left, _, right, bottom = boxes[:, :, None]
        later = self._keys[self._shown] > rows[:, items.KEY, None]
        higher = self._heights[self._shown] > rows[:, items.BASE, None]
        near = (
            (self._across + self._half_width > left)
            & (self._across - self._half_width < right)
            & (self._top < bottom)
        )
        return np.asarray((later & higher & near).any(axis=1) | (rows[:, items.KIND] == Kind.SHADOW))

    def _less_hidden(self, whole: Drawn, base: int) -> Drawn:
        area = whole.rect.clip(self.picture.get_rect())
        hidden = self.hides(area, whole.key, base, whole.kind == Kind.SHADOW)
        if not hidden.any():
            return whole
        surface = copied(whole.surface.subsurface(area.move(-whole.corner[0], -whole.corner[1])))
        pixels = as_pixels(surface)
        pixels *= ~hidden
        return whole._replace(surface=surface, corner=area.topleft)
