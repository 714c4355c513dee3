"""Watching a saved battle."""

from pygame import Rect

from game.battle.record import BattleRecord
from game.battle.replay import Replay, ReplayStep
from game.battle.speakers import speakers
from game.battle.statistics import Turn
from game.input.intents import Choose, Drag, Intent, Nudge, Signal
from game.render.ground import standing_spot
from game.render.playback.playback import INSTANT
from game.terms import Side
from game.text import tr
from game.ui.battle.board_view import BoardView
from game.ui.battle.dialogs import curtain
from game.ui.battle.hud.layout import board_area, draw_centred, draw_dialogue
from game.ui.battle.hud.panels import roster
from game.ui.battle.hud.panels.header import draw_header
from game.ui.battle.hud.panels.replay_controls import ReplayStatus, draw_replay_controls
from game.ui.battle.spectator import Spectator
from game.ui.music.battle_music import BattleMusic
from game.ui.screen import Context, Go, Screen, Transition
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import MARGIN

# Between two orders, so that one can be told from the next.
REST_SECONDS = 0.25
LAST_REST_SECONDS = 1.2


def saved_replay(context: Context, record: BattleRecord, back: Screen | Go) -> Screen:
    """Either of two people may have opened their unfinished battle, so its replay begins on the curtain."""
    if record.hotseat and record.present.winner is None:
        side = record.present.acting
        texts = record.rules.wording.side(record.board, side)
        return curtain(context, texts, side, lambda: ReplayScreen(context, record, back))
    return ReplayScreen(context, record, back)


class ReplayScreen:
    def __init__(
        self,
        context: Context,
        record: BattleRecord,
        back: Screen | Go,
        watcher: Side | None = None,
        turn: Turn | None = None,
    ) -> None:
        """With a `turn`, it plays that alone, and then goes back by itself."""
        self._turn = turn
        self._context = context
        self._back = back
        self._replay = replay = Replay(record, watcher)
        self._scenes = self._scenes_of(watcher if turn and watcher else replay.sides[0])
        self._board_view = BoardView(replay.board, replay.rules, context.sheets)
        # Sides go by their names, as they do between two people: the watcher commands neither.
        self.spectator = Spectator(context, replay.rules, self._scenes[0].view, True, speakers(record))
        self.playing = True
        self.position = 0
        """The scene that is playing, or has just played."""
        self._rested = 0.0
        self._read = 0.0
        """How long the present page of dialogue has been on show."""
        self._canvas: Canvas | None = None
        self._music = BattleMusic(record.hotseat)
        self._rewind()
        context.sound.ambience(replay.board.biome)

    def handle(self, intent: Intent) -> Transition:
        if self.spectator.answer(intent):
            self._read = 0.0
            return None
        match self._scrubbed(intent) or intent:
            case Signal.BACK | Signal.CANCEL | Signal.MENU:
                return self._back
            case Signal.CONFIRM:
                self._play_or_pause()
            case Nudge(right, 0):
                self.playing = False
                self._step() if right > 0 else self._seek(self.position - 1)
            case Nudge(0, down):
                self._skip_round(down)
            case Choose(round_, turn) if turn:
                self._seek(self._start_of(round_))
            case Signal.NEXT | Signal.PREVIOUS:
                self._change_sides()
            case _ if not self.spectator.adjust(intent) and intent is Signal.LOG:
                return self.spectator.whole_log(self)
        return None

    def update(self, seconds: float) -> Transition:
        spectator, speed = self.spectator, self._context.preferences.speed
        spectator.advance(seconds, speed)
        self._context.sound.music.cue = self._music.cue(spectator.view)
        spectator.playback.light()
        spectator.camera_controller.update(seconds, self._context.devices.panning)
        self._read = self._read + seconds if spectator.dialogue and self.playing else 0.0
        if spectator.dialogue and self._read >= spectator.dialogue.reading_seconds:
            self._read = 0.0
            spectator.go_on()
        self._rested = 0.0 if spectator.playback.busy else self._rested + seconds
        if self.playing and self._rested >= REST_SECONDS:
            if self._turn and self.position == len(self._scenes) - 1:
                return self._back if self._rested >= LAST_REST_SECONDS else None
            self.playing = self._step()
        return None

    def idle(self, seconds: float) -> Transition:
        return None

    def draw(self, canvas: Canvas) -> None:
        spectator, self._canvas = self.spectator, canvas
        self._board_view.draw_watched(canvas, spectator, selected=spectator.speaker)
        if spectator.dialogue:
            draw_dialogue(canvas, spectator, spectator.dialogue)
            return
        draw_header(canvas, spectator.rules.wording, spectator.view, spectator.hotseat)
        view = spectator.view
        roster.draw_squad(canvas, spectator.rules, view, None, [unit.name for unit in view.own])
        status = ReplayStatus(
            playing=self.playing,
            round=view.round,
            rounds=self._scenes[-1].view.round,
            view_name=spectator.rules.wording.side(view.board, spectator.side).view,
            can_change_view=len(self._replay.sides) > 1,
            caption=self._caption(),
        )
        top = draw_replay_controls(canvas, status)
        spectator.log.draw(canvas, (canvas.area.right - MARGIN, top), top - MARGIN)
        head = (canvas.area.centerx, board_area(canvas).top)
        news_height = draw_centred(canvas, spectator.notices.news, accent=True, midtop=head)
        spectator.notices.draw_throws(canvas, head[1] + news_height)
        draw_centred(canvas, spectator.notices.message, midbottom=(canvas.area.centerx, top))
        spectator.notices.draw_banner(canvas)

    def _scenes_of(self, side: Side) -> list[ReplayStep]:
        scenes = self._replay.scenes(side)
        if self._turn is None:
            return scenes
        before = [scene for scene in scenes if scene.order < self._turn.orders.start]
        return [before[-1], *(scene for scene in scenes if scene.order in self._turn.orders)]

    def _caption(self) -> str:
        if self._turn:
            return tr("The best turn, in round {round}", round=self._turn.round)
        winner = self.spectator.view.winner
        if winner is None:
            return tr("Order {order} of {orders}", order=self.position, orders=len(self._scenes) - 1)
        if winner == "draw":
            return tr("A draw")
        return self.spectator.rules.wording.side(self.spectator.view.board, Side(winner)).win

    def _scrubbed(self, intent: Intent) -> Choose | None:
        """Return the round that the pointer is being dragged over, if it is on the timeline."""
        pointer = self._context.devices.pointer
        under = self._canvas.intent_at(pointer) if self._canvas and pointer else None
        return under if isinstance(intent, Drag) and isinstance(under, Choose) else None

    def _play_or_pause(self) -> None:
        self.playing ^= True
        if self.playing and self.position == len(self._scenes) - 1:
            self._rewind()

    def _rewind(self) -> None:
        """Go to the start, and to what is said before the first order."""
        self._seek(0)
        spectator, opening = self.spectator, self._scenes[0]
        if opening.view.dialogue and not self._turn:
            spectator.recall([])
            spectator.playback.queue(opening.seen_events)
            spectator.advance(0, INSTANT, follow=False)

    def _step(self) -> bool:
        """Play the next scene, and say whether there was one."""
        if self.spectator.playback.busy:
            self._seek(self.position)
        if self.position + 1 == len(self._scenes):
            return False
        self.position, self._rested = self.position + 1, 0.0
        self.spectator.playback.queue(self._scenes[self.position].seen_events)
        return True

    def _skip_round(self, by: int) -> None:
        round_ = self._scenes[self.position].view.round
        within = by < 0 and self.position > self._start_of(round_)
        self._seek(self._start_of(round_ if within else round_ + by))

    def _start_of(self, round_: int) -> int:
        starts = (index for index, scene in enumerate(self._scenes) if scene.view.round >= round_)
        return next(starts, len(self._scenes) - 1)

    def _change_sides(self) -> None:
        if len(self._replay.sides) == 1:
            self.spectator.notices.show_message(
                tr("The other side's view is hidden until the battle is over.")
            )
            return
        order = self._scenes[self.position].order
        self._scenes = self._scenes_of(self.spectator.side.opponent)
        self._seek(sum(scene.order <= order for scene in self._scenes) - 1)

    def _seek(self, position: int) -> None:
        self.position, self._rested = max(position, 0), 0.0
        spectator, scene = self.spectator, self._scenes[self.position]
        spectator.cut_to(scene.view)
        spectator.notices.clear()
        spectator.recall([seen for each in self._scenes[: self.position + 1] for seen in each.seen_events])
        spots = [standing_spot(scene.view.board, unit.tile) for unit in scene.view.own]
        camera = spectator.camera_controller.camera
        if spots and not any(
            Rect((0, 0), camera.size).collidepoint(camera.to_screen(spot)) for spot in spots
        ):
            spectator.camera_controller.keep_in_view(spots[0])
