"""How cover is shown: on a plate, on the tile that is pointed at, and in words on that tile's card."""

from pygame import FRect

from game.analysis.threat.shields import Shield, State, could_flank, sheltering, shield_of
from game.level.grid import Tile
from game.render.camera import Camera, Spot
from game.render.stage import Colour
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Cover
from game.text import catalogue, comma_list, tr, tr_name
from game.ui.battle.hud.overlays.markers import badge
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Note

SIDE = 26


def look_of(state: State, cover: Cover) -> tuple[str, Colour]:
    """Each state has a shape of its own, so that none is told by colour alone."""
    if state is State.FLANKED:
        return "cover_none", theme.BAD
    return (
        (f"cover_{cover}_overlooked", theme.ACCENT)
        if state is State.OVERLOOKED
        else (f"cover_{cover}", theme.GOOD)
    )


def draw_cover(
    canvas: Canvas, camera: Camera, rules: Ruleset, view: View, tile: Tile, selected: Unit | None = None
) -> list[FRect]:
    """Stand a shield on each side of a tile that has cover, and return where they are."""
    unit = sheltering(view, tile, selected)
    shield, places = shield_of(rules, view, unit) if unit else None, []
    if shield is None:
        return []
    for (dx, dy), cover in rules.cover_around(view.board, tile).items():
        spot = Spot(tile[0] + dx / 2, tile[1] + dy / 2, view.board.height(tile) + 0.55)
        places.append(FRect(0, 0, SIDE, SIDE).move_to(center=canvas.to_points(camera.to_screen(spot))))
        weakest = Cover.HALF if Cover.HALF in (cover, shield.cover) else cover
        badge(canvas, places[-1].center, *look_of(shield.state, weakest), SIDE)
    return places


class _CoverNotes:
    """Keeps the last answer, since finding who could flank takes a search for each enemy."""

    def __init__(self) -> None:
        self._last: tuple[View | None, object, list[Note]] = None, None, []

    def __call__(self, rules: Ruleset, view: View, tile: Tile, selected: Unit | None) -> list[Note]:
        unit = sheltering(view, tile, selected)
        if view is not self._last[0] or (unit, catalogue()) != self._last[1]:
            shield = shield_of(rules, view, unit) if unit else None
            self._last = (
                view,
                (unit, catalogue()),
                _notes(rules, view, unit, shield) if unit and shield else [],
            )
        return self._last[2]


cover_notes = _CoverNotes()


def _notes(rules: Ruleset, view: View, unit: Unit, shield: Shield) -> list[Note]:
    look = look_of(shield.state, shield.cover)
    if shield.flankers:
        return [Note(tr("Flanked by {enemies}", enemies=comma_list(map(tr_name, shield.flankers))), *look)]
    full = shield.cover is Cover.FULL
    text = tr("Full cover on the marked side") if full else tr("Half cover on the marked side")
    notes = [Note(text, f"cover_{shield.cover}", theme.TEXT)]
    if shield.overlookers:
        notes.append(
            Note(tr("Overlooked by {enemies}", enemies=comma_list(map(tr_name, shield.overlookers))), *look)
        )
    if unit.side is view.side and (foe := could_flank(rules, view, unit)):
        notes.append(Note(tr("{enemy} could move to flank it", enemy=tr_name(foe)), "warning", theme.ACCENT))
    return notes
