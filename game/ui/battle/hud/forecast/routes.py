"""The rows of a forecast that compare the ways to far or high ground."""

from collections.abc import Iterator

from game.analysis.itinerary import LEVEL, icon_of
from game.input.intents import Choose, Signal
from game.input.orders import Orders
from game.ui.battle.hud.preview import Preview
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Entry, Heading, Note, Row
from game.ui.toolkit.widgets import percent


def journey_rows(canvas: Canvas, orders: Orders, preview: Preview) -> Iterator[Row]:
    turn = orders.rules.wording.turn
    for index, journey in enumerate(preview.journeys):
        way = journey.way
        yield Heading(
            ", ".join(way.means).capitalize() or "On the level",
            f"{way.turns} {turn}{'s' if way.turns > 1 else ''}",
            icon_of(way.means[-1] if way.means else LEVEL),
            theme.ACCENT if journey is preview.journey else theme.TEXT,
            Choose(index) if orders.pending else None,
        )
        if way.chance < 1:
            yield Entry("Chance to get there unhurt", percent(way.chance), theme.BAD)
            yield Entry("Chance of dying", percent(way.death), theme.BAD if way.death else theme.TEXT)
    act = f"Press {canvas.key_name(Signal.CONFIRM)}" if canvas.on_gamepad else "Click"
    yield Note("Confirm to take the first leg." if orders.pending else f"{act} to choose a way.")
