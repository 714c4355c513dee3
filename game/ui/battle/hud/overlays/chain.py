"""The chain of an order, over the board: what rolls, who is thrown, what each takes, and what is built."""

from game.level.board import TileState
from game.render.camera import Camera
from game.render.stage import Colour
from game.rules.forecast import Prospect
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.text import tr
from game.ui.battle.hud import labels
from game.ui.battle.hud.overlays.markers import badge
from game.ui.battle.hud.overlays.paths import THICK, draw_line, on_screen
from game.ui.battle.hud.preview import Preview
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import GRID
from game.ui.toolkit.widgets import tag

MOST_BADGES = 6
CERTAIN = 1 - 1e-9


def draw_chain(canvas: Canvas, camera: Camera, view: View, preview: Preview) -> None:
    option, foreseen, board = preview.chosen, preview.forecast, view.board
    if option is None or option.path:
        return
    thrown = foreseen.forced_paths()
    for path in foreseen.prop_paths(view):
        draw_line(canvas, camera, board, path, theme.ACCENT, THICK)
    for name, path in thrown.items():
        draw_line(canvas, camera, board, path, _colour(view, view.units.get(name)), THICK)
    changes = [
        (after.tile, icon) for now, after in preview.chain.ground_changes if (icon := _icon(now, after))
    ]
    for tile, icon in changes[:MOST_BADGES]:
        badge(canvas, on_screen(canvas, camera, board, tile, -2 * GRID), icon, theme.TEXT, 24)
    for link in preview.chain.bursts:
        if link.before.unit_at(link.prop.tile) is None:
            badge(canvas, on_screen(canvas, camera, board, link.prop.tile), "blast", theme.BAD, 26)
    for name, prospect in foreseen.prospects.items():
        unit, path = view.units.get(name), thrown.get(name, [])
        # A plain attack's damage is on its target's health bar already.
        if unit and prospect.most and not prospect.healing and (path or name != option.target):
            fell = path and board.height(path[-1]) < board.height(path[-2])
            icon = "warning" if unit.side is view.side else "fall" if fell else None
            at = on_screen(canvas, camera, board, path[-1] if path else unit.tile, 2.5 * GRID)
            tag(canvas, _toll(unit, prospect), at, _colour(view, unit), icon)


def _colour(view: View, unit: Unit | None) -> Colour:
    return theme.BAD if unit is None or unit.side is view.side else theme.TEXT


def _toll(unit: Unit, prospect: Prospect) -> str:
    if prospect.death < CERTAIN:
        return "\N{MINUS SIGN}" + labels.span(prospect.least, prospect.most)
    return tr("Downed") if unit.can_be_downed else tr("Killed")


def _icon(now: TileState, after: TileState) -> str | None:
    if after.way != now.way:
        return after.way or "cross"
    return f"cover_{after.cover or 'none'}" if after.cover != now.cover else None
