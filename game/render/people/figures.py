"""A person on the board: a look's frame, with the pixels that are their own laid over it."""

import numpy as np
import pygame

from game.content.appearance import Appearance
from game.render.people.layers import KEEP, straight, surface_of, within
from game.render.people.tints import tinted
from game.render.sprites.sheets import Sheets
from game.render.sprites.sprite import Sprite


def personal_frame(sheets: Sheets, look: str, frame: str, appearance: Appearance | None) -> Sprite:
    """Return a frame at zoom 1. It is shared. A look that has no layers stays as it was made."""
    if appearance is None or not sheets.has_layers(f"figures/{look}"):
        return sheets.frame(f"figures/{look}", frame)
    return sheets.composed(_composed, look, frame, appearance)


def _composed(sheets: Sheets, look: str, frame: str, appearance: Appearance) -> Sprite:
    plain, sheet = sheets.frame(f"figures/{look}", frame), sheets.layers(f"figures/{look}")
    names = ("body", f"hair/{appearance.hair_style}", f"beard/{appearance.beard}", f"{appearance.feature}")
    layers = [layer for name in names if (layer := sheet.layer(f"{name}/{frame}"))]
    whole = plain.rect_at((0, 0)).unionall([layer.rect_at((0, 0)) for layer in layers])
    anchor = -whole.x, -whole.y
    pixels = np.zeros((whole.height, whole.width, 4), np.uint8)
    beneath = np.frombuffer(pygame.image.tobytes(plain.surface, "RGBA"), np.uint8)
    pixels[within(plain.rect_at(anchor))] = beneath.reshape(plain.surface.height, -1, 4)
    palette = straight(tinted(sheet.palette, appearance))
    for layer in layers:
        changed = layer.entries != KEEP
        pixels[within(layer.rect_at(anchor))][changed] = palette[layer.entries[changed]]
    return Sprite(surface_of(pixels), anchor)
