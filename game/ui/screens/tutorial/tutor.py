"""Hosts one lesson's battle: shows what the coach wants, and tells the coach what the player does."""

from collections.abc import Callable

from pygame import FRect

from game.battle.seen_events import SeenEvent
from game.battle.session import Session
from game.campaign.tutorial.coach import Coach, Observation
from game.campaign.tutorial.lesson import Lesson, Tool, lessons
from game.input.intents import Select
from game.level.grid import Tile
from game.render.camera import Camera
from game.render.ground import standing_spot
from game.rules.model.events import Checked
from game.rules.model.options import Option
from game.terms import Side
from game.text import tr
from game.ui.battle.battle_mode import BattleMode, RunningBattle
from game.ui.battle.player_seat import Seat
from game.ui.battle.screen import BattleScreen
from game.ui.screen import Context, Screen, Transition
from game.ui.screens.tutorial import card, dialogs, framing
from game.ui.screens.tutorial.prompts import Prompt, prompt, with_keys
from game.ui.sound import Effect
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Divider, Note, Row
from game.ui.toolkit.theme import Size

# For the player to see what the last step did, before a dialog covers it.
LINGER_SECONDS = 2.0


class _Rolls(Session):
    """A session that remembers the checks that the player has been told of."""

    checks: tuple[Checked, ...] = ()

    def news(self, side: Side) -> list[SeenEvent]:
        seen_events = super().news(side)
        self.checks += tuple(seen.event for seen in seen_events if isinstance(seen.event, Checked))
        return seen_events


class Tutor(BattleMode):
    def __init__(
        self, context: Context, lesson: Lesson, seed: int, start: Callable[[Lesson], Screen]
    ) -> None:
        self._context = context
        self._start = start
        self._board = lesson.board()
        self._session = _Rolls(self._board, seed=seed)
        self.battle = BattleScreen(context, self._session, self)
        self.coach = Coach(lesson, self._session.rules, self._observation())
        self._staged: int | None = None
        self._seconds = self._lingered = 0.0
        self._room: FRect | None = None
        """The pixels that the card and the panels left to the board, when they were last drawn."""

    @property
    def prompt(self) -> Prompt:
        seat = self.battle.seat
        return prompt(self._caught_up(), seat.orders, self._context.devices) if seat.commanding else Prompt()

    def keep(self, session: Session) -> None:
        """A lesson is too short to save, and must not take the place of a battle's autosave."""

    def paused(self, battle: RunningBattle) -> Screen:
        return dialogs.pause(self._context, battle, self.coach.lesson, self._start)

    def ended(self, battle: RunningBattle) -> Screen:
        if self._caught_up().step:
            return dialogs.stuck(self._context, battle, self.coach.lesson, self._start)
        lesson, done = self.coach.lesson, self._context.preferences.lessons_done
        if lesson.name not in done:
            done.append(lesson.name)
        return dialogs.finished(self._context, battle, lesson, self._told(lesson.closing), self._start)

    def objection(self, seat: Seat, order: Option | None) -> str | None:
        if seat.marching:
            return self._caught_up().objection_on_the_march(list(seat.marching.orders))
        objection = self._caught_up().objection(order)
        maybe_hidden = order and order.path and self.coach.tile and seat.camera_controller.camera.rotation
        return (
            tr("{objection} If the mark is hidden, turn the camera.", objection=objection)
            if objection and maybe_hidden
            else objection
        )

    def computer_order(self, session: Session) -> Option | None:
        return self.coach.enemy_order(session.view(Side.ENEMY))

    def update(self, battle: RunningBattle, seconds: float) -> Transition:
        self._seconds += seconds
        if not battle.seat.commanding:
            return None
        # The later steps count on where the whole walk leaves everyone.
        while self._caught_up().is_halted(self._session.view(Side.PLAYER)):
            if self._session.undo_obstacle:
                return self.ended(battle)
            battle.seat.undo()
        if self._room and self._staged != self.coach.done:
            self._stage(battle.seat, self._room)
        self._lingered = self._lingered + seconds if self.coach.step is None else 0.0
        return self.ended(battle) if self.coach.stuck or self._lingered > LINGER_SECONDS else None

    def marks(self, seat: Seat) -> frozenset[Tile]:
        return frozenset({self.coach.tile} if self.coach.tile and seat.commanding else ())

    def draw_heading(self, canvas: Canvas, seat: Seat) -> FRect:
        how, coach, course = self.prompt.words, self.coach, lessons()
        title = tr(
            "Lesson {lesson} of {lessons}: {title}",
            lesson=course.index(coach.lesson) + 1,
            lessons=len(course),
            title=tr(coach.lesson.title),
        )
        shown = coach.step or coach.lesson.steps[-1]
        task = card.Task(tr(shown.task), how, "flag" if coach.step else "check")
        progress = card.Progress(title, coach.done, len(coach.lesson.steps))
        rect = card.draw_coach(canvas, [progress, *self._told(shown.text), Divider(), task])
        self._room = FRect(canvas.to_pixels(card.room_below(canvas, rect)))
        return rect

    def draw(self, canvas: Canvas, seat: Seat, camera: Camera) -> None:
        _, buttons, tile = self.prompt
        card.ring_buttons(canvas, buttons, self._seconds)
        # With the cursor there, the arrow has done its work and would only cover the path or the forecast.
        if tile and self._room and tile != seat.orders.aim:
            x, y = camera.to_screen(standing_spot(seat.view.board, tile))
            above = framing.ABOVE * camera.zoom if seat.view.unit_at(tile) else 0
            card.draw_arrow(canvas, (x, y - above), self._room, self._seconds)

    def _told(self, text: str) -> list[Row]:
        """Return some of the lesson's text, after its word on the last roll."""
        said = [(self.coach.remark, theme.GOOD), (with_keys(text, self._context.devices), theme.TEXT)]
        return [Note(words, colour=colour, size=Size.BODY) for words, colour in said if words]

    def _stage(self, seat: Seat, room: FRect) -> None:
        """Select who is to act in a new step, and bring the lesson's units and its mark into view."""
        coach, board = self.coach, seat.view.board
        if (coach.wanted or coach.march) and coach.actor and self._observation().selected != coach.actor:
            seat.orders.cancel()
            seat.orders.handle(Select(coach.actor))
        if self._staged is None:
            # Framed whole from the start, a lesson seldom has to move the board under the pointer.
            whole = self._board
            framing.bring_into(room, seat.camera_controller, whole, coach.lesson.tiles(whole), always=True)
        else:
            self._context.sound.play(Effect.SELECT)
            tiles = [seat.orders.unit.tile if seat.orders.unit else None, coach.tile]
            tiles += [unit.tile for unit in seat.view.units.values() if unit.name in coach.lesson.cast]
            framing.bring_into(room, seat.camera_controller, board, filter(None, tiles))
        self._staged = coach.done

    def _caught_up(self) -> Coach:
        """An animation can end, and a frame be drawn or an order be given, before the next `update`."""
        self.coach.observe(self._observation())
        return self.coach

    def _observation(self) -> Observation:
        seat = self.battle.seat
        shown = {Tool.HEIGHTS: self.battle.showing_heights, Tool.THREAT: seat.threat.shown}
        return Observation(
            self._session.view(Side.PLAYER),
            self._session.checks,
            seat.orders.unit.name if seat.orders.unit else None,
            seat.orders.aim,
            frozenset(tool for tool, on in shown.items() if on),
            seat.camera_controller.camera.rotation,
        )
