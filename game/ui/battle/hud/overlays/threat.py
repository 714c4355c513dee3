"""The overlay that shades each tile by the chance of being hit there."""

from dataclasses import dataclass

import numpy as np
from pygame import FRect

from game.analysis.background_tasks import BackgroundTask, TaskQueue
from game.analysis.threat import Chances, threat_map
from game.input.orders import Orders
from game.level.grid import Tile
from game.render.stage import Region
from game.text import tr
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Heading, Note, Row
from game.ui.toolkit.theme import GRID, Size
from game.ui.toolkit.widgets import percent

# From each chance upward. One hue that darkens, since to many eyes red and orange are the colour of grass.
BANDS = (
    (0.0, (245, 190, 255), 90),
    (0.5, (205, 90, 245), 110),
    (0.8, (125, 25, 180), 135),
    (0.95, (44, 4, 70), 175),
)


@dataclass(frozen=True)
class Legend:
    def height(self, canvas: Canvas, width: float) -> float:
        return 3 * GRID

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        for index, (least, colour, _) in enumerate(BANDS):
            swatch = FRect(rect.left + index * rect.width / len(BANDS), rect.centery - 7, 14, 14)
            canvas.box(swatch, colour, theme.MUTED, corner=2)
            canvas.text(
                tr("{chance}+", chance=percent(least)) if least else tr("Some"),
                swatch.move(GRID / 2, 0).midright,
                Size.SMALL,
            )


class ThreatOverlay:
    def __init__(self) -> None:
        self.shown = False
        self.regions: tuple[Region, ...] = ()
        self._for: object = None
        self._work: BackgroundTask[Chances] | None = None
        self._shaded: Chances | None = None
        self._sleepers = False

    def update(self, orders: Orders, agenda: TaskQueue) -> None:
        if not self.shown or orders.unit is None:
            self._for, self._work, self.regions = None, None, ()
            return
        # The old shading stays until the new is ready; the card's figure shows that it is being worked out.
        if orders.offer is not self._for or self._work is None:
            self._sleepers = not all(foe.active for foe in orders.view.foes_of(orders.unit))
            self._for, self._work = (
                orders.offer,
                BackgroundTask(threat_map(orders.rules, orders.view, orders.unit)),
            )
        if (chances := agenda.ask(self._work)) is not None and chances is not self._shaded:
            self._shaded = chances
            bands = np.where(chances > 0, np.digitize(chances, [least for least, _, _ in BANDS]), 0)
            self.regions = tuple(
                Region(frozenset((x, y) for y, x in np.argwhere(bands == number).tolist()), colour, fill)
                for number, (_, colour, fill) in enumerate(BANDS, 1)
            )

    def rows(self, tile: Tile | None) -> list[Row]:
        """Return the key to the shades, with the figure for a tile."""
        if self._work is None:
            return []
        chances = self._work.answer
        figure = (
            "\N{HORIZONTAL ELLIPSIS}"
            if chances is None
            else ""
            if tile is None
            else percent(chances[tile[::-1]])
        )
        return [
            Heading(tr("Hit next turn"), figure, "threat", figure_colour=theme.BAD),
            Note(tr("By known enemies, and by hazards.")),
            *([Note(tr("Sleepers count only where you would wake them."))] if self._sleepers else []),
            Legend(),
        ]
