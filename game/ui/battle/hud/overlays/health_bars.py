"""What floats over each figure: its health, its statuses and the odds of hitting it."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, sin
from typing import NamedTuple

import pygame
from pygame import FRect

from game.content.traits import Status
from game.level.board import Board
from game.level.caching import per_board
from game.level.grid import Tile
from game.render.camera import Camera, Pixel
from game.render.playback.resting import SIDE_COLOURS
from game.render.sprites.sheets import Sheets
from game.render.sprites.sprite import Sprite, blank, size_of
from game.render.sprites.store import Store
from game.render.stage import Colour, Figure, Stage
from game.rules.abilities.statuses import turns_left
from game.rules.model.units import DOWNED, PINNED, REPORT, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Cover, Side
from game.text import tr, trn
from game.ui.battle.hud import labels, objectives
from game.ui.battle.hud.preview import Preview
from game.ui.toolkit import theme
from game.ui.toolkit.cached_panel import RecordingCanvas
from game.ui.toolkit.canvas import Canvas, Point
from game.ui.toolkit.shapes import SMOOTHING, Paint
from game.ui.toolkit.theme import GRID, Size
from game.ui.toolkit.widgets import bar, percent, tag

UNDER_THE_DOWNED = 34
"""In pixels at zoom 1. Over the body, it would meet the plate of whoever stands in front."""
SEGMENT = 4.5
BAR_HEIGHT = 5
BADGE = 18
MOST_ICONS = 4
KEPT_BYTES = 4 << 20


class _Plate(NamedTuple):
    """All that one plate shows."""

    health: int
    most: int
    side: Side
    at_stake: int
    icons: tuple[tuple[str, Colour, Paint], ...]
    """Each with its colour and its disc's."""
    watching: bool
    seen: bool
    odds: tuple[str, str] | None
    """The chance of hitting it, and the action's icon."""
    turns_to_live: int = 0
    """Of one who is downed."""


class Plates:
    def __init__(self, rules: Ruleset, sheets: Sheets) -> None:
        self._rules, self._sheets = rules, sheets
        self._pictures = Store[Sprite](KEPT_BYTES, size_of)
        self._staged: tuple[Stage | None, object] = (None, None)
        self._laid: tuple[object, list[tuple[pygame.Surface, int, int]]] = (None, [])

    def draw(self, canvas: Canvas, camera: Camera, view: View, stage: Stage, preview: Preview) -> None:
        if stage is not self._staged[0]:
            self._staged = (
                stage,
                [(each.name, each.at, each.step) for each in stage.figures if each.opacity >= 0.5],
            )
        state = (canvas.scale, camera.zoom, camera.rotation, view, preview, self._staged[1])
        left, top = camera.origin
        if state != self._laid[0]:
            laid = self._lay_out(canvas, camera, view, stage, preview)
            self._laid = state, [(picture, x - left, y - top) for picture, (x, y) in laid]
        blend = pygame.BLEND_PREMULTIPLIED
        for picture, x, y in self._laid[1]:
            canvas.surface.blit(picture, (x + left, y + top), special_flags=blend)

    def mark_selected(self, canvas: Canvas, camera: Camera, stage: Stage, time: float) -> None:
        """Hang an arrowhead over the selected unit."""
        if figure := next((each for each in stage.figures if each.ring == theme.ACCENT), None):
            (x, y), arrowhead = self._over_head(camera, figure), _arrowhead(canvas.scale)
            y -= round((BAR_HEIGHT + 5 + 2 * abs(sin(time * 3))) * canvas.scale)
            canvas.blit(arrowhead.surface, arrowhead.rect_at((x, y)))

    def _lay_out(
        self, canvas: Canvas, camera: Camera, view: View, stage: Stage, preview: Preview
    ) -> Iterator[tuple[pygame.Surface, Pixel]]:
        chosen, exposure = preview.chosen, preview.exposure
        stakes = preview.forecast.prospects if chosen and not chosen.path else {}
        # The odds of other attacks would only clutter one that is aimed at the ground, a prop or a friend.
        attacks = exposure.attacks if not chosen or chosen.path or (chosen.attack and chosen.target) else {}
        for figure in stage.figures:
            name, unit = figure.name, view.units.get(figure.name)
            if unit is None or not (unit.health or unit.downed) or figure.opacity < 0.5:
                continue
            looks = unit.active or name in exposure.wakes
            gazes, attack = preview.moving and unit.side is not view.side and looks, attacks.get(name)
            attack = chosen if chosen and chosen.attack and chosen.target == name else attack
            plate = _Plate(
                unit.health,
                unit.profile.health,
                unit.side,
                stakes[name].most if name in stakes and not stakes[name].healing else 0,
                _icons(self._rules, view, unit) if figure.step is None else (),
                gazes and name in exposure.seen_by,
                gazes and name in exposure.sees,
                (percent(attack.chance), labels.action_icon(self._rules.content, attack.action))
                if attack
                else None,
                turns_left(view, unit, DOWNED) if unit.downed else 0,
            )
            picture = self._pictures.get((canvas.scale, canvas.area.size, plate), _picture, canvas, plate)
            x, y = camera.to_screen(figure.at)
            at = (
                (x, y + round(UNDER_THE_DOWNED * camera.zoom))
                if unit.downed
                else self._over_head(camera, figure)
            )
            yield picture.surface, picture.rect_at(at).topleft

    def _over_head(self, camera: Camera, figure: Figure) -> Pixel:
        x, y = camera.to_screen(figure.at)
        return x, y - round((self._sheets.stature(figure.look) + 8) * camera.zoom)


def _picture(canvas: Canvas, plate: _Plate) -> Sprite:
    canvas = RecordingCanvas(canvas)
    rect = FRect(0, 0, min(max(plate.most * SEGMENT, 26), 60), BAR_HEIGHT).move_to(midbottom=(0, 0))
    if turns := plate.turns_to_live:
        text = trn("{count} turn", "{count} turns", turns)
        tag(canvas, text, rect.center, theme.BAD if turns == 1 else SIDE_COLOURS[plate.side], "downed")
        rect.inflate_ip(canvas.measure(text, Size.SMALL, bold=True) + 30 - rect.width, 0)
    else:
        bar(canvas, rect, plate.health, plate.most, SIDE_COLOURS[plate.side], plate.at_stake)
    for index, (icon, colour, disc) in enumerate(plate.icons):
        centre = (rect.left - BADGE / 2 - 3 - index * (BADGE + 1), rect.centery)
        canvas.box(FRect(0, 0, BADGE, BADGE).move_to(center=centre), disc, corner=BADGE / 2)
        canvas.icon(icon, centre, BADGE - 4, colour)
    _draw_gaze(canvas, (rect.right + BADGE / 2 + 3, rect.centery), plate.watching, plate.seen)
    if plate.odds:
        tag(canvas, plate.odds[0], (0, -2.5 * GRID), theme.ACCENT, plate.odds[1])
    return canvas.flattened()


def _draw_gaze(canvas: Canvas, at: Point, watching: bool, seen: bool) -> None:
    """Mark an enemy that would see the destination, and say so where sight would run only one way."""
    if watching and seen:
        canvas.box(FRect(0, 0, BADGE, BADGE).move_to(center=at), theme.PANEL, corner=BADGE / 2)
        canvas.icon("sight", at, BADGE - 4, theme.BAD)
    elif watching or seen:
        text, colour = (tr("Sees you, unseen"), theme.BAD) if watching else (tr("Cannot see you"), theme.GOOD)
        tag(canvas, text, (at[0] + 7 * GRID, at[1]), colour, "sight")


@lru_cache(maxsize=2)
def _arrowhead(scale: float) -> Sprite:
    """Anchored at its tip."""
    half, fine = ceil(12 * scale), scale * SMOOTHING
    large = blank((2 * half * SMOOTHING, 2 * half * SMOOTHING))
    large.fill((*theme.INK, 0))
    for colour, grown in ((theme.INK, 2), (theme.ACCENT, 0)):
        corners = ((0, grown), (-7 - 1.5 * grown, -9 - grown), (7 + 1.5 * grown, -9 - grown))
        pygame.draw.polygon(
            large, colour, [pygame.Vector2(each) * fine + large.get_rect().center for each in corners]
        )
    return Sprite(pygame.transform.smoothscale(large, (2 * half, 2 * half)), (half, half))


def _icons(rules: Ruleset, view: View, unit: Unit) -> tuple[tuple[str, Colour, Paint], ...]:
    """What the objective turns on comes first, in a bright disc. Then a boss's crown, cover and statuses."""
    held = [each for each in labels.worn_statuses(rules, unit) if each.id != DOWNED]
    marks = (objectives.mark_of(view, unit), *(each.icon for each in held if each.id == REPORT))
    icons = [("boss", theme.ACCENT)] if unit.profile.boss else []
    icons += [(icon, theme.TEXT) for icon in _best_cover(view.board, rules, unit.tile) if not unit.downed]
    for each in held:
        urgent = each.id == PINNED or (isinstance(each, Status) and bool(each.reacts_with))
        icons += [(each.icon, theme.ACCENT if urgent else theme.TEXT)] if each.id != REPORT else []
    bright = ((icon, theme.INK, theme.ACCENT) for icon in marks if icon)
    return (*bright, *((icon, colour, theme.PANEL) for icon, colour in icons))[:MOST_ICONS]


@per_board(128)
def _best_cover(board: Board, rules: Ruleset, tile: Tile) -> tuple[str, ...]:
    covers = set(rules.cover_around(board, tile).values())
    return tuple(f"cover_{cover}" for cover in (Cover.FULL, Cover.HALF) if cover in covers)[:1]
