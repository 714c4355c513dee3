"""The left of the screen: the side's units, and the card of the selected one."""

from collections.abc import Collection

from pygame import FRect

from game.analysis.hazards import hazards
from game.input.intents import Select, Signal
from game.level.names import unit_title
from game.render.playback.resting import SIDE_COLOURS
from game.rules.abilities.items import carried
from game.rules.model.units import REPORT, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.text import comma_list, tr, tr_name, trn
from game.ui.battle.hud import labels, objectives
from game.ui.battle.hud.forecast.statuses import timed_status_rows
from game.ui.battle.hud.panels.codex_link import LinkedHeading
from game.ui.battle.hud.panels.inventory import Inventory, item_tip, listing
from game.ui.battle.hud.panels.trait_rows import trait_rows
from game.ui.toolkit import theme
from game.ui.toolkit.cached_panel import cached_panel
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Divider, Entry, Heading, Note, Row, card_rect, draw_card
from game.ui.toolkit.theme import GRID, MARGIN, Size
from game.ui.toolkit.widgets import bar

WIDTH = 25 * GRID
HEIGHT = 6 * GRID
PITCH = HEIGHT + GRID / 2
DEAD_HEIGHT = 3.5 * GRID
WELL = (58, 72, 100)


@cached_panel
def draw_squad(
    canvas: Canvas, rules: Ruleset, view: View, selected: str | None, ready: Collection[str]
) -> list[Row]:
    """Return the tip for an item or a trait under the pointer, or for what the unit there carries."""
    bottom = canvas.area.bottom - MARGIN
    tip: list[Row] = []
    if unit := view.units.get(selected or ""):
        inventory, traits = Inventory(carried(rules, unit)), trait_rows(rules, unit)
        rows = _unit_rows(rules, view, unit)
        rows += [Divider(), *traits] if traits else []
        rows += [inventory] if inventory.items else []
        card = card_rect(canvas, rows, WIDTH, bottomleft=(MARGIN, bottom))
        canvas.hotspot(card, Select(unit.name))
        draw_card(canvas, rows, card, solid=False)
        bottom = card.top - GRID
        tip = item_tip(rules, unit.side, inventory.pointed_at) if inventory.pointed_at else []
        tip = next((row.tip(rules) for row in traits if row.pointed_at), tip)
    units = [unit for unit in view.units.values() if unit.side is view.side]
    dead = [unit for unit in view.fallen if unit.side is view.side and not unit.summoned]
    room = max(1, int((bottom - MARGIN - (DEAD_HEIGHT if dead else 0)) // PITCH))
    listed = min(len(units), room)
    if len(units) > room:
        # A force too long to list scrolls with the selection.
        room = max(1, room - 1)
        place = next((index for index, each in enumerate(units) if each.name == selected), 0)
        first = min(max(place - room // 2, 0), len(units) - room)
        more = FRect(MARGIN, MARGIN + room * PITCH, WIDTH, 3 * GRID)
        canvas.panel(more)
        canvas.hotspot(more, Signal.NEXT)
        label = trn(
            "{count} more ({key})",
            "{count} more ({key})",
            len(units) - room,
            key=canvas.key_name(Signal.NEXT),
        )
        canvas.text(label, more.center, Size.SMALL, theme.MUTED, anchor="center")
        units = units[first : first + room]
    for index, each in enumerate(units):
        rect = FRect(MARGIN, MARGIN + index * PITCH, WIDTH, HEIGHT)
        _draw_member(canvas, rules, view, each, rect, each.name == selected, each.name in ready)
        if canvas.hovered(rect) and each.name != selected and (items := carried(rules, each)):
            tip = [Heading(tr("{unit} carries", unit=each.name)), *listing(items)]
    return _draw_dead(canvas, dead, MARGIN + listed * PITCH, bottom) or tip


def _draw_dead(canvas: Canvas, dead: list[Unit], top: float, bottom: float) -> list[Row]:
    """Give each a slim row, or all of them one if there is no room. Return the tip that names those."""
    pitch = DEAD_HEIGHT + GRID / 2
    rows = [[unit] for unit in dead] if top + len(dead) * pitch <= bottom + GRID / 2 else [dead]
    tip: list[Row] = []
    for index, units in enumerate(filter(None, rows)):
        rect = FRect(MARGIN, top + index * pitch, WIDTH, DEAD_HEIGHT)
        canvas.panel(rect)
        canvas.hotspot(rect, Select(units[-1].name))
        face = FRect(0, 0, DEAD_HEIGHT - 4, DEAD_HEIGHT - 4).move_to(
            center=(rect.left + HEIGHT / 2, rect.centery)
        )
        canvas.portrait(units[-1].profile, face, dim=True)
        state = trn("{count} dead", "{count} dead", len(units)) if units[1:] else tr("Dead")
        taken = canvas.text(
            state, (rect.right - GRID, rect.centery), Size.SMALL, theme.MUTED, anchor="midright"
        )
        names, left = comma_list(tr_name(unit.name) for unit in units), rect.left + HEIGHT + GRID / 2
        canvas.text(
            names, (left, rect.centery), Size.SMALL, theme.MUTED, width=rect.right - left - taken - 2 * GRID
        )
        if units[1:] and canvas.hovered(rect):
            tip = [Heading(state), Note(names, colour=theme.TEXT)]
    return tip


def _draw_member(
    canvas: Canvas, rules: Ruleset, view: View, unit: Unit, rect: FRect, selected: bool, ready: bool
) -> None:
    fill = theme.RAISED if selected or canvas.hovered(rect) else theme.PANEL
    canvas.box(rect, fill, theme.ACCENT if selected else theme.EDGE)
    canvas.hotspot(rect, Select(unit.name))
    face = FRect(rect.left + 4, rect.top + 4, HEIGHT - GRID, HEIGHT - GRID)
    canvas.box(face, WELL if ready else theme.INK, corner=4)
    canvas.portrait(unit.profile, face, dim=not ready)

    left, right = face.right + GRID, rect.right - GRID
    if unit.downed:
        canvas.icon("downed", face.center, 24, theme.BAD)
        canvas.text(
            tr_name(unit.name), (left, rect.top + 15), Size.BODY, theme.MUTED, bold=True, width=right - left
        )
        time_left = labels.time_to_live(view, unit)
        canvas.text(time_left, (left, rect.top + 34), Size.SMALL, theme.BAD, width=right - left)
        return
    gauge = rules.gauges(view, unit)[0]
    pips = min(gauge.most * 10, 40)
    bar(canvas, FRect(right - pips, rect.top + 12, pips, 6), gauge.left, gauge.most, theme.ACCENT)
    marks = right - pips - GRID / 2
    icons = [("warning", theme.BAD)] if unit.tile in hazards(rules, view, unit) else []
    icons += [(mark, theme.ACCENT)] if (mark := objectives.mark_of(view, unit)) else []
    icons += [
        (each.icon, theme.ACCENT if each.id == REPORT else theme.MUTED)
        for each in labels.worn_statuses(rules, unit)
    ]
    for icon, tint in sorted(icons, key=lambda each: each[1] == theme.MUTED)[:2]:
        canvas.icon(icon, (marks - GRID, rect.top + 15), 14, tint)
        marks -= 2 * GRID
    colour = theme.TEXT if ready else theme.MUTED
    canvas.text(
        tr_name(unit.name), (left, rect.top + 15), Size.BODY, colour, bold=True, width=marks - left - 2
    )
    taken = canvas.text(
        str(unit.health), (right, rect.top + 34), Size.SMALL, colour, bold=True, anchor="midright"
    )
    health = FRect(left, rect.top + 31, right - left - max(taken, 2 * GRID) - 6, 7)
    bar(canvas, health, unit.health, unit.profile.health, SIDE_COLOURS[unit.side])


def _unit_rows(rules: Ruleset, view: View, unit: Unit) -> list[Row]:
    gauges = [
        Entry(each.label, tr("{left} of {most}", left=each.left, most=each.most), theme.ACCENT)
        for each in rules.gauges(view, unit)
    ]
    numbers = [Entry(name, value) for name, value in rules.statistics(unit).items()]
    return [
        LinkedHeading(unit_title(unit.profile.title)),
        *gauges,
        Divider(),
        *numbers,
        *timed_status_rows(rules, view, unit),
    ]
