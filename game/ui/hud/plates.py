"""What floats over each figure: its health, its statuses and the odds of hitting it."""

from functools import lru_cache
from math import sin

import pygame
from pygame import FRect

from game.level.board import Board
from game.level.grid import Tile
from game.level.terms import Cover
from game.reading.outlook import Outlook
from game.render.camera import Camera
from game.render.playback.still import SIDE_COLOURS
from game.render.sheets import Sheets
from game.render.stage import Figure, Stage
from game.rules.actions import ATTACKS
from game.rules.forecast import prospects
from game.rules.ruleset import Ruleset
from game.rules.units import Unit
from game.rules.view import View
from game.ui import theme
from game.ui.canvas import Canvas, Point
from game.ui.hud import labels
from game.ui.hud.preview import Preview
from game.ui.theme import GRID
from game.ui.widgets import bar, percent, tag

# Pixels at zoom 1. A spear's tip may rise past the plate, which stays near the head.
HIGHEST_PLATE = 122
SEGMENT = 4.5
BADGE = 18


def draw_plates(
    canvas: Canvas, camera: Camera, sheets: Sheets, rules: Ruleset, view: View, stage: Stage, preview: Preview
) -> None:
    chosen = preview.chosen
    stakes = prospects(view, chosen) if chosen and chosen.action in ATTACKS else {}
    near_the_window = canvas.area.inflate(16 * GRID, 16 * GRID)
    for figure in stage.figures:
        unit = view.units.get(figure.name)
        if unit is None or not unit.health or figure.opacity < 0.5:
            continue
        x, y = _over_head(canvas, camera, sheets, figure)
        if not near_the_window.collidepoint(x, y):
            continue
        rect = FRect(0, 0, min(max(unit.profile.health * SEGMENT, 26), 60), 5).move_to(midbottom=(x, y))
        at_stake = (
            stakes[unit.name].most if chosen and unit.name == chosen.target and unit.name in stakes else 0
        )
        bar(canvas, rect, unit.health, unit.profile.health, SIDE_COLOURS[unit.side], at_stake)
        for index, icon in enumerate(_icons(rules, view, unit) if figure.step is None else ()):
            centre = (rect.left - BADGE / 2 - 3 - index * (BADGE + 1), rect.centery)
            canvas.box(FRect(0, 0, BADGE, BADGE).move_to(center=centre), theme.PANEL, corner=BADGE / 2)
            canvas.icon(
                icon, centre, BADGE - 5, theme.ACCENT if icon in ("pinned", "overwatch") else theme.TEXT
            )
        if preview.moving and unit.side is not view.side:
            _draw_gaze(canvas, (rect.right + BADGE / 2 + 3, rect.centery), unit.name, preview.outlook)
        if figure.ring == theme.ACCENT:
            _draw_pointer(canvas, x, rect.top - 5 - 2 * abs(sin(stage.time * 3)))
        if attack := preview.outlook.attacks.get(unit.name):
            tag(canvas, percent(attack.chance), (x, y - 2.5 * GRID), theme.ACCENT, attack.action)


def _draw_gaze(canvas: Canvas, at: Point, name: str, outlook: Outlook) -> None:
    """Mark an enemy that would see the destination, and say so where sight would run only one way."""
    watching, seen = name in outlook.seen_by, name in outlook.sees
    if watching and seen:
        canvas.box(FRect(0, 0, BADGE, BADGE).move_to(center=at), theme.PANEL, corner=BADGE / 2)
        canvas.icon("sight", at, BADGE - 4, theme.BAD)
    elif watching or seen:
        text, colour = ("Sees you, unseen", theme.BAD) if watching else ("Cannot see you", theme.GOOD)
        tag(canvas, text, (at[0] + 7 * GRID, at[1]), colour, "sight")


def _draw_pointer(canvas: Canvas, x: float, y: float) -> None:
    """Hang an arrowhead over the selected unit."""
    for colour, grown in ((theme.INK, 2), (theme.ACCENT, 0)):
        corners = ((x, y + grown), (x - 7 - 1.5 * grown, y - 9 - grown), (x + 7 + 1.5 * grown, y - 9 - grown))
        pixels = [(across * canvas.scale, down * canvas.scale) for across, down in corners]
        pygame.draw.polygon(canvas.surface, colour, pixels)
        pygame.draw.aalines(canvas.surface, colour, True, pixels)


def _over_head(canvas: Canvas, camera: Camera, sheets: Sheets, figure: Figure) -> tuple[float, float]:
    tall = sheets.frame(f"figures/{figure.look}", "idle/0/0").anchor[1]
    x, y = camera.to_screen(figure.at)
    return canvas.to_points((x, y - round((min(tall, HIGHEST_PLATE) + 8) * camera.zoom)))


def _icons(rules: Ruleset, view: View, unit: Unit) -> list[str]:
    statuses = (icon for status, (icon, _) in labels.STATUSES.items() if status in unit.statuses)
    return [*_best_cover(rules, view.board, unit.tile), *(statuses if unit.statuses else ())]


@lru_cache(maxsize=128)
def _best_cover(rules: Ruleset, board: Board, tile: Tile) -> tuple[str, ...]:
    covers = set(rules.cover_around(board, tile).values())
    return tuple(f"cover_{cover}" for cover in (Cover.FULL, Cover.HALF) if cover in covers)[:1]
