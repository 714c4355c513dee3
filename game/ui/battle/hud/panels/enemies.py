"""The faces of the known enemies, so that one off screen is neither missed nor out of the mouse's reach."""

from pygame import FRect

from game.input.intents import Select, Signal
from game.level.grid import Tile, distance_squared
from game.render.playback.resting import SIDE_COLOURS
from game.rules.model.units import ASLEEP
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.ui.battle.hud.objectives import mark_of
from game.ui.battle.hud.panels.controls import COLUMN_WIDTH
from game.ui.battle.hud.preview import Preview
from game.ui.toolkit import theme
from game.ui.toolkit.cached_panel import cached_panel
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import GRID, Size
from game.ui.toolkit.widgets import bar, percent

ACROSS = 6
PITCH = COLUMN_WIDTH / ACROSS
HEIGHT = 7 * GRID
WELL = (92, 54, 44)


@cached_panel
def draw_foes(
    canvas: Canvas, rules: Ruleset, view: View, preview: Preview, near: Tile, right: float, top: float
) -> float:
    """Draw one row, nearest to a tile first and sleepers last, and return where it ends."""
    attacks = preview.exposure.attacks
    foes = [unit for unit in view.units.values() if unit.side is not view.side and not unit.downed]
    foes.sort(key=lambda foe: (not foe.active, distance_squared(foe.tile, near)))
    if not foes:
        return top
    shown = foes if len(foes) <= ACROSS else foes[: ACROSS - 1]
    places = min(len(foes), ACROSS)
    panel = FRect(right - places * PITCH, top, places * PITCH, HEIGHT)
    canvas.panel(panel)
    for index, foe in enumerate(shown):
        place = FRect(panel.left + index * PITCH, top, PITCH, HEIGHT)
        face = FRect(place.left + 4, top + 4, PITCH - GRID, PITCH - GRID)
        canvas.box(
            face,
            WELL if foe.active else theme.INK,
            theme.ACCENT if foe.tile == preview.tile or canvas.hovered(place) else None,
            corner=4,
        )
        canvas.portrait(foe.profile, face, dim=not foe.active)
        if not foe.active:
            canvas.icon(rules.content.statuses[ASLEEP].icon, face.move(8, -8).bottomleft, 16)
        if icon := mark_of(view, foe) or ("boss" if foe.profile.boss else None):
            corner = face.move(-3, 3).topright
            canvas.box(FRect(0, 0, 16, 16).move_to(center=corner), theme.ACCENT, corner=8)
            canvas.icon(icon, corner, 12, theme.INK)
        if attack := attacks.get(foe.name):
            canvas.text(
                percent(attack.chance),
                (place.centerx, top + 46),
                Size.TINY,
                theme.ACCENT,
                bold=True,
                anchor="center",
            )
        else:
            bar(
                canvas,
                FRect(face.left + 1, top + 43, face.width - 2, 4),
                foe.health,
                foe.profile.health,
                SIDE_COLOURS[foe.side],
            )
        canvas.hotspot(place, Select(foe.name))
    if len(shown) < len(foes):
        more = FRect(right - PITCH, top, PITCH, HEIGHT)
        canvas.text(
            f"+{len(foes) - len(shown)}", more.center, Size.SMALL, theme.MUTED, bold=True, anchor="center"
        )
        canvas.hotspot(more, Signal.NEXT_ENEMY)
    return panel.bottom + GRID
