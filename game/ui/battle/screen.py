"""A battle: takes the player's orders, lets the computer give its own, and shows both."""

from functools import partial

from game.analysis.march import March
from game.battle.session import Session
from game.input.approaches import Approach
from game.input.intents import Choose, Click, Drag, Intent, PointerLeft, PointerMoved, Signal
from game.input.orders import Answer
from game.render.camera import Pixel
from game.render.ground import standing_spot
from game.render.playback.playback import INSTANT
from game.rules.model.options import Option, Refusal
from game.terms import Side
from game.text import tr
from game.ui.battle import briefing, dialogs, look_up
from game.ui.battle.ai_worker import FutureOrder
from game.ui.battle.battle_mode import BattleMode, RunningBattle
from game.ui.battle.board_view import BoardView
from game.ui.battle.hud.layout import draw_dialogue, draw_hud
from game.ui.battle.hud.overlays.inspector import Inspector
from game.ui.battle.hud.panels.controls import draw_tools
from game.ui.battle.marching import HASTE, Marching
from game.ui.battle.player_seat import Seat
from game.ui.music.battle_music import BattleMusic
from game.ui.screen import Context, Transition
from game.ui.screens.codex.screen import CodexScreen
from game.ui.screens.help import HelpScreen
from game.ui.sound import Effect
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Note, Row

# A press this soon after one that skipped was meant to skip too, not to give an order.
REPEAT_PRESS_SECONDS = 0.35


class BattleScreen:
    def __init__(self, context: Context, session: Session, mode: BattleMode) -> None:
        self._context = context
        self._mode = mode
        self.session = session
        sides = list(Side) if session.hotseat else [Side.PLAYER]
        self._seats = {side: Seat(context, session, side) for side in sides}
        # Either of two people may have loaded the battle, so it opens on the curtain.
        handing_over = session.hotseat and session.under_way
        self.seat = self._seats[session.acting.opponent if handing_over else Side.PLAYER]
        self._board_view = BoardView(self.seat.view.board, session.rules, context.sheets)
        self._inspector = Inspector(session.board, session.rules, mode.findings)
        self._pointer: Pixel | None = None
        """Where the mouse is over the board, unless the keys have taken the cursor from it."""
        self._control: Intent | None = None
        """What a click would send to the HUD, as it was last drawn under the mouse."""
        self._skipping = False
        self._ignore_presses_for = 0.0
        self._briefing_due = not session.resumed and briefing.is_long(self.seat)
        self._ai_order: FutureOrder | None = None
        self._music = BattleMusic(session.hotseat)
        context.sound.prepare()
        context.sound.ambience(session.board.biome)
        mode.keep(session)

    def handle(self, intent: Intent) -> Transition:
        if isinstance(intent, Drag) and self._pointer:
            self._pointer = (self._pointer[0] + intent.right, self._pointer[1] + intent.down)
        if self.seat.adjust(intent) or self._adjust(intent):
            return None
        if intent is Signal.LOG:
            return self.seat.whole_log(self)
        if intent is Signal.HELP:
            return HelpScreen(self._context, self, self.session.rules, self.seat.view.board.explore)
        if self.seat.dialogue and intent is not Signal.MENU:
            self._answer_dialogue(intent)
            return None
        return self._handle_in_play(intent)

    def _handle_in_play(self, intent: Intent) -> Transition:
        if (self.seat.marching or self.seat.approaching) and intent in (Signal.BACK, Signal.CANCEL):
            self._halt()
            return None
        # Otherwise Undo would only skip the walk, and so bring on an attack that cannot be undone.
        if self.seat.approaching and intent is Signal.UNDO:
            self._halt()
        if intent in (Signal.BACK, Signal.CANCEL) and self.seat.commanding and self.seat.orders.cancel():
            return None
        if intent is Signal.CODEX or (intent is Signal.CANCEL and self.seat.commanding):
            return self._look_up(by_mouse=intent is Signal.CANCEL)
        if intent in (Signal.MENU, Signal.BACK):
            return self._mode.paused(self)
        skips = isinstance(intent, Click) or intent is Signal.CONFIRM
        if skips and (self._ignore_presses_for > 0 or not self.seat.commanding):
            self._skipping, self._ignore_presses_for = not self.seat.commanding, REPEAT_PRESS_SECONDS
            return None
        self._ignore_presses_for = 0.0
        # A quick player's next order cuts short the animation of their own last one.
        now, shown = self.session.view(self.seat.side), self.seat.view
        own_turn = now.acting is shown.acting is self.seat.side and now.round == shown.round
        if own_turn and not (self.seat.commanding or self.seat.marching or isinstance(intent, Choose)):
            self.seat.advance(0, INSTANT)
        return self._command(intent) if self.seat.commanding else None

    def update(self, seconds: float) -> Transition:
        if elsewhere := self._mode.update(self, seconds):
            return elsewhere
        seat = self.seat
        if self._briefing_due:
            self._briefing_due = False
            return briefing.panel(self, seat)
        self._ignore_presses_for -= seconds
        # What follows a conversation is worth seeing, whatever was skipped before it.
        self._skipping &= not seat.dialogue
        haste = HASTE if seat.marching and seat.marching.party else 1
        seat.advance(seconds, INSTANT if self._skipping else self._context.preferences.speed * haste)
        self._context.sound.music.cue = self._music.cue(seat.view)
        seat.camera_controller.update(seconds, self._context.devices.panning)
        if self._pointer and not self._context.devices.on_gamepad:
            seat.orders.cursor = self._board_view.tile_at(self._pointer, seat)
        seat.follow_cursor(seconds)
        if not self.session.hotseat and self.session.view(Side.ENEMY).own_turn:
            self._let_the_computer_play()
            return None
        if seat.playback.busy:
            return None
        if seat.view.winner is not None:
            return self._mode.ended(self)
        if seat.commanding:
            self._skipping = False
        elif seat.approaching:
            self._answer(seat.arrive(seat.approaching))
        elif seat.marching and seat.view.own_turn:
            self._march_on(seat.marching)
        elif self.session.hotseat:
            seat.marching = None
            texts = seat.rules.wording.side(seat.view.board, seat.side.opponent)
            return dialogs.curtain(self._context, texts, seat.side.opponent, self._change_seats)
        return None

    def idle(self, seconds: float) -> Transition:
        self._pointer = None
        self.seat.advance(seconds, speed=0)
        self._context.sound.ambience(self.session.board.biome)
        self._context.sound.music.cue = self._music.cue(self.seat.view)
        return self._mode.idle(self, seconds)

    def draw(self, canvas: Canvas) -> None:
        marks, signposts = self._mode.marks(self.seat), self._mode.signposts(self.seat)
        self._board_view.draw(canvas, self.seat, self._inspector, marks, signposts)
        save_writer = self._context.save_writer
        if save_writer.wants_picture and self.seat.commanding and not self.session.hotseat:
            save_writer.photograph(canvas.surface)
        if self.seat.dialogue:
            draw_dialogue(canvas, self.seat, self.seat.dialogue)
            draw_tools(canvas)
            return
        heading = self._mode.draw_heading(canvas, self.seat)
        draw_hud(canvas, self.seat, self._board_view.camera, self._bulletin(), heading)
        self._mode.draw(canvas, self.seat, self._board_view.camera)
        self._control = canvas.intent_at(canvas.pointer) if canvas.pointer else None

    @property
    def showing_heights(self) -> bool:
        return self._inspector.shown

    def look_as(self, other: RunningBattle) -> None:
        """Take over another battle's camera and overlay."""
        self.seat.camera_controller.adopt(other.seat.camera_controller)
        self._inspector.shown = other.showing_heights

    def _answer_dialogue(self, intent: Intent) -> None:
        """Repeated presses to skip must not lose the first line, nor give an order after the last."""
        if self._ignore_presses_for <= 0 and self.seat.answer(intent) and not self.seat.dialogue:
            self._ignore_presses_for = REPEAT_PRESS_SECONDS

    def _look_up(self, by_mouse: bool) -> Transition:
        """Open the codex at what is pointed at. A right click on nothing that has a page does nothing."""
        orders, view = self.seat.orders, self.seat.view
        # The keys may have moved on since the mouse was left on a button.
        topics = look_up.of_control(orders, view, self._control) if by_mouse or not orders.cursor else []
        if by_mouse:
            tile = self._board_view.tile_at(self._pointer, self.seat) if self._pointer else None
            topics = topics or look_up.of_tile(orders.rules, view, tile)
        else:
            topics = topics or look_up.of_order(orders, view)
        if not topics:
            return None
        return CodexScreen(self._context, self, orders.rules, topics[0], related=topics[1:])

    def _bulletin(self) -> list[Row]:
        if rows := self._mode.bulletin(self.seat):
            return rows
        if trouble := self._context.save_writer.trouble:
            return [
                Note(
                    tr("The autosave failed. {trouble}", trouble=trouble), "warning", theme.BAD, most_lines=3
                )
            ]
        if self._board_view.cut_level is not None and not self._inspector.shown:
            key = self._context.devices.name_of(Signal.CUTAWAY)
            cut = (
                tr(
                    "Cut away above level {level}. {key} changes it.",
                    level=self._board_view.cut_level,
                    key=key,
                )
                if self.seat.rules.wording.names_levels
                else tr(
                    "Cut away above height {height}. {key} changes it.",
                    height=self._board_view.cut_level,
                    key=key,
                )
            )
            return [Note(cut, "cutaway", theme.TEXT)]
        findings = self._inspector.rows(self.seat.view.board, self._context.devices.name_of(Signal.INSPECT))
        if self._inspector.shown and findings:
            return findings
        return [] if self.seat.has_ordered else [*briefing.card_rows(self.seat), *findings]

    def _adjust(self, intent: Intent) -> bool:
        """Handle what is not an order, and so may be done at any time."""
        match intent:
            case PointerMoved(pixel):
                self._pointer, self.seat.hovered = pixel, None
            case PointerLeft(over):
                self._pointer = None
                self.seat.hover(over)
            case Signal.CENTRE if unit := self.seat.orders.unit:
                self.seat.camera_controller.centre(standing_spot(self.seat.view.board, unit.tile))
            case Signal.INSPECT:
                self._inspector.shown ^= True
            case Signal.THREAT:
                self.seat.threat.shown ^= True
            case Signal.CUTAWAY:
                self._board_view.cut_lower()
            case _:
                return False
        return True

    def _command(self, intent: Intent) -> Transition:
        seat, orders = self.seat, self.seat.orders
        if intent is Signal.UNDO:
            self._undo()
            return None
        if intent is Signal.END_TURN:
            if objection := self._mode.objection(seat, None):
                self._refuse(objection)
                return None
            return self._mode.before_end_turn(self, self._warn_or_end_turn)
        before = (orders.unit, orders.pending, orders.cursor)
        if isinstance(intent, Click):
            self._pointer = intent.pixel
            orders.cursor = self._board_view.tile_at(intent.pixel, seat)
        self._answer(orders.handle(intent, seat.camera_controller.camera.rotation))
        if (orders.unit, orders.pending) != before[:2]:
            self._context.sound.play(Effect.SELECT)
            # A message that timed out later would move the forecast from under the pointer.
            if orders.pending:
                seat.notices.clear_message()
        if (
            not isinstance(intent, Click)
            and intent is not Signal.WAYPOINT
            and (orders.unit, orders.pending, orders.cursor) != before
        ):
            self._pointer = None
            if orders.cursor is not None:
                seat.camera_controller.keep_in_view(standing_spot(self.seat.view.board, orders.cursor))
        return None

    def _answer(self, ruling: Answer) -> None:
        if isinstance(ruling, March):
            self._march_on(self.seat.set_out(ruling))
        elif isinstance(ruling, Approach):
            self._approach(ruling)
        elif isinstance(ruling, Refusal):
            self._refuse(ruling.reason)
        elif ruling and (objection := self._mode.objection(self.seat, ruling)):
            self.seat.orders.cancel()
            self._refuse(objection)
        elif ruling:
            self.carry_out(ruling)

    def _approach(self, approach: Approach) -> None:
        if objection := self._mode.objection(self.seat, approach.move):
            self.seat.orders.cancel()
            self._refuse(objection)
        else:
            self.seat.note_an_order()
            self.seat.approaching = approach
            self.carry_out(approach.move)

    def _march_on(self, marching: Marching) -> None:
        """The march ends only once its last order has been seen, so that it is all shown at one pace."""
        if not marching.orders:
            self._halt()
        elif objection := (
            marching.obstacle(self.seat.view) or self._mode.objection(self.seat, marching.orders[0])
        ):
            self._halt()
            self._refuse(objection)
        else:
            self.carry_out(marching.orders.popleft())

    def _halt(self) -> None:
        self.seat.marching = self.seat.approaching = None
        self.seat.advance(0, INSTANT)

    def _refuse(self, reason: str) -> None:
        self.seat.notices.show_message(reason)
        self._context.sound.play(Effect.REFUSE)

    def _undo(self) -> None:
        if obstacle := self.session.undo_obstacle:
            self._refuse(obstacle)
        else:
            self.seat.undo()
            self._context.sound.play(Effect.SELECT)
            self._mode.keep(self.session)

    def _let_the_computer_play(self) -> None:
        """Its turn is shown only once it is whole, so that the walks in it can be played together."""
        ai_worker = self._context.ai_worker
        order = self._ai_order = self._ai_order or ai_worker.begin(
            partial(self._mode.computer_order, self.session)
        )
        if ai_worker.finished(order):
            self._ai_order = None
            self.carry_out(order.result())

    def carry_out(self, order: Option | None) -> None:
        """Give the acting side's order, or with None end its turn."""
        if self.seat.commanding:
            self.seat.note_an_order()
        self.session.end_turn() if order is None else self.session.do(order)
        enemy = self.session.view(Side.ENEMY)
        # While every enemy sleeps, their turn is not worth a moment, or a change of seats.
        if order is None and enemy.board.explore and enemy.own_turn and not enemy.own:
            self.session.end_turn()
        thinking = order is not None and enemy.own_turn and not self.session.hotseat
        if not thinking and self.seat.catch_up():
            # Whatever stopped a march is worth seeing.
            self._skipping = False
        self._mode.keep(self.session)

    def _warn_or_end_turn(self) -> Transition:
        if dialogs.end_turn_warnings(self.seat):
            return dialogs.end_turn_warning(self._context, self, self.seat, self._end_turn)
        return self._end_turn()

    def _end_turn(self) -> Transition:
        self.carry_out(None)
        return self

    def _change_seats(self) -> Transition:
        self.seat = self._seats[self.seat.side.opponent]
        self.seat.catch_up()
        self._pointer, self._skipping = None, False
        return self
