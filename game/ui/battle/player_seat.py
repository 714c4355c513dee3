"""One person's place at a battle: a spectator who also gives orders."""

from game.analysis.march import March, shut_prop
from game.battle.session import Session
from game.battle.speakers import speakers
from game.input.approaches import Approach
from game.input.intents import Intent, Select, Slot
from game.input.orders import Orders
from game.render.ground import standing_spot
from game.render.playback.playback import INSTANT
from game.rules.model.options import Option
from game.terms import Side
from game.text import tr, tr_noop
from game.ui.battle.approaching import went_as_foreseen
from game.ui.battle.hud.forecast.card import ForecastCard
from game.ui.battle.hud.labels import action_name
from game.ui.battle.hud.overlays.health_changes import HealthChanges, of_button, of_preview
from game.ui.battle.hud.overlays.threat import ThreatOverlay
from game.ui.battle.hud.preview import Preview, Previewer
from game.ui.battle.marching import Marching, anything_happens
from game.ui.battle.spectator import Spectator
from game.ui.screen import Context
from game.ui.toolkit import theme

LINGER_SECONDS = 0.3


class Seat(Spectator):
    def __init__(self, context: Context, session: Session, side: Side) -> None:
        super().__init__(
            context, session.rules, session.view(side), session.hotseat, speakers(session.record())
        )
        self._session = session
        self.orders = Orders(self.rules, self.view)
        self.threat = ThreatOverlay()
        self.hovered: Intent | None = None
        """What a click would do on the button or the portrait that the mouse is over."""
        self._button_changes: tuple[object, HealthChanges] = None, {}
        self.forecast = ForecastCard()
        self.has_ordered = session.under_way
        self.marching: Marching | None = None
        self.approaching: Approach | None = None
        """The order whose walk is being shown, and whose ability is still to come."""
        self._as_foreseen = True
        self.has_marched = False
        self._previewer = Previewer()
        self._stale = False
        """Whether `orders` has yet to be given the view that the playback is heading for."""
        self._far_ways = False
        """Whether to plan routes to a tile that no one order reaches."""
        self._aim: object = None
        self._rested = 0.0
        """For how many seconds the cursor has not moved."""
        if session.under_way or session.resumed:
            self.recall(session.news(side))
        else:
            self.catch_up()
            self.advance(0, INSTANT, follow=False)

    @property
    def undo_obstacle(self) -> str | None:
        return self._session.undo_obstacle

    @property
    def commanding(self) -> bool:
        """Whether the screen has caught up with the battle, and it is waiting for this seat's order."""
        return not (self.playback.busy or self.marching or self.approaching) and self.view.own_turn

    @property
    def preview(self) -> Preview:
        return self._previewer.of(self.orders, self._far_ways) if self.commanding else Preview()

    @property
    def health_changes(self) -> HealthChanges:
        """What the order that is pointed at, on the board or by its button, would do to anyone's health."""
        orders, button = self.orders, self.hovered
        if not (self.commanding and isinstance(button, Slot) and orders.aim is None):
            return of_preview(self.preview)
        if (key := (orders.offer, orders.abilities, button)) != self._button_changes[0]:
            self._button_changes = key, of_button(orders, button.index)
        return self._button_changes[1]

    def hover(self, control: Intent | None) -> None:
        """Take the mouse off the board. On an enemy's portrait, it points at that enemy."""
        unit = self.view.units.get(control.unit) if isinstance(control, Select) else None
        self.hovered, self.orders.cursor = control, unit.tile if unit and unit.side is not self.side else None

    def note_an_order(self) -> None:
        """Put away what was shown for the player to read before giving it."""
        self.has_ordered = True
        self.notices.clear_message()
        self.notices.show_news([])

    def set_out(self, march: March) -> Marching:
        self.note_an_order()
        self.orders.cancel()
        self.marching = Marching(self.rules, march)
        self.has_marched |= self.marching.party
        return self.marching

    def arrive(self, approach: Approach) -> Option | None:
        """Return the ability that follows a walk. After any surprise, leave it to the player instead."""
        self.approaching = None
        planned, option = approach.then, self.orders.follow_up(approach)
        unit = self.view.units.get(planned.unit)
        arrived = unit is not None and unit.tile == approach.move.tile
        if option and arrived and self._as_foreseen and option.check == planned.check:
            self.orders.cancel()
            return option
        ability = action_name(self.rules.content, planned.action)
        if option:
            text = tr("Something happened on the way, so {ability} waits for you.", ability=ability)
        else:
            text = tr("Something happened on the way, and {ability} is no longer possible.", ability=ability)
        self.notices.show_message(text, "warning", theme.ACCENT)
        self.show_selected()
        return None

    def catch_up(self) -> bool:
        """Queue what has happened since the seat last looked, and say whether that has stopped a march."""
        news = self._session.news(self.side)
        self.playback.queue(news)
        self._stale = True
        if self.approaching:
            self._as_foreseen = went_as_foreseen(self.approaching, news)
        stopped = self.marching is not None and anything_happens(news)
        if stopped:
            self.marching = None
        return stopped

    def _reword(self) -> None:
        super()._reword()
        self._previewer, self.forecast = Previewer(), ForecastCard()
        self.orders.refresh(self.orders.view)

    def undo(self) -> None:
        name = self._session.undo()
        self.cut_to(self._session.view(self.side))
        self.orders.refresh(self.view)
        if name:
            self.orders.handle(Select(name))
        self.log.tell(tr_noop("The last order is undone."))
        self.show_selected()

    def advance(self, seconds: float, speed: float, follow: bool = True) -> None:
        super().advance(seconds, speed, follow)
        if self._stale and not (self.playback.busy or self.marching):
            self._stale = False
            self.orders.refresh(self._session.view(self.side))
            if follow and self.commanding:
                self.show_selected()

    def follow_cursor(self, seconds: float) -> None:
        """Some answers wait for the cursor to rest, so as not to flicker."""
        offer, aim = self.orders.offer, (self.orders.offer, self.orders.aim)
        self._rested = self._rested + seconds if aim == self._aim and self.commanding else 0.0
        self._aim = aim
        tile = self.orders.aim if self.commanding else None
        lingering = self._rested >= LINGER_SECONDS and tile is not None
        wanted = tile and (lingering or shut_prop(self.view, tile)) and not self.orders.aiming
        self._far_ways = bool(offer and tile and wanted and offer.is_far(tile))
        if tile and lingering and tile == self.orders.cursor and isinstance(self.hovered, Select):
            self.hovered = None
            self.camera_controller.keep_in_view(standing_spot(self.view.board, tile))
        self.playback.light(self.preview.exposure.sight if lingering and self.preview.moving else None)
        if self.commanding:
            self.threat.update(self.orders, lingering)

    def show_selected(self) -> None:
        if unit := self.orders.unit:
            self.camera_controller.keep_in_view(standing_spot(self.view.board, unit.tile))
