"""A battle: takes the player's orders, lets the computer give its own, and shows both."""

from dataclasses import replace

from game.input.intents import Choose, Click, Drag, Intent, Pan, Point, Signal, Stray, Zoom
from game.level.terms import Side
from game.play.scenario import Scenario, fresh_seed
from game.play.session import Session
from game.play.watcher import MapWatcher
from game.render.camera import Pixel
from game.render.ground import standing_spot
from game.render.playback.playback import INSTANT
from game.rules.options import Option, Refusal, Ruling
from game.ui import theme
from game.ui.battlefield import Battlefield
from game.ui.canvas import Canvas
from game.ui.cards import Heading, Note, Row
from game.ui.hud.inspector import Inspector
from game.ui.hud.layout import draw_hud
from game.ui.screen import Context, Transition
from game.ui.screens import interludes
from game.ui.screens.help import HelpScreen
from game.ui.seat import Seat
from game.ui.sound import Effect

# A press this soon after one that skipped was meant to skip too, not to give an order.
HAMMERING_SECONDS = 0.35


class BattleScreen:
    def __init__(self, context: Context, scenario: Scenario, watcher: MapWatcher | None = None) -> None:
        self._context = context
        self._scenario = scenario
        self._watcher = watcher
        self.session = Session(scenario.board, scenario.rules, scenario.seed, scenario.difficulty)
        sides = list(Side) if scenario.hotseat else [Side.PLAYER]
        self._seats = {side: Seat(context, self.session, side, scenario.hotseat) for side in sides}
        self.seat = self._seats[Side.PLAYER]
        self._field = Battlefield(scenario.board, self.session.rules, context.sheets)
        self._inspector = Inspector(scenario.board, self.session.rules, scenario.findings)
        self._pointer: Pixel | None = None
        """Where the mouse is over the board, unless the keys have taken the cursor from it."""
        self._skipping = False
        self._deaf_seconds = 0.0
        context.sound.ambience(scenario.board.biome)

    def handle(self, intent: Intent) -> Transition:
        if self._steer_camera(intent) or self._adjust(intent):
            return None
        if intent is Signal.HELP:
            return HelpScreen(self._context, self, self.session.rules)
        if intent is Signal.BACK and self.seat.commanding and self.seat.orders.cancel():
            return None
        if intent in (Signal.MENU, Signal.BACK):
            return interludes.pause(self._context, self, self.session.rules, self._rematch)
        skips = isinstance(intent, Click) or intent is Signal.CONFIRM
        if skips and (self._deaf_seconds > 0 or not self.seat.commanding):
            self._skipping, self._deaf_seconds = not self.seat.commanding, HAMMERING_SECONDS
            return None
        self._deaf_seconds = 0.0
        # A quick player's next order cuts short the animation of their own last one.
        own_turn = self.session.acting is self.seat.side
        if own_turn and not self.seat.commanding and not isinstance(intent, Choose):
            self.seat.advance(0, INSTANT)
        return self._command(intent) if self.seat.commanding else None

    def update(self, seconds: float) -> Transition:
        if reloaded := self._reload(seconds):
            return reloaded
        seat = self.seat
        self._deaf_seconds -= seconds
        seat.advance(seconds, INSTANT if self._skipping else self._context.preferences.speed)
        seat.rig.update(seconds, self._context.devices.panning)
        if self._pointer:
            seat.orders.cursor = self._field.tile_at(self._pointer, seat)
        seat.ponder(seconds)
        if seat.playback.busy:
            return None
        if seat.view.winner is not None:
            return interludes.result(self._context, self, seat, self._rematch)
        if seat.commanding:
            self._skipping = False
        elif self._scenario.hotseat:
            return interludes.curtain(self._context, seat.rules, seat.side.opponent, self._change_seats)
        else:
            self.carry_out(self.session.advice())
        return None

    def idle(self, seconds: float) -> Transition:
        self._pointer = None
        self.seat.advance(seconds, speed=0)
        return self._reload(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._field.draw(canvas, self.seat, self._inspector)
        draw_hud(canvas, self.seat, self._bulletin())

    def _reload(self, seconds: float) -> "BattleScreen | None":
        """Return the battle started afresh, seen from the same place, if its map has been saved."""
        loaded = self._watcher.poll(seconds) if self._watcher else None
        if loaded is None:
            return None
        fresh = BattleScreen(self._context, self._scenario.on_map(loaded), self._watcher)
        fresh.seat.rig.adopt(self.seat.rig)
        fresh.seat.notices.say("The map was saved, and the battle restarted.", "check", theme.GOOD)
        fresh._inspector.shown = self._inspector.shown
        return fresh

    def _bulletin(self) -> list[Row]:
        if self._watcher and self._watcher.error:
            heading = Heading(
                "The saved map does not load; this is the last good one", icon="warning", colour=theme.BAD
            )
            return [heading, Note(self._watcher.error, colour=theme.TEXT)]
        if self._field.cut_level is not None and not self._inspector.shown:
            cut = f"Cut away above height {self._field.cut_level}. {self._context.devices.name_of(Signal.CUTAWAY)} changes it."
            return [Note(cut, "cutaway", theme.TEXT)]
        return self._inspector.rows() if self._inspector.shown or not self.seat.has_ordered else []

    def _steer_camera(self, intent: Intent) -> bool:
        rig = self.seat.rig
        match intent:
            case Drag(right, down):
                rig.pan(-right, -down)
                if self._pointer:
                    self._pointer = (self._pointer[0] + right, self._pointer[1] + down)
            case Pan(right, down):
                rig.tap(right, down)
            case Zoom(steps, about):
                rig.zoom(steps, about)
            case Signal.ROTATE_LEFT | Signal.ROTATE_RIGHT:
                rig.rotate(1 if intent is Signal.ROTATE_RIGHT else -1)
            case Signal.CENTRE if unit := self.seat.orders.unit:
                rig.centre(standing_spot(self.session.board, unit.tile))
            case _:
                return False
        return True

    def _adjust(self, intent: Intent) -> bool:
        """Handle what is not an order, and so may be done at any time."""
        match intent:
            case Point(pixel):
                self._pointer = pixel
            case Stray():
                self._pointer = self.seat.orders.cursor = None
            case Signal.LOG:
                self.seat.log.expanded ^= True
            case Signal.INSPECT:
                self._inspector.shown ^= True
            case Signal.THREAT:
                self.seat.threat.shown ^= True
            case Signal.CUTAWAY:
                self._field.cut_lower()
            case Signal.SPEED:
                self._context.preferences.step_speed()
                self.seat.notices.say(
                    f"Animation speed: {self._context.preferences.speed_name}", "speed", theme.TEXT
                )
            case _:
                return False
        return True

    def _command(self, intent: Intent) -> Transition:
        seat, orders = self.seat, self.seat.orders
        if intent is Signal.END_TURN:
            if orders.ready:
                return interludes.end_turn_warning(self._context, self, seat, self._end_turn)
            return self._end_turn()
        before = (orders.unit, orders.pending, orders.cursor)
        if isinstance(intent, Click):
            self._pointer = intent.pixel
            orders.cursor = self._field.tile_at(intent.pixel, seat)
        self._answer(orders.handle(intent, seat.rig.camera.rotation))
        if (orders.unit, orders.pending) != before[:2]:
            self._context.sound.play(Effect.SELECT)
            # A message that timed out later would move the forecast from under the pointer.
            if orders.pending:
                seat.notices.hush()
        if (
            not isinstance(intent, Click)
            and intent is not Signal.WAYPOINT
            and (orders.unit, orders.pending, orders.cursor) != before
        ):
            self._pointer = None
            if orders.cursor is not None:
                seat.rig.keep_in_view(standing_spot(self.session.board, orders.cursor))
        return None

    def _answer(self, ruling: Ruling | None) -> None:
        if isinstance(ruling, Refusal):
            self.seat.notices.say(ruling.reason)
            self._context.sound.play(Effect.REFUSE)
        elif ruling is not None:
            self.carry_out(ruling)

    def carry_out(self, order: Option | None) -> None:
        """Give the acting side's order, or with None end its turn."""
        if self.seat.commanding:
            self.seat.has_ordered = True
            self.seat.notices.hush()
        self.session.end_turn() if order is None else self.session.do(order)
        self.seat.catch_up()

    def _end_turn(self) -> Transition:
        self.carry_out(None)
        return self

    def _change_seats(self) -> Transition:
        self.seat = self._seats[self.seat.side.opponent]
        self.seat.catch_up()
        self._pointer, self._skipping = None, False
        return self

    def _rematch(self) -> Transition:
        return BattleScreen(self._context, replace(self._scenario, seed=fresh_seed()), self._watcher)
