"""Any unit's portrait. A person's is put together from a bust, a head, a face, hair and a beard."""

from collections.abc import Iterator

import numpy as np
import pygame

from game.content.appearance import Appearance, Scar
from game.content.faces import completed
from game.content.units import Profile
from game.render.people.layers import within
from game.render.people.tints import tinted
from game.render.sprites.own_figures import PORTRAIT
from game.render.sprites.pixels import as_surface, blend
from game.render.sprites.sheets import Sheets
from game.render.sprites.sprite import Sprite

LARGE_PORTRAIT = 320
MIDDLE = (LARGE_PORTRAIT // 2, LARGE_PORTRAIT // 2)
HEADWEAR = ("bare", "hat", "hood")
"""How much of the hair a bust leaves in view."""
OVERLAP = 2
"""A layer covers those before it unless it is more steps of depth than this behind them."""
SOLID = 153
"""The alpha above which a pixel hides what lies behind it."""


def portrait_of(sheets: Sheets, subject: Profile | str, pixels: int) -> pygame.Surface:
    """Return the square picture to scale to `pixels` a side, of a unit or of a look. It is shared."""
    if isinstance(subject, str):
        if pixels > PORTRAIT and sheets.has(f"portraits/{subject}", "portrait"):
            return sheets.frame(f"portraits/{subject}", "portrait").surface
        return sheets.frame(f"figures/{subject}", "portrait").surface
    if subject.portrait:
        return sheets.own_portrait(subject.portrait) or portrait_of(sheets, subject.portrait, pixels)
    if subject.appearance and sheets.has_layers(f"busts/{subject.look}"):
        return sheets.composed(_composed, subject.look, completed(subject.appearance)).surface
    return portrait_of(sheets, subject.look, pixels)


def _parts(sheets: Sheets, look: str, who: Appearance) -> Iterator[tuple[str, str]]:
    """Yield the sheet and the name of each layer, from the lowest."""
    bust = f"busts/{look}"
    headwear = next((each for each in HEADWEAR if sheets.layers(bust).layer(f"body/{each}")), None)
    if headwear is None:
        yield bust, "animal" if who.scar is Scar.NONE else "scarred animal"
        return
    yield bust, f"body/{headwear}"
    yield "faces/heads", f"{who.face}"
    yield "faces/marks", f"{who.feature}"
    yield "faces/marks", f"{who.beard}/{who.face}"
    yield "faces/marks", f"{who.expression}/{who.gender}"
    yield "faces/hair", f"{who.beard}/{who.face}"
    yield "faces/marks", f"scar/{who.scar}"
    yield "faces/hair", f"{who.feature}"
    yield "faces/hair", f"{who.hair_style}/{headwear}"
    yield bust, "hat"


def _composed(sheets: Sheets, look: str, who: Appearance) -> Sprite:
    picture = np.zeros((LARGE_PORTRAIT, LARGE_PORTRAIT), np.uint32)
    nearest = np.full(picture.shape, 255, np.int16)
    for sheet_name, name in _parts(sheets, look, who):
        sheet = sheets.layers(sheet_name)
        layer, depth = sheet.layer(name), sheet.layer(f"{name}/depth")
        if layer is None or depth is None:
            continue
        area = within(layer.rect_at(MIDDLE))
        new, old = tinted(sheet.palette, who).take(layer.entries), picture[area]
        behind = depth.entries > nearest[area] + OVERLAP
        lower = np.where(behind, new, old)
        blend(lower, np.where(behind, old, new))
        picture[area] = lower
        np.copyto(nearest[area], depth.entries, where=~behind & (new >> 24 > SOLID))
    return Sprite(as_surface(picture), MIDDLE)
