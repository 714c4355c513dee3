"""Any unit's portrait."""

import pygame

from game.content.units import Profile
from game.render.sprites.sheets import Sheets


def portrait_of(sheets: Sheets, subject: Profile | str, pixels: int) -> pygame.Surface:
    """Return the square picture to scale to `pixels` a side, of a unit or of a look. It is shared."""
    if isinstance(subject, str):
        return sheets.frame(f"figures/{subject}", "portrait").surface
    if subject.portrait:
        return sheets.own_portrait(subject.portrait) or portrait_of(sheets, subject.portrait, pixels)
    return portrait_of(sheets, subject.look, pixels)
