"""The overlay that shades each tile by the chance of being hit there."""

import numpy as np

from game.input.orders import Orders
from game.level.grid import Tile
from game.reading.pondering import Pondering
from game.reading.threat import Chances, threat_map
from game.render.stage import Region
from game.ui import theme
from game.ui.cards import Entry, Heading, Note, Row
from game.ui.widgets import percent

# From each chance upward. The shades differ in lightness, so that they need no sense of hue.
BANDS = ((0.0, (255, 226, 130), 80), (0.5, (255, 128, 40), 115), (0.8, (170, 10, 50), 150))


class ThreatOverlay:
    def __init__(self) -> None:
        self.shown = False
        self.regions: tuple[Region, ...] = ()
        self._for: object = None
        self._work: Pondering[Chances] | None = None

    def update(self, orders: Orders) -> None:
        if not self.shown or orders.unit is None:
            self._for, self._work, self.regions = None, None, ()
            return
        # The old shading stays until the new is ready; the card's figure shows that it is being worked out.
        if orders.offer is not self._for or self._work is None:
            self._for, self._work = (
                orders.offer,
                Pondering(threat_map(orders.rules, orders.view, orders.unit)),
            )
        if self._work.answer is None and (chances := self._work.advance()) is not None:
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
            Heading("Hit next turn", figure, "threat", figure_colour=theme.BAD),
            Note("By the enemies you know of."),
            Entry("Yellow", "under 50%", BANDS[0][1]),
            Entry("Orange", "50% to 80%", BANDS[1][1]),
            Entry("Dark red", "over 80%", (255, 110, 130)),
        ]
