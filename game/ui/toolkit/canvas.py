"""Draws the interface in points, at any window size, and remembers what can be clicked."""

from copy import copy

import pygame
from pygame import FRect

from game.content.units import Profile
from game.input.devices import Devices
from game.input.intents import Intent
from game.render.camera import Pixel
from game.render.people.portraits import portrait_of
from game.render.sprites.sheets import Sheets
from game.render.stage import Colour
from game.ui.preferences import Preferences
from game.ui.toolkit import fonts, theme
from game.ui.toolkit.shapes import Paint, fading_band, rounded_box, scaled_picture
from game.ui.toolkit.theme import Size

Point = tuple[float, float]

SMALLEST_LAYOUT = (1280, 720)
# Past the smallest layout, a window gains some room before the interface grows with it.
ROOMY = 1.2
# The player may enlarge the interface until only this many points are left.
TIGHTEST_LAYOUT = (1024, 576)
SHADE_BAND = 16
"""In pixels. A shade as large as the window would push every other box out of memory."""


def largest_interface_scale(size: tuple[int, int]) -> int:
    """Return the percentage beyond which the interface would not fit a window."""
    return round(100 * _fit(size, TIGHTEST_LAYOUT) / _usual_scale(size))


def _usual_scale(size: tuple[int, int]) -> float:
    fit = _fit(size, SMALLEST_LAYOUT)
    return max(min(fit, 1.0), fit / ROOMY)


def _fit(size: tuple[int, int], layout: tuple[float, float]) -> float:
    return max(min(size[0] / layout[0], size[1] / layout[1]), 0.05)


class Canvas:
    def __init__(
        self,
        surface: pygame.Surface,
        sheets: Sheets,
        devices: Devices | None = None,
        preferences: Preferences | None = None,
    ) -> None:
        self.surface, self.size = surface, surface.size
        self.sheets = sheets
        self._devices = devices or Devices()
        preferences = preferences or Preferences()
        self.on_gamepad = self._devices.on_gamepad
        self.reduced_motion = preferences.reduced_motion
        self.pointer = None if self.on_gamepad else self._devices.pointer
        wanted = _usual_scale(surface.size) * (preferences.interface_scale / 100)
        self._rescale(min(wanted, _fit(surface.size, TIGHTEST_LAYOUT)))
        self.hotspots: list[tuple[pygame.Rect, Intent | None]] = []
        """What takes the pointer, topmost last. A plain panel takes it and does nothing."""
        self.panels: list[pygame.Rect] = []
        """Every box that has an edge, whether or not it takes the pointer."""
        self.lines: list[tuple[pygame.Rect, str]] = []
        """The interface's text since the last shade, apart from what floats over the board."""
        self._typing_at: list[pygame.Rect] = []
        self.moving = False
        """Set by whatever moves fast with no input, or the window would draw fewer frames."""

    @property
    def typing_at(self) -> pygame.Rect | None:
        """The pixels that an input method's window should stand beside. A shrunk canvas shares them."""
        return self._typing_at[-1] if self._typing_at else None

    def type_at(self, rect: FRect) -> None:
        self._typing_at.append(self.to_pixels(rect))

    def shrunk(self, share: float) -> "Canvas":
        """Return this canvas with smaller points, for something that would not otherwise fit."""
        smaller = copy(self)
        smaller._rescale(self.scale * min(share, 1))
        return smaller

    def holding(self, width: float, height: float) -> "Canvas":
        """Return this canvas, shrunk if need be, with room for a panel and its margins."""
        margins = 2 * theme.MARGIN
        return self.shrunk(min(self.area.width / (width + margins), self.area.height / (height + margins)))

    def key_name(self, intent: Intent) -> str:
        """Return what to press for an intent, on the device that was used last."""
        return self._devices.name_of(intent)

    def to_points(self, pixel: Pixel) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def to_pixels(self, rect: FRect) -> pygame.Rect:
        left, top = round(rect.left * self.scale), round(rect.top * self.scale)
        right, bottom = round(rect.right * self.scale), round(rect.bottom * self.scale)
        return pygame.Rect(left, top, max(right - left, 1), max(bottom - top, 1))

    def covers(self, pixel: Pixel) -> bool:
        return any(rect.collidepoint(pixel) for rect, _ in self.hotspots)

    def intent_at(self, pixel: Pixel) -> Intent | None:
        return next((intent for rect, intent in reversed(self.hotspots) if rect.collidepoint(pixel)), None)

    def hotspot(self, rect: FRect, intent: Intent | None) -> None:
        self.hotspots.append((self.to_pixels(rect), intent))

    def hovered(self, rect: FRect) -> bool:
        return self.pointer is not None and self.to_pixels(rect).collidepoint(self.pointer)

    def blit(self, picture: pygame.Surface, place: pygame.Rect) -> None:
        self.surface.blit(picture, place.topleft)

    def shade(self, paint: Paint = theme.SHADE) -> None:
        """Dim all that has been drawn. It no longer takes the pointer, or asks for every frame."""
        band = rounded_box((self.surface.width, SHADE_BAND), paint, None, 0, 0)
        self.surface.fblits((band, (0, top)) for top in range(0, self.surface.height, SHADE_BAND))
        self.hotspots.clear()
        self.lines.clear()
        self.moving = False
        self.hotspot(self.area, None)

    def fade_from_left(self, width: float) -> None:
        """Darken the left of the window, for text that stands straight on a picture."""
        self.surface.blit(fading_band((max(round(width * self.scale), 1), self.surface.height), theme.PANEL))

    def panel(
        self, rect: FRect, fill: Paint = theme.PANEL, edge: Paint = theme.EDGE, solid: bool = True
    ) -> None:
        self.box(rect, fill, edge)
        if solid:
            self.hotspot(rect, None)

    def box(self, rect: FRect, fill: Paint, edge: Paint | None = None, corner: float = theme.CORNER) -> None:
        pixels = self.to_pixels(rect)
        thickness = max(1, round(self.scale))
        if edge:
            self.panels.append(pixels)
        self.blit(rounded_box(pixels.size, fill, edge, round(corner * self.scale), thickness), pixels)

    def picture(self, picture: pygame.Surface, rect: FRect, tint: Colour | None = None) -> None:
        pixels = self.to_pixels(rect)
        side = round(rect.width * self.scale), round(rect.height * self.scale)
        self.blit(scaled_picture(picture, side, tint), pixels)

    def icon(self, name: str, centre: Point, side: float, colour: Colour = theme.TEXT) -> None:
        rect = FRect(0, 0, side, side).move_to(center=centre)
        self.picture(self.sheets.frame("ui/icons", name).surface, rect, colour)

    def portrait(self, subject: Profile | str, rect: FRect, dim: bool = False) -> None:
        """Draw a unit's portrait, given its profile, or that of a look."""
        picture = portrait_of(self.sheets, subject, round(rect.width * self.scale))
        self.picture(picture, rect, theme.FAINT if dim else None)

    def measure(self, text: str, size: Size = Size.BODY, bold: bool = False) -> float:
        return fonts.rendered(text, self._pixels(size), bold, theme.TEXT, False).width / self.scale

    def wrap(self, text: str, width: float, size: Size, most_lines: int = 6) -> tuple[str, ...]:
        return fonts.wrapped(text, self._pixels(size), False, round(width * self.scale), most_lines)

    def text(
        self,
        text: str,
        at: Point,
        size: Size = Size.BODY,
        colour: Colour = theme.TEXT,
        *,
        bold: bool = False,
        anchor: str = "midleft",
        width: float | None = None,
    ) -> float:
        """Draw one line, and return how wide it is. To fit `width` it shrinks a little, or else is cut."""
        room = round((self.area.width if width is None else width) * self.scale)
        least = self._pixels(max(size * theme.MOST_SHRINKING, theme.SMALLEST_TYPE))
        pixels = fonts.fitting_size(text, self._pixels(size), least, bold, room)
        text = fonts.fitted(text, pixels, bold, room)
        line = fonts.rendered(text, pixels, bold, colour, False)
        rect = self._place(line, at, anchor)
        self.blit(line, rect)
        self.lines.append((rect.inflate(0, pixels - rect.height), text))
        return rect.width / self.scale

    def floating(self, text: str, centre: Point, size: Size, colour: Colour, opacity: float = 1.0) -> None:
        """Draw outlined text straight over the board."""
        line = fonts.rendered(text, self._pixels(size), True, colour, True)
        if opacity < 1:
            line = line.copy()
            line.set_alpha(round(255 * opacity))
        self.blit(line, self._place(line, centre, "center"))

    def _rescale(self, scale: float) -> None:
        self.scale = scale
        self.area = FRect(0, 0, self.size[0] / scale, self.size[1] / scale)

    def _place(self, line: pygame.Surface, at: Point, anchor: str) -> pygame.Rect:
        return line.get_rect(**{anchor: (round(at[0] * self.scale), round(at[1] * self.scale))})

    def _pixels(self, size: float) -> int:
        return max(round(size * self.scale), 4)
