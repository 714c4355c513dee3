"""The camp: the party down the left, round the fire in the middle, and one member's card on the right."""

from typing import Generic

from pygame import FRect

from game.campaign.party.items import known_items, why_not_carried
from game.campaign.party.state import AnyRun, Member
from game.input.intents import Choose, Click, Intent, Signal, Slot, Zoom
from game.render.camera import Pixel
from game.render.frame import Frame
from game.text import tr, trn
from game.ui.screen import Transition
from game.ui.screens.camp.actions import CampActions
from game.ui.screens.camp.controller import CampAction, RunController
from game.ui.screens.camp.fireside import Fireside
from game.ui.screens.camp.members import draw_fallen, draw_member, member_cards
from game.ui.screens.camp.widgets import (
    BUTTON_HEIGHT,
    HEADER,
    LEAVING,
    direction,
    draw_choice,
    draw_header,
)
from game.ui.sound import Effect
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import PADDING, Heading, Note, Row, card_rect, draw_card
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import GRID, MARGIN

LIST_WIDTH = 30 * GRID
CARD_WIDTH = 36 * GRID
ROW_HEIGHT = 6 * GRID
CHORE_HEIGHT = 4.5 * GRID
GAP = GRID / 2
HINT_HEIGHT = 5 * GRID


class CampScreen(Generic[AnyRun]):
    def __init__(self, controller: RunController[AnyRun]) -> None:
        self._controller, self._shown = controller, controller.state
        self._fireside = Fireside(controller.context, controller.state, controller.campsite())
        self._camp_actions = CampActions(controller, self)
        self._scroll = Scroll(len(self._places))
        self.frame: Frame | None = None
        self._row = 0
        """In the left column: a member, then any empty place, the fallen, the way on and the menu."""
        self._camp_action: int | None = None
        """Counted back from the last, which is -1. None while the focus is in the left column."""

    @property
    def _places(self) -> list[Member | None]:
        state = self._controller.state
        return [*state.party, *([None] if self._controller.vacancies else []), *state.fallen]

    def _offered(self) -> list[CampAction]:
        if self._row >= len(self._places):
            return []
        member = self._places[self._row]
        return self._camp_actions.of(member) if member else self._controller.own_actions(self, None)

    def handle(self, intent: Intent) -> Transition:
        self._refresh()
        if isinstance(intent, Zoom) and self._places:
            row = self._scroll.wheel(intent.steps, self._row)
            self._row, self._camp_action = row, self._camp_action if row == self._row else None
            return None
        if isinstance(intent, Click):
            name, names = self._name_at(intent.pixel), [each and each.name for each in self._places]
            return self._pick(names.index(name)) if name and name in names else None
        if isinstance(intent, Slot):
            return self._pick(intent.index)
        if isinstance(intent, Choose) and intent.index < len(self._offered()):
            self._camp_action = intent.index - len(self._offered())
            return self._do() if intent.turn else None
        if intent is Signal.MENU or (intent in LEAVING and self._camp_action is None):
            return self._controller.menu(self)
        if intent is Signal.CONFIRM and self._camp_action is not None:
            return self._do()
        if intent is Signal.CONFIRM and not self._offered():
            return self._pick(self._row)
        self._move(
            *((1, 0) if intent is Signal.CONFIRM else (-1, 0) if intent in LEAVING else direction(intent))
        )
        return None

    def _name_at(self, pixel: Pixel) -> str | None:
        """Return who sits there, or lies under the cairn there."""
        picked = self.frame and self.frame.pick(pixel)
        return (picked.unit or self._fireside.cairns.get(picked.tile)) if picked else None

    def _move(self, right: int, down: int) -> None:
        camp_actions = self._offered()
        if right < 0:
            self._camp_action = None
        elif right and self._camp_action is None and camp_actions:
            self._camp_action = -len(camp_actions)
        elif self._camp_action is not None:
            self._camp_action = (self._camp_action + down) % len(camp_actions) - len(camp_actions)
        else:
            self._row = (self._row + down) % (len(self._places) + 2)

    def _pick(self, row: int) -> Transition:
        beyond = row - len(self._places)
        self._controller.context.sound.play(Effect.SELECT)
        if beyond < 0:
            self._row, self._camp_action = row, None
        return (
            self._controller.onward(self)
            if beyond == 0
            else self._controller.menu(self)
            if beyond == 1
            else None
        )

    def _do(self) -> Transition:
        if do := self._offered()[self._camp_action or 0].do:
            return do()
        self._controller.context.sound.play(Effect.REFUSE)
        return None

    def _refresh(self) -> None:
        """Take in any change to the party."""
        if self._shown is not self._controller.state:
            self._shown = self._controller.state
            self._fireside.gather(self._shown)
            self._scroll = Scroll(len(self._places))
            if self._camp_action is not None and -self._camp_action > len(self._offered()):
                self._camp_action = None

    def update(self, seconds: float) -> Transition:
        self._fireside.advance(seconds)
        return None

    idle = update

    def draw(self, canvas: Canvas) -> None:
        self._refresh()
        state, places = self._controller.state, self._places
        member = places[self._row] if self._row < len(places) else None
        across = 0.5 + (LIST_WIDTH - CARD_WIDTH) / 2 / canvas.area.width
        self.frame = self._fireside.draw(canvas, across, member.name if member else None)
        self._label_cairns(canvas, member)
        draw_header(canvas, state, tr("Camp"), self._controller.texts().heading)
        self._draw_list(canvas)
        if self._row < len(places):
            self._draw_card(canvas, member)

    def _label_cairns(self, canvas: Canvas, member: Member | None) -> None:
        """Neighbouring labels would overlap, so one cairn is named: the one that is wanted, or the latest."""
        tiles = {name: tile for tile, name in self._fireside.cairns.items()}
        pointed = self._name_at(canvas.pointer) if tiles and canvas.pointer else None
        selected = member.name if member else None
        for name in [each for each in (pointed, selected, *reversed(tiles)) if each and each in tiles][:1]:
            self._fireside.label_cairn(canvas, tiles[name], name == selected)

    def _draw_list(self, canvas: Canvas) -> None:
        state, places = self._controller.state, self._places
        top = canvas.area.bottom - MARGIN - 2 * BUTTON_HEIGHT - GRID
        column, pitch = FRect(MARGIN, HEADER + MARGIN, LIST_WIDTH, ROW_HEIGHT), ROW_HEIGHT + GAP
        shown = self._scroll.shown(
            int((top - GAP - column.top) // pitch), self._row if self._row < len(places) else 0
        )
        self._scroll.draw_bar(canvas, column.move_to(height=len(shown) * pitch - GAP))
        for place, row in enumerate(shown):
            member, rect = places[row], column.move(0, place * pitch)
            if member:
                (draw_fallen if member.death else draw_member)(
                    canvas, state, member, rect, Slot(row), row == self._row
                )
            else:
                label = trn("{count} empty place", "{count} empty places", self._controller.vacancies)
                draw_choice(
                    canvas, rect, label, "skull", Slot(row), row == self._row and self._camp_action is None
                )
        for row, (label, icon) in enumerate(
            ((self._controller.texts().onward, "exit"), (tr("Menu"), "menu")), len(places)
        ):
            draw_choice(
                canvas,
                FRect(MARGIN, top, LIST_WIDTH, BUTTON_HEIGHT),
                label,
                icon,
                Slot(row),
                row == self._row,
            )
            top += BUTTON_HEIGHT + GRID

    def _advice(self) -> str:
        """What is won goes to the stash, where it is easy to forget."""
        state = self._controller.state
        for item in known_items(state, state.stash):
            if item.useful and not all(why_not_carried(state, member, item.id) for member in state.party):
                return tr("In the stash, unused: {item}. Hand it out under Items.", item=tr(item.title))
        return self._controller.texts().advice

    def _draw_card(self, canvas: Canvas, member: Member | None) -> None:
        """The chores are at the foot of the window, where they keep their places from member to member."""
        state, camp_actions, right = self._controller.state, self._offered(), canvas.area.right - MARGIN
        panel = FRect(0, 0, CARD_WIDTH, len(camp_actions) * (CHORE_HEIGHT + GAP) + HINT_HEIGHT + 2 * GRID)
        panel.bottomright = (right, canvas.area.bottom - MARGIN)
        canvas.panel(panel, theme.SOLID_PANEL)
        inner = panel.inflate(-2 * PADDING, -2 * GRID)
        for index, camp_action in enumerate(camp_actions):
            rect = inner.move_to(
                top=inner.bottom - (len(camp_actions) - index) * (CHORE_HEIGHT + GAP), height=CHORE_HEIGHT
            )
            focused, usable = index - len(camp_actions) == self._camp_action, camp_action.do is not None
            draw_choice(
                canvas,
                rect,
                camp_action.label,
                camp_action.icon,
                Choose(index),
                focused,
                camp_action.price,
                usable,
            )
        hint = self._advice() if self._camp_action is None else camp_actions[self._camp_action].hint
        Note(hint, most_lines=2).draw(canvas, inner)

        empty: list[Row] = [
            Heading(tr("An empty place"), icon="skull"),
            Note(tr("The fallen do not return.")),
        ]
        for rows in member_cards(state, member) if member else [empty]:
            card = card_rect(canvas, rows, CARD_WIDTH, topright=(right, HEADER + MARGIN))
            if card.bottom <= panel.top - GRID:
                break
        draw_card(canvas, rows, card)
