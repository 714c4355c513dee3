"""Six-sided dice as they fall, with what was needed and why."""

from dataclasses import dataclass
from math import sin

import pygame
from pygame import FRect

from game.content.library import Content
from game.rules.model.chance import Purpose
from game.rules.model.events import Checked, Rolled
from game.text import comma_list, tr, tr_noop
from game.ui.battle.hud.labels import action_name, modifier_name
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import GRID, Size
from game.ui.toolkit.widgets import signed

TUMBLE_SECONDS = 0.35
DIE = 5 * GRID
HEIGHT = DIE + 2 * GRID
MOST_DICE = 6
ROLL_TITLES = {
    Purpose.DAMAGE: tr_noop("Roll for damage to {unit}"),
    Purpose.HEALING: tr_noop("Roll for healing to {unit}"),
    Purpose.POWER: tr_noop("Roll for Power"),
    Purpose.GOLD: tr_noop("Roll for the gold that {unit} finds"),
}
IVORY = (246, 240, 224)
PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


@dataclass(frozen=True)
class Throw:
    faces: tuple[int, ...]
    title: str
    reasons: str
    result: str
    passed: bool = True


def throw_of(content: Content, event: Checked | Rolled) -> Throw:
    if isinstance(event, Checked):
        check, who = event.check, {"unit": event.unit, "needs": event.check.needs}
        if check.ability:
            title = tr("{ability}: {unit} needs {needs}+", ability=action_name(content, check.ability), **who)
        else:
            title = tr("{unit} needs {needs}+ to hit", **who)
        reasons = [
            tr("{label} {value}", label=modifier_name(content, name), value=signed(by))
            for name, by in check.modifiers.items()
            if by
        ]
        why = comma_list([tr("Difficulty {number}", number=check.difficulty), *reasons])
        return Throw(
            (event.face,), title, why, tr("Success") if event.passed else tr("Failure"), event.passed
        )
    bonus = event.total - sum(event.faces)
    why = f"{len(event.faces)}d{event.sides}{f' {signed(bonus)}' if bonus else ''}"
    return Throw(
        event.faces[:MOST_DICE], tr(ROLL_TITLES[event.purpose], unit=event.unit), why, str(event.total)
    )


def draw_throw(canvas: Canvas, throw: Throw, top: float, age: float) -> None:
    dice_width = len(throw.faces) * (DIE + GRID)
    rect = FRect(0, 0, dice_width + 44 * GRID, HEIGHT).move_to(midtop=(canvas.area.centerx, top))
    canvas.panel(rect, solid=False)
    falling = 0.0 if canvas.reduced_motion else max(0.0, 1 - age / TUMBLE_SECONDS)
    for index, face in enumerate(throw.faces):
        die = FRect(rect.left + GRID + index * (DIE + GRID), rect.top + GRID, DIE, DIE)
        bounce = abs(sin(falling * 7 + index * falling)) * falling * 2 * GRID
        # The faces that flash by are fixed, so that a frame depends on time alone.
        _draw_die(
            canvas, die.move(0, -bounce), (face + int(falling * 5) * 5 - 1) % 6 + 1 if falling else face
        )
    left, room = rect.left + dice_width + GRID * 1.5, 32 * GRID
    canvas.text(throw.title, (left, rect.top + 19), bold=True, width=room)
    canvas.text(throw.reasons, (left, rect.top + 38), Size.SMALL, theme.MUTED, width=room)
    if not falling:
        colour = theme.GOOD if throw.passed else theme.BAD
        canvas.text(
            throw.result,
            (rect.right - 2 * GRID, rect.centery),
            Size.HEADING,
            colour,
            bold=True,
            anchor="midright",
        )


def _draw_die(canvas: Canvas, rect: FRect, face: int) -> None:
    canvas.box(rect, IVORY, (150, 138, 112), corner=GRID)
    pixels = canvas.to_pixels(rect)
    for x, y in PIPS[face]:
        centre = (pixels.centerx + x * pixels.width // 4, pixels.centery + y * pixels.width // 4)
        pygame.draw.aacircle(canvas.surface, theme.INK, centre, max(pixels.width / 11, 1))
