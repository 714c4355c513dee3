"""What floats over each figure: its health, its cover and statuses, and the odds of hitting it.

Bars are placed first, then what the order in hand is about, and icons last. In a crowd an icon that finds no
room beside its own bar is left out, until its unit is pointed at.
"""

from collections.abc import Iterator
from math import sin
from typing import NamedTuple

import pygame
from pygame import FRect

from game.analysis.threat.shields import State, shield_of
from game.content.traits import Status
from game.render.camera import Camera, Pixel
from game.render.playback.resting import SIDE_COLOURS
from game.render.sprites.sheets import Sheets
from game.render.sprites.sprite import Sprite, size_of
from game.render.sprites.store import Store
from game.render.stage import Figure, Stage
from game.rules.abilities.statuses import turns_left
from game.rules.model.units import DOWNED, PINNED, REPORT, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.text import catalogue, tr, tr_name, trn
from game.ui.battle.hud import labels, objectives
from game.ui.battle.hud.overlays.health_changes import HealthChange, HealthChanges
from game.ui.battle.hud.overlays.plate_parts import (
    BAR_HEIGHT,
    HEALING,
    Amount,
    Bar,
    Icon,
    Part,
    Tag,
    arrowhead,
    picture,
)
from game.ui.battle.hud.overlays.shields import look_of
from game.ui.battle.hud.overlays.spacing import Spacing
from game.ui.battle.hud.preview import Preview
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Point
from game.ui.toolkit.widgets import percent

UNDER_THE_DOWNED = 34
"""In pixels at zoom 1. Over the body, it would meet the plate of whoever stands in front."""
MOST_ICONS = 4
KEPT_BYTES = 4 << 20
GAP = 1
BAR_NUDGES = tuple((0, -up) for up in (0, 2, -2, 4, -4, 6, -6, 8, 10, 12, 14, 16, 20, 24))
LIFTS = (0, -3, 3, -6, 6)
"""How far a part may slide along the side of its bar."""


class Plate(NamedTuple):
    unit: str
    at: Point
    bar: Part
    above: list[Part]
    beside: list[Part]
    icons: list[Icon]
    """The most urgent first."""
    in_full: bool
    """Whether nothing of it may be left out."""


class Placed(NamedTuple):
    unit: str
    part: Part
    rect: FRect
    """In points, from the camera's origin."""


class Plates:
    def __init__(self, rules: Ruleset, sheets: Sheets) -> None:
        self._rules, self._sheets = rules, sheets
        self._pictures = Store[Sprite](KEPT_BYTES, size_of)
        self._staged: tuple[Stage | None, object] = (None, None)
        self._laid: tuple[object, list[tuple[pygame.Surface, int, int]]] = (None, [])
        self._icons: tuple[View | None, dict[str, list[Icon]]] = (None, {})
        self.placed: list[Placed] = []

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        view: View,
        stage: Stage,
        preview: Preview,
        changes: HealthChanges,
    ) -> list[FRect]:
        """Return the places that the plates take."""
        if stage is not self._staged[0]:
            shown = [
                (each.name, each.at, each.step, each.ring) for each in stage.figures if each.opacity >= 0.5
            ]
            self._staged = stage, shown
        display = canvas.scale, camera.zoom, camera.rotation, catalogue()
        state = (display, view, preview, changes, self._staged[1])
        if state != self._laid[0]:
            self.placed = self._lay_out(
                canvas, list(self._plates(canvas, camera, view, stage, preview, changes))
            )
            corners = ((each.part, canvas.to_pixels(each.rect).topleft) for each in self.placed)
            self._laid = state, [(self._picture(canvas, part).surface, x, y) for part, (x, y) in corners]
        left, top = camera.origin
        for surface, x, y in self._laid[1]:
            canvas.surface.blit(surface, (x + left, y + top), special_flags=pygame.BLEND_PREMULTIPLIED)
        origin = canvas.to_points(camera.origin)
        return [each.rect.move(origin) for each in self.placed]

    def mark_selected(self, canvas: Canvas, camera: Camera, stage: Stage, time: float) -> None:
        """Hang an arrowhead over the selected unit's bar."""
        name = next((each.name for each in stage.figures if each.ring == theme.ACCENT), None)
        if rect := next((each.rect for each in self.placed if each.unit == name), None):
            x, y = canvas.to_pixels(rect).move(camera.origin).midtop
            y -= round((4 + 2 * abs(sin(time * 3))) * canvas.scale)
            canvas.blit(arrowhead(canvas.scale).surface, arrowhead(canvas.scale).rect_at((x, y)))

    def _picture(self, canvas: Canvas, part: Part) -> Sprite:
        return self._pictures.get((canvas.scale, type(part).__name__, part), picture, canvas, part)

    def _lay_out(self, canvas: Canvas, plates: list[Plate]) -> list[Placed]:
        spacing, placed = Spacing(), list[Placed]()

        def box(part: Part) -> FRect:
            return FRect((0, 0), canvas.to_points(self._picture(canvas, part).surface.size))

        # Those in front keep their places, and those behind give way upward.
        plates.sort(key=lambda plate: -plate.at[1])
        bars = {
            each.unit: spacing.force(box(each.bar).move_to(center=each.at), BAR_NUDGES) for each in plates
        }
        placed += [Placed(each.unit, each.bar, bars[each.unit]) for each in plates]
        rows = {name: rect.copy() for name, rect in bars.items()}

        def add(plate: Plate, part: Part, sides: str, needed: bool) -> None:
            """Try a part on some sides of what its plate holds so far: left, right, top or bottom."""
            row, size, own = rows[plate.unit], box(part), bars[plate.unit]
            places = {
                "l": size.move_to(midright=(row.left - GAP, own.centery)),
                "r": size.move_to(midleft=(row.right + GAP, own.centery)),
                "t": size.move_to(midbottom=(own.centerx, row.top - GAP)),
                "b": size.move_to(midtop=(own.centerx, own.bottom + GAP)),
            }
            for side in sides:
                slides = [(0, lift) if side in "lr" else (3 * lift, -2) for lift in LIFTS]
                if rect := spacing.fit(places[side], slides):
                    break
            else:
                side, rect = sides[0], spacing.force(places[sides[0]]) if needed else None
            if rect:
                placed.append(Placed(plate.unit, part, rect))
                grown = (
                    rect.move_to(centery=own.centery, height=1)
                    if side in "lr"
                    else rect.move_to(x=own.x, width=1)
                )
                row.union_ip(grown)

        plates.sort(key=lambda plate: not plate.in_full)
        for plate in plates:
            for part in plate.above:
                add(plate, part, "trlb", needed=plate.in_full)
            for part in plate.beside:
                add(plate, part, "rlbt", needed=isinstance(part, Amount))
        for rank in range(MOST_ICONS):
            for plate in (each for each in plates if rank < len(each.icons)):
                add(
                    plate,
                    plate.icons[rank],
                    "lr" if plate.in_full else "l" if rank else "lt",
                    needed=plate.in_full,
                )
        return placed

    def _plates(
        self,
        canvas: Canvas,
        camera: Camera,
        view: View,
        stage: Stage,
        preview: Preview,
        changes: HealthChanges,
    ) -> Iterator[Plate]:
        chosen, exposure = preview.chosen, preview.exposure
        # The odds of other attacks would only clutter one that is aimed at the ground, a prop or a friend.
        attacks = exposure.attacks if not chosen or chosen.path or (chosen.attack and chosen.target) else {}
        # An order that touches several needs the room for their figures.
        widespread = len(changes) > 1
        if view is not self._icons[0]:
            self._icons = view, {name: _icons(self._rules, view, unit) for name, unit in view.units.items()}
        for figure in stage.figures:
            name, unit = figure.name, view.units.get(figure.name)
            if unit is None or not (unit.health or unit.downed) or figure.opacity < 0.5:
                continue
            foe, pointed_at, change = unit.side is not view.side, unit.tile == preview.tile, changes.get(name)
            above: list[Part] = []
            if attack := chosen if chosen and chosen.attack and chosen.target == name else attacks.get(name):
                icon = labels.action_icon(self._rules.content, attack.action)
                above.append(Tag(percent(attack.chance), theme.ACCENT, icon))
            above += (
                [Tag(tr_name(name), SIDE_COLOURS[unit.side])] if foe and pointed_at and not widespread else []
            )
            beside = _amount(unit, change, foe) if change and not change.thrown else []
            if preview.moving and foe and (unit.active or name in exposure.wakes):
                beside += _sight_marks(name in exposure.seen_by, name in exposure.sees)
            (x, y), (left, top) = self._anchor(camera, figure, unit), camera.origin
            across, down = canvas.to_points((x - left, y - top))
            icons = self._icons[1][name] if figure.step is None and not widespread else []
            in_full = pointed_at or figure.ring == theme.ACCENT
            yield Plate(
                name, (across, down - BAR_HEIGHT / 2), _bar(view, unit, change), above, beside, icons, in_full
            )

    def _anchor(self, camera: Camera, figure: Figure, unit: Unit) -> Pixel:
        x, y = camera.to_screen(figure.at)
        down = UNDER_THE_DOWNED if unit.downed else -self._sheets.stature(figure.look) - 8
        return x, y + round(down * camera.zoom)


def _bar(view: View, unit: Unit, change: HealthChange | None) -> Part:
    if unit.downed and (turns := turns_left(view, unit, DOWNED)):
        colour = theme.BAD if turns == 1 else SIDE_COLOURS[unit.side]
        return Tag(trn("{count} turn", "{count} turns", turns), colour, "downed")
    return Bar(unit.health, unit.profile.health, SIDE_COLOURS[unit.side], change)


def _amount(unit: Unit, change: HealthChange, foe: bool) -> list[Part]:
    if not change.healing:
        return [Amount(damage_text(unit, change), theme.TEXT if foe else theme.BAD)]
    regained = labels.healing_span(unit, change.least, change.most)
    return [Amount(f"+{regained}", HEALING)] if regained else []


def damage_text(unit: Unit, change: HealthChange) -> str:
    if not change.fatal:
        return "\N{MINUS SIGN}" + labels.span(change.least, change.most)
    return tr("Downed") if unit.can_be_downed else tr("Killed")


def _sight_marks(watching: bool, seen: bool) -> list[Part]:
    """Mark an enemy that would see the destination, and say so where sight would run only one way."""
    if watching:
        return [Icon("sight", theme.BAD) if seen else Tag(tr("Sees you, unseen"), theme.BAD, "sight")]
    return [Tag(tr("Cannot see you"), theme.GOOD, "sight")] if seen else []


def _icons(rules: Ruleset, view: View, unit: Unit) -> list[Icon]:
    """What the objective turns on comes first, in a bright disc. Then warnings, and then the rest."""
    held = [each for each in labels.worn_statuses(rules, unit) if each.id != DOWNED]
    marks = (objectives.mark_of(view, unit), *(each.icon for each in held if each.id == REPORT))
    icons = [(True, Icon(icon, theme.INK, theme.ACCENT)) for icon in marks if icon]
    icons += [(True, Icon("boss", theme.ACCENT))] if unit.profile.boss else []
    if not unit.downed and (shield := shield_of(rules, view, unit)):
        (name, colour), exposed = look_of(shield.state, shield.cover), shield.state is not State.COVERED
        alarm = shield.state is State.FLANKED and unit.side is view.side
        icons.append((exposed, Icon(name, theme.INK, colour) if alarm else Icon(name, colour)))
    for each in (each for each in held if each.id != REPORT):
        urgent = each.id == PINNED or (isinstance(each, Status) and bool(each.reacts_with))
        icons.append((urgent, Icon(each.icon, theme.ACCENT if urgent else theme.TEXT)))
    return [icon for _, icon in sorted(icons, key=lambda each: not each[0])][:MOST_ICONS]
