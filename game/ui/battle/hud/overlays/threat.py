"""The threat map, and the reach of the one enemy that is pointed at."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from pygame import FRect

from game.analysis.threat.threat_map import ThreatMap
from game.input.orders import Orders
from game.level.grid import Tile
from game.render.stage import Colour, Region
from game.text import tr, tr_name, trn
from game.ui.battle.hud import labels
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import LINE, Divider, Entry, Heading, Note, Row
from game.ui.toolkit.theme import GRID, Size
from game.ui.toolkit.widgets import percent

# One hue that deepens, since to many eyes red and orange are the colour of grass. The fills are thin, so
# that the ground shows through, and each shape has its own outline.
SHADES = (((255, 244, 255), 12), ((240, 190, 255), 40), ((200, 96, 250), 56), ((128, 24, 205), 80))
LIKELY = 0.5
REACH = SHADES[2][0], 64
MOST_NAMED = 4


@dataclass(frozen=True)
class LegendLine:
    """One line of the legend."""

    text: str
    colour: Colour

    def height(self, canvas: Canvas, width: float) -> float:
        return LINE

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(FRect(rect.left + 2, rect.centery - 6, 12, 12), self.colour, corner=2)
        canvas.text(self.text, (rect.left + 3 * GRID, rect.centery), Size.SMALL, width=rect.width - 3 * GRID)


class ThreatOverlay:
    def __init__(self) -> None:
        self.shown = False
        self.regions: tuple[Region, ...] = ()
        self.falls: frozenset[Tile] = frozenset()
        """The tiles to mark, from which the selected unit could be pushed off."""
        self.focused: str | None = None
        """The enemy whose reach is shown."""
        self._orders: Orders | None = None
        self._map: tuple[object, ThreatMap] | None = None
        self._shaded: object = None

    def update(self, orders: Orders, lingering: bool) -> None:
        """An enemy's own reach replaces the map. With the map off, it waits for the cursor to rest."""
        foe = orders.view.unit_at(orders.cursor) if orders.cursor and not orders.shortlist else None
        focused = foe and foe.side is not orders.view.side and not foe.downed and (lingering or self.shown)
        name = self.focused = foe.name if foe and focused else None
        if (orders.offer, name, self.shown) == self._shaded:
            return
        self._orders, self._shaded = orders, (orders.offer, name, self.shown)
        self.regions, self.falls = (), frozenset()
        if orders.unit is None or not (name or self.shown):
            return
        if self._map is None or self._map[0] is not orders.offer:
            self._map = orders.offer, ThreatMap(orders.rules, orders.view, orders.unit)
        threats = self._map[1]
        if name:
            regions = [Region(_tiles(threats.of(name).chance > 0), *REACH)]
            falls = threats.of(name).falls
        else:
            grades = _grades(threats)
            regions = [Region(_tiles(grades == grade), *shade) for grade, shade in enumerate(SHADES, 1)]
            falls = threats.falls
        self.regions = tuple(region for region in regions if region.tiles)
        # Only where the unit could stop in this turn, or every cliff would be lined with marks.
        near = {orders.unit.tile, *(each.tile for each in orders.options if each.mover == orders.unit.name)}
        self.falls = _tiles(falls) & near if self.shown else frozenset()

    def rows(self, tile: Tile | None) -> list[Row]:
        """Return what could happen on a tile, or without one the key to the shades."""
        if not (self.shown and self._map and self._orders and self._orders.unit):
            return []
        threats, view = self._map[1], self._orders.view
        if tile is not None:
            return list(_answer(self._orders, threats, tile))
        rows: list[Row] = [
            Heading(tr("Danger next turn"), icon="threat"),
            *(LegendLine(name, colour) for name, (colour, _) in zip(_names(threats), SHADES, strict=True)),
            Note(tr("Could be pushed off"), "fall", theme.TEXT),
        ]
        asleep = not all(foe.active for foe in view.foes_of(threats.unit))
        return [*rows, Note(tr("Sleepers count only where you would wake them."))] if asleep else rows


def _answer(orders: Orders, threats: ThreatMap, tile: Tile) -> Iterator[Row]:
    at, unit, content = tile[::-1], threats.unit, orders.rules.content
    if not (grade := _grades(threats)[at]):
        yield Heading(tr("No known danger"), icon="threat", colour=theme.GOOD)
        return
    icon, chance = (
        ("skull", threats.downed[at]) if threats.most[at] >= unit.health else ("threat", threats.chance[at])
    )
    yield Heading(
        _names(threats)[grade - 1], percent(chance) if chance else "", icon, figure_colour=theme.BAD
    )
    yield Note(tr("Up to {damage} damage, of {health} health.", damage=threats.most[at], health=unit.health))
    if pushers := [name for name, threat in threats.threats.items() if threat.falls[at]]:
        yield Note(tr("{enemy} could push you off.", enemy=tr_name(pushers[0])), "fall", theme.BAD)
    yield Divider()
    for danger in threats.hazards.get(tile, ()):
        yield Entry(labels.danger_name(content, danger), _damage(*danger.damage, 1))
    blows = list(threats.odds_at(tile).items())
    named = blows if len(blows) <= MOST_NAMED + 1 else blows[:MOST_NAMED]
    for name, blow in named:
        who = tr("{unit}: {action}", unit=name, action=labels.action_name(content, blow.action))
        yield Entry(who, _damage(blow.least, blow.most, blow.chance))
    if more := len(blows) - len(named):
        yield Note(trn("And {count} more enemy.", "And {count} more enemies.", more))


def _grades(threats: ThreatMap) -> NDArray[np.intp]:
    """Number each tile by its shade, from 1, or with 0 for none."""
    mortal = threats.most >= threats.unit.health
    return np.where(
        mortal, 3 + (threats.downed >= LIKELY), (threats.most > 0) * (1 + (threats.chance >= LIKELY))
    )


def _names(threats: ThreatMap) -> tuple[str, ...]:
    hit = tr("Could be hit"), tr("Likely hit")
    if threats.unit.can_be_downed:
        return *hit, tr("Could be downed"), tr("Likely downed")
    return *hit, tr("Could be killed"), tr("Likely killed")


def _damage(least: int, most: int, chance: float) -> str:
    return tr("{damage} at {chance}", damage=labels.span(least, most), chance=percent(chance))


def _tiles(mask: NDArray[np.bool_]) -> frozenset[Tile]:
    return frozenset((x, y) for y, x in np.argwhere(mask).tolist())
