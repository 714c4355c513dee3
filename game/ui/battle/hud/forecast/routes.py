"""The rows of a forecast that compare the ways to far or high ground."""

from collections.abc import Iterator

from game.analysis.itinerary import FREE_CLIMB, LEAP, LEVEL, STAIRS
from game.analysis.march import may_march
from game.content.library import Content
from game.input.intents import Choose, Signal
from game.input.orders import Orders
from game.level.names import way_name
from game.terms import Way
from game.text import comma_list, sentences, tr
from game.ui.battle.hud.forecast.outcomes import risk_row
from game.ui.battle.hud.preview import Preview
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Divider, Entry, Heading, Note, Row
from game.ui.toolkit.widgets import percent


def journey_rows(orders: Orders, preview: Preview) -> Iterator[Row]:
    turn = orders.rules.wording.turn
    if preview.marches and orders.unit:
        yield Note(tr("Or {unit} goes alone:", unit=orders.unit.name))
    for index, journey in enumerate(preview.journeys, len(preview.marches)):
        way = journey.way
        yield Heading(
            comma_list(_name(orders.rules.content, means) for means in way.means) or tr("On the level"),
            turn.counted(way.turns),
            means_icon(orders.rules.content, way.means[-1] if way.means else LEVEL),
            theme.ACCENT if journey is preview.journey else theme.TEXT,
            Choose(index) if orders.pending else None,
        )
        if way.chance < 1 and orders.unit:
            yield Entry(tr("Chance to get there unhurt"), percent(way.chance), theme.BAD)
            yield risk_row(orders.unit, way.death)


def choosing_rows(canvas: Canvas, orders: Orders, preview: Preview) -> Iterator[Row]:
    if orders.pending and preview.journey and may_march(orders.view):
        yield Note(tr("Confirm to go the whole way. The others wait."))
    elif orders.pending:
        yield from [Note(tr("Confirm to take the first leg."))] if preview.journey else []
    elif orders.offer and preview.tile and orders.offer.at_once(preview.tile):
        yield from _going_rows(canvas, len(preview.marches) + len(preview.journeys) > 1)
    elif canvas.on_gamepad:
        yield Note(tr("Press {key} to choose a way.", key=canvas.key_name(Signal.CONFIRM)))
    else:
        yield Note(tr("Click to choose a way."))


def _going_rows(canvas: Canvas, other_ways: bool) -> Iterator[Row]:
    confirm, other = canvas.key_name(Signal.CONFIRM), canvas.key_name(Signal.WAYPOINT)
    if canvas.on_gamepad:
        go, choose = tr("Press {key} to go.", key=confirm), tr("{key} chooses another way.", key=other)
    else:
        go, choose = tr("Click to go."), tr("Shift+click or {key} chooses another way.", key=other)
    yield Divider()
    yield Note(sentences(go, choose if other_ways else ""), colour=theme.TEXT)


def _name(content: Content, means: str) -> str:
    if means in (FREE_CLIMB, LEAP):
        return tr("Leap") if means == LEAP else tr("Free climb")
    if means == STAIRS or means in tuple(Way):
        return way_name(Way.RAMP, stairs=True) if means == STAIRS else way_name(Way(means))
    return tr(content.abilities[means].title)


def means_icon(content: Content, means: str) -> str:
    if means in (FREE_CLIMB, LEAP):
        return "jump" if means == LEAP else "climb"
    return means if means in (LEVEL, STAIRS, *Way) else content.abilities[means].icon
