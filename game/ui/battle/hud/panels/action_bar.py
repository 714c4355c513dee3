"""The action bar: one page of the selected unit's buttons."""

from collections.abc import Sequence

from pygame import FRect

from game.input.action_bar import ITEMS, BarEntry, power_left
from game.input.intents import Signal, Slot
from game.input.orders import Orders
from game.render.stage import Colour
from game.rules.model.units import Meter, Unit
from game.rules.ruleset import ActionButton
from game.text import sentences, tr
from game.ui.battle.hud.panels.codex_link import LinkedHeading
from game.ui.battle.hud.panels.controls import HELD_WIDTH, chord, draw_held
from game.ui.toolkit import theme
from game.ui.toolkit.cached_panel import cached_panel
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Note, Row
from game.ui.toolkit.theme import GRID, MARGIN, Size
from game.ui.toolkit.widgets import keycap

ACTION_SIZE = (9 * GRID, 8 * GRID)
BACK_WIDTH = 6 * GRID


def draw_action_bar(canvas: Canvas, orders: Orders, room: FRect) -> list[Row]:
    """Draw the selected unit's buttons, and return the tip for the one under the pointer."""
    bar, unit = orders.bar, orders.unit
    if bar is None or unit is None:
        return []
    armed = orders.aiming or (orders.pending.action if orders.pending and not orders.plans else None)
    entry = _draw_entries(canvas, bar.entries, unit, armed, bar.opener is not None, room)
    # A tip moves the forecast, whose Confirm would then jump away as the pointer set out for it.
    return _tip(entry) if entry and entry.button.action != armed else []


def page_caption(orders: Orders) -> list[Row]:
    """Say what the page on show holds. It stands in for the tips, which only a mouse can ask for."""
    bar, unit = orders.bar, orders.unit
    if bar is None or unit is None or bar.opener is None:
        return []
    opener = bar.opener
    if any(entry.cost for entry in bar.entries):
        power, reserve = unit.left(Meter.POWER), unit.left(Meter.RESERVE)
        text = tr("Power: {power} for this round, and {reserve} in reserve.", power=power, reserve=reserve)
        return [Note(text, "power", theme.OTHER_WAYS, Size.BODY)]
    if bar.item:
        return [Note(tr("{title}. {blurb}", title=opener.label, blurb=opener.hint), opener.icon, theme.TEXT)]
    if opener.action == ITEMS:
        text = tr("Choose an item to read about it, use it or hand it over.")
        return [Note(text, opener.icon, theme.TEXT, Size.BODY)]
    return []


@cached_panel
def _draw_entries(
    canvas: Canvas, entries: Sequence[BarEntry], unit: Unit, armed: str | None, inner: bool, room: FRect
) -> BarEntry | None:
    """Return the entry under the pointer."""
    width, height = ACTION_SIZE
    pitch, lasting = width + GRID / 2, sum(not entry.temporary for entry in entries)
    held = chord(canvas, Slot(0), Slot(0))[0] if entries else ""
    gap = GRID if lasting < len(entries) else 0
    whole = len(entries) * pitch - GRID / 2 + gap
    lead = (HELD_WIDTH if held else 0) + (BACK_WIDTH + GRID if inner else 0)
    share = min(max(room.width, width) / max(whole + lead, 1), 1)
    canvas = canvas.shrunk(share)
    # Only those that last are centred, so that they stay under the pointer as the others come and go.
    left = min(canvas.area.centerx - (lasting * pitch - GRID / 2) / 2, room.right / share - whole)
    left, top = max(left, room.left / share + lead), canvas.area.bottom - MARGIN - height
    draw_held(canvas, held, (left, top + 12))
    if inner:
        _draw_back(canvas, FRect(left - lead, top, BACK_WIDTH, height))
    pointed_at = None
    for index, entry in enumerate(entries):
        rect = FRect(left + index * pitch + gap * entry.temporary, top, width, height)
        _draw_entry(canvas, entry, Slot(index), rect, entry.button.action == armed)
        _draw_badges(canvas, entry, unit, rect)
        pointed_at = entry if canvas.hovered(rect) else pointed_at
    return pointed_at


def _draw_entry(canvas: Canvas, entry: BarEntry, slot: Slot, rect: FRect, armed: bool) -> None:
    edge = (*theme.GOOD, 150) if entry.temporary else theme.EDGE
    usable = entry.usable or entry.after_a_walk
    lit = armed or (canvas.hovered(rect) and usable)
    canvas.box(rect, theme.RAISED if usable else theme.PANEL, theme.ACCENT if lit else edge)
    canvas.hotspot(rect, slot)
    _draw_face(canvas, entry.button, rect, theme.ACCENT if armed else theme.TEXT if usable else theme.FAINT)
    held, pressed = chord(canvas, slot, Slot(0))
    colour = (theme.ACCENT if held else theme.MUTED) if usable else theme.FAINT
    keycap(canvas, pressed, (rect.left + 4, rect.top + 4), "topleft", colour, widest=rect.width - GRID)


def _draw_badges(canvas: Canvas, entry: BarEntry, unit: Unit, rect: FRect) -> None:
    right, y = rect.right - 4, rect.top + 11
    if entry.cost:
        colour = _cost_colour(entry.cost, unit)
        taken = canvas.text(str(entry.cost), (right, y), Size.SMALL, colour, bold=True, anchor="midright")
        canvas.icon("power", (right - taken - 5, y), 10, colour)
        y += 16
    if entry.after_a_walk:
        canvas.icon("move", (right - 6, y + 1), 13, theme.MOVE_RANGE)
        y += 16
    if badge := entry.button.badge:
        size = Size.TINY if entry.cost else Size.SMALL
        canvas.text(badge, (right, y), size, theme.ACCENT, bold=True, anchor="midright")


def _cost_colour(cost: int, unit: Unit) -> Colour:
    """Show whether the round's Power pays for it, or it takes the reserve, or even that falls short."""
    if cost <= unit.left(Meter.POWER):
        return theme.OTHER_WAYS
    return theme.ACCENT if cost <= power_left(unit) else theme.BAD


def _draw_back(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.PANEL, theme.ACCENT if canvas.hovered(rect) else theme.EDGE)
    canvas.hotspot(rect, Signal.CANCEL)
    keycap(
        canvas,
        canvas.key_name(Signal.CANCEL),
        (rect.left + 4, rect.top + 4),
        "topleft",
        widest=rect.width - GRID,
    )
    canvas.icon("undo", (rect.centerx, rect.top + 32), 16, theme.MUTED)
    at = (rect.centerx, rect.bottom - 13)
    canvas.text(tr("Back"), at, Size.SMALL, theme.MUTED, bold=True, anchor="center", width=rect.width - 4)


def _tip(entry: BarEntry) -> list[Row]:
    button = entry.button
    tip: list[Row] = [LinkedHeading(button.label, icon=button.icon)]
    tip += [Note(button.hint, colour=theme.TEXT)] if button.hint else []
    # The cost comes last, so the facts must never be cut short.
    facts = sentences(*button.facts)
    tip += (
        [Note(facts, colour=theme.MUTED if button.hint else theme.TEXT, most_lines=len(facts))]
        if facts
        else []
    )
    if entry.usable or not button.refusal:
        return tip
    if entry.after_a_walk:
        return [*tip, Note(tr("Click to move into reach and use it."), "move", theme.MOVE_RANGE)]
    return [*tip, Note(button.refusal, "warning", theme.BAD)]


def _draw_face(canvas: Canvas, ability: ActionButton, rect: FRect, colour: Colour) -> None:
    """A label that would have to be cut takes two lines, under a smaller icon."""
    room = rect.width - 4
    lines: Sequence[str] = [ability.label]
    if canvas.measure(ability.label, Size.TINY, bold=True) > room + GRID / 2 and " " in ability.label:
        lines = canvas.wrap(ability.label, room, Size.TINY, most_lines=2)
    more = len(lines) - 1
    canvas.icon(ability.icon, (rect.centerx, rect.top + 25 - 5 * more), 28 - 5 * more, colour)
    for index, line in enumerate(lines):
        at = (rect.centerx, rect.bottom - 13 - 10 * more + 13 * index)
        canvas.text(
            line, at, Size.TINY if more else Size.SMALL, colour, bold=True, anchor="center", width=room
        )
