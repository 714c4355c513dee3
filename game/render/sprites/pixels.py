"""Arrays of pixels, indexed [y, x]. numpy chooses them, and pygame's blits do the arithmetic on colours."""

from typing import Any

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

from game.render.camera import Pixel
from game.render.sprites.sprite import Sprite, blank

Pixels = NDArray[np.uint32]
"""Each is 0xAARRGGBB."""
Bytes = NDArray[np.uint8]
Field = NDArray[np.float32]

OPAQUE_BITS = np.uint32(0xFF000000)
_NONE, _ALL = np.float32(0), np.float32(1)


def as_surface(pixels: Pixels) -> pygame.Surface:
    """Return a surface that shares a contiguous array's memory."""
    return pygame.image.frombuffer(pixels.data, pixels.shape[::-1], "BGRA") if pixels.size else blank((0, 0))


def as_pixels(surface: pygame.Surface) -> Pixels:
    """Return an array that shares a surface's memory, and locks the surface while it lives."""
    return np.asarray(pygame.surfarray.pixels2d(surface).T, np.uint32)


def pack(colours: ArrayLike, alpha: ArrayLike = 255) -> Pixels:
    """Make pixels of red, green and blue along the last axis. All are clipped to 0-255."""
    colours = np.minimum(np.maximum(colours, 0), 255)
    channels = np.empty((*np.broadcast_shapes(colours.shape[:-1], np.shape(alpha)), 4), np.uint8)
    for index in range(3):
        channels[..., 2 - index] = colours[..., index]
    channels[..., 3] = alpha
    return channels.view(np.uint32)[..., 0]


def enlarged(samples: Bytes, size: Pixel) -> pygame.Surface:
    """Interpolate a grid of four channels, whose last row and column lie just outside the result."""
    return pygame.transform.smoothscale(
        pygame.image.frombuffer(samples.data, samples.shape[1::-1], "BGRA"), size
    )


def doubled(pixels: Pixels) -> pygame.Surface:
    """Interpolate a picture to twice its size."""
    edged = np.concatenate([pixels, pixels[-1:]])
    edged = np.concatenate([edged, edged[:, -1:]], axis=1)
    return pygame.transform.smoothscale(as_surface(edged), (2 * pixels.shape[1], 2 * len(pixels)))


def channel(surface: pygame.Surface, index: int) -> Bytes:
    return (as_pixels(surface) >> np.uint32(8 * index)).astype(np.uint8)


def blend(pixels: Pixels, over: Pixels) -> None:
    as_surface(pixels).blit(as_surface(over))


def multiply(pixels: Pixels, factors: Pixels) -> None:
    as_surface(pixels).blit(as_surface(factors), special_flags=pygame.BLEND_RGB_MULT)


def illuminate(pixels: Pixels, light: Pixels) -> None:
    """Multiply by a light in which 128 changes nothing, so that it can brighten too."""
    multiply(pixels, light)
    as_surface(pixels).blit(as_surface(pixels), special_flags=pygame.BLEND_RGB_ADD)


def average(first: Pixels, second: Pixels) -> Pixels:
    halves = first ^ second
    halves &= np.uint32(0xFEFEFEFE)
    halves >>= np.uint32(1)
    halves += first & second
    return halves


def with_alphas(pixels: Pixels | int, alphas: NDArray[Any]) -> Pixels:
    return (alphas.astype(np.uint32) << np.uint32(24)) | (pixels & np.uint32(0xFFFFFF))


def from_channels(red: ArrayLike, green: ArrayLike, blue: ArrayLike, alpha: Field, anchor: Pixel) -> Sprite:
    """Make a sprite of four channels from 0 to 255, each a field or one number."""
    channels = np.empty((*alpha.shape, 4), np.uint8)
    for index, values in enumerate((blue, green, red, alpha)):
        channels[..., index] = values
    return Sprite(as_surface(channels.view(np.uint32)[..., 0]), anchor)


def stencil(share: NDArray[Any], anchor: Pixel, colour: tuple[int, int, int] = (255, 255, 255)) -> Sprite:
    """Make a sprite of one colour whose alpha is a field from 0 to 1."""
    return from_channels(*colour, share * np.float32(255), anchor)


def step(value: NDArray[Any], low: float, high: float) -> Field:
    """Go from 0 at `low` to 1 at `high`, which may be the smaller."""
    share: Field = (value.astype(np.float32, copy=False) - np.float32(low)) * np.float32(1 / (high - low))
    return share.clip(_NONE, _ALL, out=share)


def mix(first: ArrayLike, second: ArrayLike, share: ArrayLike) -> Field:
    """Blend two colours, or arrays of them, by shares that have no axis for the channels."""
    first, second = np.asarray(first, np.float32), np.asarray(second, np.float32)
    return np.asarray(first + (second - first) * np.asarray(share, np.float32)[..., None])


def zigzag(value: NDArray[Any]) -> Field:
    """Go from 0.5 at whole numbers to 0 half way between. numpy's remainder is slow."""
    return np.asarray(np.abs(value - np.floor(value) - 0.5))
