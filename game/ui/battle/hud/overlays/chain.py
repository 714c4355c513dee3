"""The chain of an order, over the board: what rolls, who is thrown, what each takes, and what is built."""

from game.level.board import TileState
from game.render.camera import Camera
from game.render.stage import Colour
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.ui.battle.hud.overlays.health_bars import damage_text
from game.ui.battle.hud.overlays.health_changes import HealthChanges
from game.ui.battle.hud.overlays.markers import badge, on_screen
from game.ui.battle.hud.overlays.paths import THICK, draw_line
from game.ui.battle.hud.overlays.spacing import Spacing
from game.ui.battle.hud.preview import Preview
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import GRID
from game.ui.toolkit.widgets import tag

MOST_BADGES = 6


def draw_chain(
    canvas: Canvas, camera: Camera, view: View, preview: Preview, changes: HealthChanges, spacing: Spacing
) -> None:
    option, foreseen, board = preview.chosen, preview.forecast, view.board
    if option is None or option.path:
        return
    thrown = foreseen.forced_paths()
    for path in foreseen.prop_paths(view):
        draw_line(canvas, camera, board, path, theme.ACCENT, THICK)
    for name, path in thrown.items():
        draw_line(canvas, camera, board, path, _colour(view, view.units.get(name)), THICK)
    badges = [
        (after.tile, icon) for now, after in preview.chain.ground_changes if (icon := _icon(now, after))
    ]
    for tile, icon in badges[:MOST_BADGES]:
        badge(canvas, on_screen(canvas, camera, board, tile, -2 * GRID), icon, theme.TEXT, 24)
    for link in preview.chain.bursts:
        if link.before.unit_at(link.prop.tile) is None:
            badge(canvas, on_screen(canvas, camera, board, link.prop.tile), "blast", theme.BAD, 26)
    # Everyone else's damage is at their health bar.
    for name, path in thrown.items():
        if (unit := view.units.get(name)) and name in changes and changes[name].thrown:
            fell, text = board.height(path[-1]) < board.height(path[-2]), damage_text(unit, changes[name])
            icon = "warning" if unit.side is view.side else "fall" if fell else None
            at = spacing.for_tag(canvas, text, on_screen(canvas, camera, board, path[-1], 2.5 * GRID))
            tag(canvas, text, at, _colour(view, unit), icon)


def _colour(view: View, unit: Unit | None) -> Colour:
    return theme.BAD if unit is None or unit.side is view.side else theme.TEXT


def _icon(now: TileState, after: TileState) -> str | None:
    if after.way != now.way:
        return after.way or "cross"
    return f"cover_{after.cover or 'none'}" if after.cover != now.cover else None
