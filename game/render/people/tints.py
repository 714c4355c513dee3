"""The colours that an appearance's words stand for, and the palette that they make."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from game.content.appearance import Appearance, Cloth, Eyes, Hair, Skin
from game.render.sprites.pixels import Pixels


class Tint(IntEnum):
    SKIN = 0
    HAIR = 1
    CLOTH = 2
    EYES = 3


CHANNELS = 4 + 3 * len(Tint)
"""A palette's entry is a premultiplied RGBA, then the red, green and blue light on each tint."""
FULL_LIGHT = 184
"""The light that shows a tint's colour as it is. A highlight is above this."""

SKINS = {
    Skin.PALE: "f4cfb6", Skin.FAIR: "eeb88e", Skin.OLIVE: "d4a472",
    Skin.TAN: "c08658", Skin.BROWN: "9c6442", Skin.DARK: "784c36",
}  # fmt: skip
HAIRS = {
    Hair.BLACK: "2e2830", Hair.BROWN: "5e3a22", Hair.AUBURN: "96401f", Hair.RED: "dc6e2a",
    Hair.BLOND: "f2cc66", Hair.GREY: "a8a29e", Hair.WHITE: "e8e2d6",
}  # fmt: skip
CLOTHS = {
    Cloth.TEAL: "1fb8b0", Cloth.GREEN: "2f9440", Cloth.LIME: "b0dc48", Cloth.YELLOW: "ffd02e",
    Cloth.PINK: "ec7cac", Cloth.PURPLE: "9c52d8", Cloth.WINE: "a02c60", Cloth.WHITE: "ece8dc",
    Cloth.BLACK: "3c3844", Cloth.BROWN: "96643a", Cloth.RED: "dc3428", Cloth.ORANGE: "f58c28",
    Cloth.BLUE: "5aa8f4",
}  # fmt: skip
IRISES = {
    Eyes.BROWN: "74421e", Eyes.AMBER: "c8861e", Eyes.GREEN: "4c9c50", Eyes.BLUE: "408ce0",
    Eyes.GREY: "8898a4",
}  # fmt: skip


def colours_of(appearance: Appearance) -> tuple[str, ...]:
    """Return the colour of each tint, as six hex digits."""
    return (
        SKINS[appearance.skin or Skin.FAIR],
        HAIRS[appearance.hair or Hair.BROWN],
        CLOTHS[appearance.cloth or Cloth.TEAL],
        IRISES[appearance.eyes or Eyes.BROWN],
    )


def tinted(palette: NDArray[np.uint8], appearance: Appearance) -> Pixels:
    """Return a palette as pixels, in a person's colours."""
    colours = np.frombuffer(bytes.fromhex("".join(colours_of(appearance))), np.uint8).reshape(-1, 3) / 255
    light = palette[:, 4:].reshape(len(palette), -1, 3) / FULL_LIGHT
    level = light.mean(axis=2, keepdims=True)
    # As in the baker, shade deepens a hue. The sheen keeps the form of what is nearly black.
    deepened = colours + (colours**2 - colours) * np.clip(0.5 * (1 - level), 0, 0.4)
    sheen = np.clip(level - 0.75, 0, None) * 0.22 * (1 - colours.mean(axis=1, keepdims=True))
    # A pale colour in full sun would burn out, and change its hue as one channel reached white first.
    exposed = light / np.maximum(1, (light * colours).max(axis=2, keepdims=True) ** 0.9) * 0.95
    alpha = palette[:, 3:4]
    premultiplied = palette[:, :3] / 255 + (deepened * exposed + sheen).sum(axis=1)
    rgb = np.minimum(premultiplied * 255 / np.maximum(alpha, 1), 1) * 255
    return np.hstack([np.rint(rgb[:, ::-1]), alpha]).astype(np.uint8, order="C").view(np.uint32)[:, 0]
