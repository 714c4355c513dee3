"""A person on the board: a look's frame, with the pixels that are their own laid over it."""

from collections.abc import Mapping

import numpy as np

from game.content.appearance import Appearance, Beard, Feature, HairStyle
from game.content.faces import completed
from game.render.people.layers import KEEP, within
from game.render.people.tints import tinted
from game.render.sprites.pixels import as_surface
from game.render.sprites.sheets import Sheets
from game.render.sprites.sprite import Sprite

# A head is some 30 pixels across, so styles that differ only in detail share their layers.
HAIR_LAYERS: Mapping[HairStyle | None, tuple[str, ...]] = {
    HairStyle.SHORT: ("cap",),
    HairStyle.SHAGGY: ("cap",),
    HairStyle.CURLY: ("cap", "curls"),
    HairStyle.BOB: ("cap", "bob"),
    HairStyle.LONG: ("cap", "mane"),
    HairStyle.BRAID: ("cap", "right braid"),
    HairStyle.BRAIDS: ("cap", "right braid", "left braid"),
    HairStyle.BUN: ("cap", "bun"),
}
BEARD_LAYERS: Mapping[Beard | None, tuple[str, ...]] = {
    Beard.MOUSTACHE: ("moustache",),
    Beard.GOATEE: ("moustache",),
    Beard.WHISKERS: ("chin", "moustache"),
    Beard.SHORT: ("chin", "moustache"),
    Beard.LONG: ("chin", "long beard", "moustache"),
}


def personal_frame(sheets: Sheets, look: str, frame: str, appearance: Appearance | None) -> Sprite:
    """Return a frame at zoom 1. It is shared. A look that has no layers stays as it was made."""
    if appearance is None or not sheets.has_layers(f"figures/{look}"):
        return sheets.frame(f"figures/{look}", frame)
    return sheets.composed(_composed, look, frame, completed(appearance))


def _composed(sheets: Sheets, look: str, frame: str, appearance: Appearance) -> Sprite:
    plain, sheet = sheets.frame(f"figures/{look}", frame), sheets.layers(f"figures/{look}")
    names = ["body", *(["eyepatch"] if appearance.feature is Feature.EYEPATCH else [])]
    names += [*HAIR_LAYERS.get(appearance.hair_style, ()), *BEARD_LAYERS.get(appearance.beard, ())]
    layers = [layer for name in names if (layer := sheet.layer(f"{name}/{frame}"))]
    whole = plain.rect_at((0, 0)).unionall([layer.rect_at((0, 0)) for layer in layers])
    anchor = -whole.x, -whole.y
    pixels = np.zeros((whole.height, whole.width), np.uint32)
    as_surface(pixels).blit(plain.surface, plain.rect_at(anchor))
    palette = tinted(sheet.palette, appearance)
    for layer in layers:
        np.copyto(
            pixels[within(layer.rect_at(anchor))], palette.take(layer.entries), where=layer.entries != KEEP
        )
    return Sprite(as_surface(pixels), anchor)
