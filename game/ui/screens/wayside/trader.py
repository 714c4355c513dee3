"""A trader: the stock and the party's own things, each with what it does and what it costs."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.campaign.expedition.state import Expedition, TraderStop
from game.campaign.expedition.wayside import traders
from game.campaign.expedition.wayside.participants import stranger_in
from game.campaign.expedition.wayside.sites import site_of
from game.campaign.party.items import why_not_carried
from game.content.traits import Item
from game.input.intents import Choose, Intent, Signal, Slot, Zoom
from game.rules.abilities.items import SLOT_NAMES
from game.text import name_list, tr, tr_name, trn
from game.ui.screen import Screen, Transition
from game.ui.screens.camp.controller import RunController
from game.ui.screens.camp.widgets import BUTTON_HEIGHT, LEAVING, direction, draw_choice, draw_header
from game.ui.screens.dialog import Dialog
from game.ui.screens.messages import question
from game.ui.screens.wayside.picture import Roadside
from game.ui.screens.wayside.rows import Passage, Portrait, draw_panel, draw_party, with_room
from game.ui.screens.wayside.texts import described
from game.ui.sound import Effect
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Divider, Note, Row, draw_rows
from game.ui.toolkit.menu import Button, Menu
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import GRID, Size

HEIGHT = 74.5 * GRID
TAB_HEIGHT = 4 * GRID
ROW_PITCH = 4.5 * GRID
ROWS = 7
DETAIL_WIDTH = 18 * GRID
BUYING, SELLING = range(2)


class Lot(NamedTuple):
    item: Item
    price: int
    carrier: int | None = None


class TraderScreen:
    def __init__(self, controller: RunController[Expedition], done: Callable[[], Screen]) -> None:
        self._controller, self._done = controller, done
        run, stop = controller.state, controller.state.here
        assert isinstance(stop, TraderStop)
        self._place, self._trader = stop.place, traders.trader_at(run, stop)
        self._look = stranger_in(run, self._trader)
        site = site_of(stop.biome, stop.seed, self._trader.scene, self._trader.pieces)
        self._picture = Roadside(controller.context, run, site, (), self._look)
        self.focus = 0
        """A lot or, after the last, the way on."""
        self._open(BUYING)

    def _open(self, tab: int) -> None:
        run, self._tab = self._controller.state, tab
        if tab == BUYING:
            self._lots = [Lot(item, traders.asking_price(run, item)) for item in traders.for_sale(run)]
        else:
            self._lots = [
                Lot(item, traders.selling_price(run, item), by) for item, by in traders.sellable(run)
            ]
        self._scroll = Scroll(len(self._lots))
        self.focus = min(self.focus, max(len(self._lots) - 1, 0))

    def handle(self, intent: Intent) -> Transition:
        if intent is Signal.MENU or intent in LEAVING:
            return self._controller.menu(self)
        last, (right, down) = len(self._lots), direction(intent)
        if isinstance(intent, Slot) or (right and not down):
            self.focus = 0
            self._open(min(intent.index, SELLING) if isinstance(intent, Slot) else int(right > 0))
        elif isinstance(intent, Zoom) and last:
            self.focus = self._scroll.wheel(intent.steps, self.focus)
        else:
            self.focus = (
                min(intent.index, last) if isinstance(intent, Choose) else (self.focus + down) % (last + 1)
            )
        if intent is not Signal.CONFIRM and not (isinstance(intent, Choose) and intent.turn):
            return None
        if self.focus == last:
            return self._done()
        lot = self._lots[self.focus]
        self._controller.context.sound.play(Effect.CLICK if self._can_afford(lot) else Effect.REFUSE)
        return self._ask_to_sell(lot) if self._tab == SELLING else self._ask_to_buy(lot)

    def _can_afford(self, lot: Lot) -> bool:
        return self._tab == SELLING or lot.price <= self._controller.state.supplies

    def _takers(self, item: Item) -> dict[int, str]:
        run = self._controller.state
        return {
            run.place_of(each): each.name for each in run.party if not why_not_carried(run, each, item.id)
        }

    def _ask_to_buy(self, lot: Lot) -> Transition:
        if not self._can_afford(lot):
            return None
        deal = partial(self._deal, traders.buy, lot.item)
        buttons = [
            *(
                Button(tr("For {name}", name=name), partial(deal, by))
                for by, name in self._takers(lot.item).items()
            ),
            Button(tr("For the stash"), partial(deal, None)),
            Button(tr("Go back"), lambda: self),
        ]
        text = trn("Buy it for {count} supply?", "Buy it for {count} supplies?", lot.price)
        menu = Menu(self._controller.context.sound, buttons)
        return Dialog(
            tr(lot.item.title), [Note(text, None, theme.TEXT, Size.BODY)], menu, self, back=lambda: self
        )

    def _ask_to_sell(self, lot: Lot) -> Screen:
        text = trn(
            "Sell it for {count} supply? It cannot be bought back.",
            "Sell it for {count} supplies? It cannot be bought back.",
            lot.price,
        )
        sell = Button(tr("Sell it"), partial(self._deal, traders.sell, lot.item, lot.carrier))
        return question(self._controller.context, self, tr(lot.item.title), text, sell)

    def _deal(
        self, trade: Callable[[Expedition, Item, int | None], Expedition], item: Item, carrier: int | None
    ) -> Screen:
        self._controller.become(trade(self._controller.state, item, carrier))
        self._controller.context.sound.play(Effect.SELECT)
        self._open(self._tab)
        return self

    def update(self, seconds: float) -> Transition:
        self._picture.advance(seconds)
        return None

    idle = update

    def draw(self, canvas: Canvas) -> None:
        run, (canvas, across) = self._controller.state, with_room(canvas)
        lot = self._lots[self.focus] if self.focus < len(self._lots) else None
        selected = run.members[lot.carrier].name if lot and lot.carrier is not None else None
        self._picture.draw(canvas, across, selected)
        draw_header(canvas, run, tr(self._trader.title), self._place)
        draw_party(canvas, run, selected)
        canvas, inner = draw_panel(canvas, HEIGHT)
        greeting = Passage(tr(self._trader.text), [Portrait(self._look)] if self._look else [])
        top = draw_rows(canvas, [greeting], inner)
        for tab, label in enumerate((tr("Buy"), tr("Sell"))):
            rect = FRect(inner.left + tab * inner.width / 2, top, inner.width / 2, TAB_HEIGHT)
            widgets.tab(canvas, rect, label, tab == self._tab)
            canvas.hotspot(rect, Slot(tab))
        column = inner.move_to(top=top + TAB_HEIGHT + GRID, height=ROWS * ROW_PITCH - GRID / 2)
        self._draw_lots(canvas, column)
        if lot:
            draw_rows(canvas, self._about(lot), inner.move_to(top=column.bottom + GRID / 2))
        button = inner.move_to(top=inner.bottom - BUTTON_HEIGHT, height=BUTTON_HEIGHT)
        draw_choice(canvas, button, tr("Go on"), "exit", Choose(len(self._lots)), lot is None)

    def _draw_lots(self, canvas: Canvas, column: FRect) -> None:
        if not self._lots:
            empty = tr("The party has nothing to sell.") if self._tab == SELLING else tr("It is all sold.")
            Note(empty, size=Size.BODY).draw(canvas, column)
            return
        members = self._controller.state.members
        for row, index in enumerate(self._scroll.shown(ROWS, min(self.focus, len(self._lots) - 1))):
            item, price, carrier = lot = self._lots[index]
            rect = column.move_to(top=column.top + row * ROW_PITCH, height=ROW_PITCH - GRID / 2)
            focused, usable = index == self.focus, self._can_afford(lot)
            draw_choice(canvas, rect, tr(item.title), item.icon, Choose(index), focused, price, usable)
            holder = tr("Stash") if carrier is None else tr_name(members[carrier].name)
            canvas.text(
                holder if self._tab == SELLING else tr(SLOT_NAMES[item.slot]),
                (rect.right - 8 * GRID, rect.centery),
                Size.SMALL,
                theme.INK if focused and usable else theme.MUTED,
                anchor="midright",
                width=DETAIL_WIDTH,
            )
        self._scroll.draw_bar(canvas, column)

    def _about(self, lot: Lot) -> list[Row]:
        item, told = lot.item, described(self._controller.state, lot.item)
        rows: list[Row] = [Divider(), Note(told, None, theme.TEXT, Size.BODY, most_lines=6)]
        if self._tab == SELLING:
            return rows
        if not self._can_afford(lot):
            return [*rows, Note(tr("There are not enough supplies."), "warning", theme.BAD)]
        if takers := self._takers(item):
            room = tr("There is room for it with {names}.", names=name_list(takers.values()))
            return [*rows, Note(room, "hand_over", theme.GOOD, most_lines=2)]
        return [
            *rows,
            Note(tr("Nobody has room for it, so it would go in the stash."), "warning", theme.ACCENT),
        ]
