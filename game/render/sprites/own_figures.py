"""An author's own figure. Whatever its picture lacks is made up by mirroring, bobbing and tilting it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from io import BytesIO
from itertools import count, takewhile
from typing import NamedTuple

import pygame

from game.render.sprites.sprite import Sprite, blank, with_alpha
from game.render.stage import Pose

FACINGS = 8
LEFTWARD = (2, 3, 4)
LARGEST = (144, 160)
"""A lone picture is scaled down to fit this, which is about the size of our biggest figure."""
PORTRAIT = 96


class Move(NamedTuple):
    """One frame of a made-up pose, for a figure that faces right. Distances are in pixels."""

    forward: int = 0
    up: int = 0
    lean: float = 0
    """In degrees, backwards."""
    stretch: float = 1


MOVES = {
    Pose.IDLE: (Move(), Move(stretch=0.99), Move(stretch=0.98), Move(stretch=0.99)),
    Pose.WALK: (Move(), Move(0, 5, -3), Move(0, 3, -2), Move(), Move(0, 5, 3), Move(0, 3, 2)),
    Pose.CLIMB: (Move(0, 0, -6), Move(0, 4, -10)),
    Pose.JUMP: (Move(0, 0, -6, 0.92), Move(0, 4, -4, 1.05)),
    Pose.ATTACK: (Move(-3, 0, 5), Move(-6, 0, 10), Move(16, 2, -14), Move(8, 0, -7), Move(2, 0, -2)),
    Pose.CAST: (Move(stretch=0.95), Move(0, 8, 0, 1.05), Move(0, 4)),
    Pose.HIT: (Move(-7, 0, 12), Move(-3, 0, 5)),
    Pose.CROUCH: (Move(stretch=0.8),),
    Pose.PRONE: (Move(lean=-90),),
    Pose.DEATH: (Move(lean=12), Move(lean=35), Move(lean=68), Move(lean=90)),
}

Maker = Callable[[], Sprite]


class OwnFigure:
    def __init__(self, png: bytes, frames: Mapping[str, Sequence[int]] | None) -> None:
        self.png, self.frames = png, frames
        image = with_alpha(pygame.image.load(BytesIO(png), "png"))
        self._image = image
        drawn = {name: _cut(image, place) for name, place in (frames or {}).items()}
        self._drawn = drawn or {"idle/7/0": _standing(image)}
        self.makers: dict[str, Maker] = {"portrait": self._portrait}
        """Every frame that one of our own sheets could have, by name."""
        for pose in Pose:
            for facing in range(FACINGS):
                for number, maker in enumerate(self._strip(pose, facing)):
                    self.makers[f"{pose}/{facing}/{number}"] = maker

    def _strip(self, pose: Pose, facing: int) -> list[Maker]:
        if self.frames and (frames := self._nearest(pose, facing)):
            return frames
        still = self._still(facing)
        return [partial(_moved, still, move, facing in LEFTWARD) for move in MOVES[pose]]

    def _still(self, facing: int) -> Maker:
        strips = (self._nearest(pose, facing) for pose in Pose)
        return next((strip[0] for strip in strips if strip), next(iter(self._drawn.values())).copy)

    def _nearest(self, pose: Pose, facing: int) -> list[Maker]:
        """Return the author's frames of a pose in the nearest facing, which may be a mirror image."""
        for turn in (0, -1, 1, -2, 2, -3, 3, 4):
            for shown, make in ((facing + turn, Sprite.copy), (2 - facing - turn, _mirrored)):
                names = (f"{pose}/{shown % FACINGS}/{number}" for number in count())
                if strip := list(takewhile(self._drawn.__contains__, names)):
                    return [partial(make, self._drawn[name]) for name in strip]
        return []

    @cached_property
    def as_portrait(self) -> pygame.Surface:
        """The whole picture, cut square: a tall one keeps its top, and a wide one its middle."""
        if self.frames:
            return self._portrait().surface
        side = min(self._image.size)
        return self._image.subsurface((self._image.width - side) // 2, 0, side, side)

    def _portrait(self) -> Sprite:
        if "portrait" in self._drawn:
            return self._drawn["portrait"]
        body = self._still(0)().trimmed().surface
        # The head and shoulders of what stands upright, and the whole of anything else.
        side = max(body.width, round(body.height * 0.6), 1)
        square = blank((side, side))
        square.blit(body, ((side - body.width) // 2, max((side - body.height) // 2, 0)))
        return Sprite(
            pygame.transform.smoothscale(square, (PORTRAIT, PORTRAIT)), (PORTRAIT // 2, PORTRAIT // 2)
        )


def _cut(image: pygame.Surface, place: Sequence[int]) -> Sprite:
    x, y, width, height, anchor_x, anchor_y = place
    return Sprite(image.subsurface(x, y, width, height), (anchor_x, anchor_y))


def _standing(image: pygame.Surface) -> Sprite:
    body = image.subsurface(image.get_bounding_rect(128) or image.get_bounding_rect() or image.get_rect())
    shrink = min(LARGEST[0] / body.width, LARGEST[1] / body.height, 1)
    body = pygame.transform.smoothscale(body, [max(round(side * shrink), 1) for side in body.size])
    return Sprite(body, (body.width // 2, body.height))


def _mirrored(sprite: Sprite) -> Sprite:
    x, y = sprite.anchor
    return Sprite(pygame.transform.flip(sprite.surface, True, False), (sprite.surface.width - x, y))


def _moved(still: Maker, move: Move, leftward: bool) -> Sprite:
    surface, (x, y) = still()
    ahead = -1 if leftward else 1
    if move.stretch != 1:
        surface = pygame.transform.smoothscale(
            surface, (surface.width, max(round(surface.height * move.stretch), 1))
        )
        y = round(y * move.stretch)
    feet = pygame.Vector2(x, y)
    if move.lean:
        from_middle = (feet - pygame.Vector2(surface.size) / 2).rotate(-move.lean * ahead)
        surface = pygame.transform.rotozoom(surface, move.lean * ahead, 1)
        # The further it topples, the nearer its middle comes to the tile's, so that it lies on its own tile.
        fallen = (abs(move.lean) / 90) ** 2
        feet = pygame.Vector2(surface.size) / 2 + from_middle.lerp((0, surface.height / 4), fallen)
    return Sprite(surface, (round(feet.x) - move.forward * ahead, round(feet.y) + move.up))
