"""One member's items beside the rest of the party's, to be handed over or stashed."""

from collections import Counter
from functools import partial
from typing import Generic, NamedTuple

from pygame import FRect

from game.campaign.party.items import known_items, moved, why_not_carried
from game.campaign.party.state import AnyRun, Member
from game.content.traits import Item
from game.input.intents import Choose, Intent, Signal, Zoom
from game.rules.abilities.items import SLOT_NAMES, SLOTS
from game.rules.abilities.tooltips import item_sentences
from game.terms import Side
from game.text import sentences, tr, tr_name
from game.ui.screen import Screen, Transition
from game.ui.screens.camp import texts
from game.ui.screens.camp.controller import RunController
from game.ui.screens.camp.widgets import BUTTON_HEIGHT, LEAVING, direction, draw_choice
from game.ui.screens.dialog import Dialog
from game.ui.sound import Effect
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Divider, Heading, Note, Row, draw_rows
from game.ui.toolkit.menu import Button, Menu
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import GRID, Size

SIZE = (100 * GRID, 62 * GRID)
PADDING = 3 * GRID
TITLES = 9 * GRID
LIST_WIDTH = 50 * GRID
ROW_PITCH = 5 * GRID
HOLDER_WIDTH = 15 * GRID


class Holding(NamedTuple):
    item: Item
    holder: Member | None
    """None for the stash."""
    number: int = 1


class ItemsScreen(Generic[AnyRun]):
    def __init__(self, controller: RunController[AnyRun], under: Screen, name: str) -> None:
        self._controller, self.under, self._name = controller, under, name
        self.focus = 0
        """An item or, after the last, the way out."""
        self._list()

    def _list(self) -> None:
        """The member's own come first, then the stash, and then the others'."""
        state = self._controller.state
        self._member = member = next(each for each in state.party if each.name == self._name)
        stash = Counter(state.stash)
        self._holdings = [
            *(Holding(item, member) for item in known_items(state, member.items)),
            *(Holding(item, None, stash[item.id]) for item in known_items(state, stash)),
            *(
                Holding(item, other)
                for other in state.party
                if other is not member
                for item in known_items(state, other.items)
            ),
        ]
        self._scroll = Scroll(len(self._holdings))

    def handle(self, intent: Intent) -> Transition:
        last = len(self._holdings)
        if isinstance(intent, Zoom):
            self.focus = self._scroll.wheel(intent.steps, self.focus)
        elif isinstance(intent, Choose):
            self.focus = min(intent.index, last)
        else:
            self.focus = (self.focus + direction(intent)[1]) % (last + 1)
        if intent is Signal.CONFIRM or (isinstance(intent, Choose) and intent.turn):
            return self._choose(self._holdings[self.focus]) if self.focus < last else self.under
        return self.under if intent in LEAVING or intent is Signal.MENU else None

    def _choose(self, holding: Holding) -> Transition:
        sound = self._controller.context.sound
        if self._refusal(holding):
            sound.play(Effect.REFUSE)
            return None
        if holding.holder is not self._member:
            return self._move(holding, self._member)
        sound.play(Effect.CLICK)
        buttons = [
            Button(
                tr("Hand it to {name}", name=taker.name) if taker else tr("Put it in the stash"),
                partial(self._move, holding, taker),
            )
            for taker in self._takers(holding.item)
        ]
        menu = Menu(sound, [*buttons, Button(tr("Keep it"), lambda: self)])
        return Dialog(tr(holding.item.title), [], menu, self, back=lambda: self)

    def _takers(self, item: Item) -> list[Member | None]:
        """What the party starts with is always carried by someone."""
        state = self._controller.state
        with_room = [each for each in state.party if not why_not_carried(state, each, item.id)]
        return [*([] if item.starts else [None]), *with_room]

    def _refusal(self, holding: Holding) -> str | None:
        if holding.holder is not self._member:
            return why_not_carried(self._controller.state, self._member, holding.item.id)
        return None if self._takers(holding.item) else tr("Nobody else can carry it.")

    def _move(self, holding: Holding, taker: Member | None) -> Screen:
        self._controller.context.sound.play(Effect.SELECT)
        self._controller.become(moved(self._controller.state, holding.item.id, holding.holder, taker))
        self._list()
        # The focus follows the item.
        places = [(each.item, each.holder and each.holder.name) for each in self._holdings]
        self.focus = places.index((holding.item, taker and taker.name))
        return self

    def update(self, seconds: float) -> Transition:
        return self.under.idle(seconds)

    idle = update

    def draw(self, canvas: Canvas) -> None:
        self.under.draw(canvas)
        canvas.shade()
        canvas = canvas.holding(*SIZE)
        panel = FRect((0, 0), SIZE).move_to(center=canvas.area.center)
        canvas.panel(panel, theme.SOLID_PANEL)
        inner = panel.inflate(-2 * PADDING, -2 * PADDING)
        title = tr("What {name} carries", name=self._name)
        canvas.text(title, (inner.left, inner.top + GRID), Size.LARGE, bold=True, width=inner.width)
        canvas.text(
            self._slots(), (inner.left, inner.top + 5.5 * GRID), Size.BODY, theme.MUTED, width=inner.width
        )
        column = FRect(
            inner.left, inner.top + TITLES, LIST_WIDTH, inner.height - TITLES - BUTTON_HEIGHT - GRID
        )
        last = len(self._holdings)
        shown = self._scroll.shown(int(column.height // ROW_PITCH), min(self.focus, last - 1))
        for place, index in enumerate(shown):
            rect = column.move_to(top=column.top + place * ROW_PITCH, height=ROW_PITCH - GRID / 2)
            self._draw_holding(canvas, index, rect)
        self._scroll.draw_bar(canvas, column.move_to(height=len(shown) * ROW_PITCH - GRID / 2))
        done = FRect(inner.left, inner.bottom - BUTTON_HEIGHT, 18 * GRID, BUTTON_HEIGHT)
        draw_choice(canvas, done, tr("Done"), "check", Choose(last), self.focus == last)
        if self.focus < last:
            left = column.right + PADDING
            draw_rows(
                canvas,
                self._about(self._holdings[self.focus]),
                column.move_to(left=left, width=inner.right - left),
            )

    def _slots(self) -> str:
        own = [each.item for each in self._holdings if each.holder is self._member and not each.item.starts]
        return texts.DOT.join(
            tr(
                "{slot}: {used} of {most}",
                slot=tr(SLOT_NAMES[slot]),
                used=sum(each.slot is slot for each in own),
                most=most,
            )
            for slot, most in SLOTS.items()
        )

    def _draw_holding(self, canvas: Canvas, index: int, rect: FRect) -> None:
        item, holder, number = holding = self._holdings[index]
        own, focused = holder is self._member, index == self.focus
        canvas.box(
            rect, theme.RAISED if own or focused else theme.PANEL, theme.ACCENT if focused else theme.EDGE
        )
        canvas.hotspot(rect, Choose(index))
        colour = theme.TEXT if own or not self._refusal(holding) else theme.FAINT
        canvas.icon(item.icon, (rect.left + 2.5 * GRID, rect.centery), 20, theme.ACCENT if own else colour)
        left = rect.left + 5 * GRID
        canvas.text(
            tr(item.title),
            (left, rect.centery),
            Size.BODY,
            colour,
            bold=True,
            width=rect.right - left - HOLDER_WIDTH - 2 * GRID,
        )
        where = (
            tr_name(holder.name)
            if holder
            else tr("Stash")
            if number == 1
            else tr("Stash: {count}", count=number)
        )
        at = (rect.right - 1.5 * GRID, rect.centery)
        canvas.text(
            where, at, Size.SMALL, theme.ACCENT if own else theme.MUTED, anchor="midright", width=HOLDER_WIDTH
        )

    def _about(self, holding: Holding) -> list[Row]:
        item, rules = holding.item, self._controller.state.ruleset
        told = sentences(*item_sentences(rules, Side.PLAYER, item))
        if refusal := self._refusal(holding):
            advice = Note(refusal, "warning", theme.BAD)
        elif holding.holder is self._member:
            advice = Note(tr("Choose it to hand it over."), "hand_over", theme.GOOD)
        else:
            advice = Note(tr("Choose it to give it to {name}.", name=self._name), "hand_over", theme.GOOD)
        slot = tr("It takes up no slot.") if item.starts else tr(SLOT_NAMES[item.slot])
        return [
            Heading(tr(item.title), icon=item.icon, colour=theme.ACCENT),
            Note(slot),
            Note(told, colour=theme.TEXT, most_lines=12),
            Divider(),
            advice,
        ]
