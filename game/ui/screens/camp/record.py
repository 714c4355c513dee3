"""All about one member, in columns: who they are, their branches, and what they carry and have done."""

from collections.abc import Sequence
from typing import Generic

from pygame import FRect

from game.campaign.epilogue.fates import epitaph
from game.campaign.epilogue.moments import deed_line
from game.campaign.party.items import known_items
from game.campaign.party.members import promotions_of, unit_of
from game.campaign.party.people import traits_of
from game.campaign.party.state import AnyRun, Member, Run
from game.content.traits import Branch, Promotion
from game.input.intents import Choose, Intent, Signal
from game.rules.abilities.items import SLOT_NAMES, SLOTS
from game.rules.builds import branches_of, next_promotions
from game.text import tr, trc
from game.ui.screen import Screen, Transition
from game.ui.screens.camp.controller import RunController
from game.ui.screens.camp.members import explained, likeness
from game.ui.screens.camp.naming import NamingScreen
from game.ui.screens.camp.widgets import BUTTON_HEIGHT, LEAVING, direction, draw_choice
from game.ui.screens.overlay import Overlay
from game.ui.sound import Effect
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Divider, Heading, Note, Row, draw_rows
from game.ui.toolkit.theme import GRID, Size

COLUMN = 33 * GRID
GAP = 3 * GRID
BUTTON_WIDTH = 20 * GRID
DEEDS_SHOWN = 5


class RecordScreen(Overlay, Generic[AnyRun]):
    def __init__(self, controller: RunController[AnyRun], under: Screen, member: Member) -> None:
        super().__init__(under)
        self._controller, self._place, self._focus = controller, controller.state.place_of(member), 0
        self._buttons = [(tr("Done"), "check")]
        if controller.may_rename(member) and not member.death:
            self._buttons.append((tr("Rename"), "log"))

    @property
    def _member(self) -> Member:
        return self._controller.state.members[self._place]

    def handle(self, intent: Intent) -> Transition:
        focus = intent.index if isinstance(intent, Choose) else self._focus + sum(direction(intent))
        self._focus = focus % len(self._buttons)
        if intent is Signal.CONFIRM or (isinstance(intent, Choose) and intent.turn):
            self._controller.context.sound.play(Effect.CLICK)
            return NamingScreen(self._controller, self._under, self._member) if self._focus else self._under
        return self._under if intent in LEAVING or intent is Signal.MENU else None

    def draw_panel(self, canvas: Canvas) -> None:
        run, member = self._controller.state, self._member
        columns = [_person(run, member), *_branches(run, member), _kit_and_deeds(run, member)]
        tallest = max(sum(row.height(canvas, COLUMN) for row in rows) for rows in columns)
        size = len(columns) * (COLUMN + GAP) + GAP, tallest + BUTTON_HEIGHT + 3 * GAP
        canvas = canvas.holding(*size)
        panel = FRect((0, 0), size).move_to(center=canvas.area.center)
        canvas.panel(panel, theme.SOLID_PANEL)
        for index, rows in enumerate(columns):
            column = FRect(panel.left + GAP + index * (COLUMN + GAP), panel.top + GAP, COLUMN, tallest)
            draw_rows(canvas, rows, column)
            if index:
                canvas.box(column.move_to(left=column.left - GAP / 2, width=1), theme.EDGE, corner=0)
        left, top = panel.left + GAP, panel.bottom - GAP - BUTTON_HEIGHT
        for index, (label, icon) in enumerate(self._buttons):
            rect = FRect(left + index * (BUTTON_WIDTH + GRID), top, BUTTON_WIDTH, BUTTON_HEIGHT)
            draw_choice(canvas, rect, label, icon, Choose(index), index == self._focus)
        if not self._controller.may_rename(member):
            beside = FRect(rect.right + GAP, top, panel.right - rect.right - 2 * GAP, BUTTON_HEIGHT)
            widgets.caption(
                canvas, tr("The story calls {name} by name, so the name stays.", name=member.name), beside
            )


def _person(run: Run, member: Member) -> list[Row]:
    rows: list[Row] = [likeness(run, member), Note(tr(unit_of(run, member).profile.blurb)), Divider()]
    return rows + [row for trait in traits_of(run, member) for row in explained(run, trait)]


def _branches(run: Run, member: Member) -> list[list[Row]]:
    unit, content = unit_of(run, member), run.ruleset.content
    held, coming = promotions_of(run, member), next_promotions(run.ruleset, unit)
    suited, branches = {**run.ruleset.promotions(unit), **held}, branches_of(content, unit)
    columns = []
    for branch in branches:
        rows = _branch_head(branch)
        for tier in branch.promotions:
            if known := [suited[name] for name in tier if name in suited]:
                rows += [
                    Divider(),
                    *(row for each in known for row in _promotion(each, each.id in held, each.id in coming)),
                ]
        columns.append(rows)
    listed = {name for branch in branches for name in branch.all_promotions}
    others = [
        row for name, each in held.items() if name not in listed for row in _promotion(each, True, False)
    ]
    if not others:
        return columns
    return [*columns[:-1], [*columns[-1], Divider(), *others]] if columns else [others]


def _branch_head(branch: Branch) -> list[Row]:
    return [Heading(tr(branch.title), icon=branch.icon, colour=theme.ACCENT), Note(tr(branch.hint))]


def _promotion(promotion: Promotion, held: bool, coming: bool) -> Sequence[Row]:
    colour = theme.GOOD if held else theme.TEXT if coming else theme.MUTED
    state = trc("promotion", "Has") if held else trc("promotion", "Open") if coming else ""
    return [
        Heading(
            tr(promotion.title), state, promotion.icon, colour, figure_colour=colour, figure_size=Size.SMALL
        ),
        Note(tr(promotion.hint), colour=theme.TEXT if held else theme.MUTED),
    ]


def _kit_and_deeds(run: Run, member: Member) -> list[Row]:
    if member.death:
        rows: list[Row] = [
            Heading(tr("The cairn"), icon="grave", colour=theme.ACCENT),
            Note(epitaph(run, member), colour=theme.NARRATION),
        ]
    else:
        items = known_items(run, member.items)
        rows = [Heading(tr("Items"), icon="hand_over", colour=theme.ACCENT)]
        for slot, most in SLOTS.items():
            own = [each for each in items if each.slot is slot and not each.starts]
            name = tr(SLOT_NAMES[slot])
            rows += [
                Note(tr("{slot}: {item}", slot=name, item=tr(it.title)), it.icon, theme.TEXT) for it in own
            ]
            rows += [Note(tr("{slot}: nothing", slot=name), "cover_none")] * (most - len(own))
        rows += [Note(tr(each.title), each.icon, theme.TEXT) for each in items if each.starts]
    deeds = [Note(deed_line(run, deed), colour=theme.NARRATION) for deed in member.deeds[-DEEDS_SHOWN:]]
    heading = Heading(tr("Deeds"), icon="flag", colour=theme.ACCENT)
    return [*rows, Divider(), heading, *(deeds or [Note(tr("There is nothing to tell."))])]
