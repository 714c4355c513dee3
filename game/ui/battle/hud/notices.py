"""What shows for a moment: banners, refusals and dice."""

from pygame import FRect

from game.render.stage import Colour
from game.ui.battle.hud.panels import dice
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Note, Row
from game.ui.toolkit.theme import GRID, Size

BANNER_SECONDS = 0.8
BANNER_FADE = 0.18
MESSAGE_SECONDS = 4.0
THROW_SECONDS = 3.0
NEWS_SECONDS = 12.0
MOST_THROWS = 2


class Notices:
    def __init__(self) -> None:
        self._now = 0.0
        self._banner: tuple[str, Colour, float] | None = None
        self._message: tuple[Note, float] | None = None
        self._news: tuple[list[Row], float] | None = None
        self._throws: list[tuple[dice.Throw, float]] = []

    def update(self, seconds: float) -> None:
        self._now += seconds
        if self._banner and self._now - self._banner[2] > BANNER_SECONDS:
            self._banner = None
        if self._message and self._now - self._message[1] > MESSAGE_SECONDS:
            self._message = None
        if self._news and self._now - self._news[1] > NEWS_SECONDS:
            self._news = None
        self._throws = [(throw, at) for throw, at in self._throws if self._now - at < THROW_SECONDS]

    def show_banner(self, text: str, colour: Colour) -> None:
        self._banner = (text, colour, self._now)

    def show_message(self, text: str, icon: str = "warning", colour: Colour = theme.BAD) -> None:
        self._message = (Note(text, icon, colour, Size.BODY), self._now)

    def show_news(self, rows: list[Row]) -> None:
        """Show a card for long enough to read it, in place of the dice that led to it."""
        self._news = (rows, self._now) if rows else None
        if rows:
            self._throws = []

    def clear_message(self) -> None:
        self._message = None

    def clear(self) -> None:
        self._banner, self._message, self._news, self._throws = None, None, None, []

    def show_dice(self, throw: dice.Throw) -> None:
        self._throws = [*self._throws, (throw, self._now)][-MOST_THROWS:]

    @property
    def message(self) -> list[Row]:
        return [self._message[0]] if self._message else []

    @property
    def news(self) -> list[Row]:
        return self._news[0] if self._news else []

    def draw_throws(self, canvas: Canvas, top: float) -> float:
        """Draw the latest dice down from a height, and return where they end."""
        for throw, at in self._throws:
            dice.draw_throw(canvas, throw, top, self._now - at)
            top += dice.HEIGHT + GRID / 2
        return top

    def draw_banner(self, canvas: Canvas) -> None:
        if self._banner is None:
            return
        text, colour, at = self._banner
        age = self._now - at
        shown = min(1.0, age / BANNER_FADE, (BANNER_SECONDS - age) / BANNER_FADE)
        shown = 1.0 if canvas.reduced_motion else shown
        # A few steps of growth, so that the band's surfaces are reused.
        height = round(shown * 4) * 2 * GRID
        centre = (canvas.area.centerx, canvas.area.height * 0.42)
        if height:
            canvas.box(FRect(0, 0, 62 * GRID, height).move_to(center=centre), theme.PANEL, (*colour, 190))
            canvas.floating(text, centre, Size.BANNER, colour, shown**3)
