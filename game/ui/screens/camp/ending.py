"""The end of an expedition or a campaign, with the record of everyone who marched."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.campaign.party.members import promotions_of, unit_of
from game.campaign.party.state import AnyRun, Ending, Member, Run
from game.input.intents import Choose, Intent, Signal, Zoom
from game.text import comma_list, tr
from game.ui.screen import Go, Screen, Transition
from game.ui.screens.camp import texts
from game.ui.screens.camp.controller import RunController
from game.ui.screens.camp.fireside import Fireside
from game.ui.screens.camp.widgets import BUTTON_HEIGHT, LEAVING, direction, draw_choice, draw_face
from game.ui.screens.saving import save_dialog
from game.ui.sound import Effect
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import GRID, MARGIN, Size

WIDTH = 90 * GRID
PADDING = 3 * GRID
TABLE_TOP = 17 * GRID
ROW_PITCH = 5.5 * GRID
# Where each column starts.
NAME, BATTLES, KILLS, PROMOTIONS, FATE = (GRID * at for at in (6, 18.5, 25, 30.5, 57))


class Story(NamedTuple):
    title: str
    told: str
    totals: str
    places: Sequence[str]
    """Where each battle was fought."""


class Way(NamedTuple):
    """A button, which is given this screen to come back to."""

    label: str
    icon: str
    go: Callable[[Screen], Transition]


class EndingScreen:
    def __init__(self, controller: RunController[AnyRun], story: Story, ways: Sequence[Way]) -> None:
        context, state = controller.context, controller.state
        self._sound, self._story = context.sound, story
        self._state: Run = state
        self._fireside = Fireside(context, state, controller.campsite())
        # The living first, and then the fallen, latest first.
        self._roll = sorted(state.members, key=lambda each: -each.death.leg if each.death else -state.leg)
        self._scroll = Scroll(len(self._roll))
        self._row = self._focus = 0
        self._buttons = (
            *ways,
            Way(tr("Save the record"), "log", lambda under: save_dialog(context, under)),
            Way(tr("Title screen"), "menu", lambda _: Go.TITLE),
        )

    def handle(self, intent: Intent) -> Transition:
        right, down = direction(intent)
        if intent in (Signal.NEXT, Signal.PREVIOUS):
            right, down = down, 0
        self._focus = (intent.index if isinstance(intent, Choose) else self._focus + right) % len(
            self._buttons
        )
        self._row = self._scroll.wheel(intent.steps if isinstance(intent, Zoom) else -down, self._row)
        if intent is Signal.CONFIRM or (isinstance(intent, Choose) and intent.turn):
            self._sound.play(Effect.CLICK)
            return self._buttons[self._focus].go(self)
        return Go.TITLE if intent in LEAVING else None

    def update(self, seconds: float) -> Transition:
        self._fireside.advance(seconds)
        return None

    idle = update

    def draw(self, canvas: Canvas) -> None:
        state, area = self._state, canvas.area
        self._fireside.draw(canvas, (1 + (WIDTH + MARGIN) / area.width) / 2)
        beside_rows = TABLE_TOP + BUTTON_HEIGHT + PADDING + 2 * GRID
        shown = self._scroll.shown(int((area.height - 2 * MARGIN - beside_rows) // ROW_PITCH), self._row)
        panel = FRect(MARGIN, 0, WIDTH, beside_rows + len(shown) * ROW_PITCH).move_to(centery=area.centery)
        canvas.panel(panel, theme.SOLID_PANEL)
        left, inner = panel.left + PADDING, WIDTH - 2 * PADDING
        colour = theme.ACCENT if state.ending is Ending.WON else theme.BAD
        canvas.text(
            self._story.title,
            (left, panel.top + 5 * GRID),
            Size.BANNER,
            colour,
            bold=True,
            width=inner,
        )
        canvas.text(self._story.told, (left, panel.top + 9.5 * GRID), width=inner)
        canvas.text(self._story.totals, (left, panel.top + 12 * GRID), Size.SMALL, theme.MUTED, width=inner)
        table = FRect(left, panel.top + TABLE_TOP, inner, len(shown) * ROW_PITCH)
        for heading, at, end in (
            (tr("BATTLES"), BATTLES, KILLS),
            (tr("KILLS"), KILLS, PROMOTIONS),
            (tr("PROMOTIONS"), PROMOTIONS, FATE),
            (tr("FATE"), FATE, inner),
        ):
            place = (left + at, table.top - 1.5 * GRID)
            canvas.text(heading, place, Size.TINY, theme.MUTED, bold=True, width=end - at - 2)
        for count, index in enumerate(shown):
            self._draw_member(
                canvas, self._roll[index], table.move_to(top=table.top + count * ROW_PITCH, height=ROW_PITCH)
            )
        self._scroll.draw_bar(canvas, table)
        pitch = (inner + GRID) / len(self._buttons)
        for index, (label, icon, _) in enumerate(self._buttons):
            rect = FRect(left + index * pitch, table.bottom + 2 * GRID, pitch - GRID, BUTTON_HEIGHT)
            draw_choice(canvas, rect, label, icon, Choose(index), index == self._focus)

    def _draw_member(self, canvas: Canvas, member: Member, row: FRect) -> None:
        state, left = self._state, row.left
        profile, upper, lower = unit_of(state, member).profile, row.centery - 8, row.centery + 9
        canvas.box(row.move_to(height=1), theme.EDGE, corner=0)
        draw_face(canvas, profile, FRect(left, row.top + 4, 37, 37), dim=member.death is not None)
        canvas.text(member.name, (left + NAME, upper), bold=True, width=BATTLES - NAME - GRID)
        canvas.text(tr(profile.title), (left + NAME, lower), Size.SMALL, theme.MUTED, width=BATTLES - NAME)
        for number, at in ((member.battles, BATTLES), (member.kills, KILLS)):
            canvas.text(str(number), (left + at, row.centery), Size.HEADING, bold=True)
        names = comma_list(tr(each.title) for each in promotions_of(state, member).values())
        lines = canvas.wrap(names or tr("None"), FATE - PROMOTIONS - GRID, Size.SMALL, 2)
        for line, y in zip(lines, (upper, lower) if len(lines) > 1 else (row.centery,), strict=True):
            canvas.text(line, (left + PROMOTIONS, y), Size.SMALL, theme.GOOD if names else theme.FAINT)
        what, how = texts.fate(member, self._story.places)
        colour, room = theme.BAD if member.death else theme.TEXT, row.width - FATE
        canvas.text(what, (left + FATE, upper), Size.SMALL, colour, bold=True, width=room)
        canvas.text(how, (left + FATE, lower), Size.SMALL, theme.MUTED, width=room)
