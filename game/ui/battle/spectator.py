"""A battle as one side watches it: its camera, and what it is shown and told as events play."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from game.analysis.sleepers import is_calm
from game.battle.seen_events import SeenEvent
from game.input.camera_controller import CameraController
from game.input.intents import Click, Drag, Intent, Pan, Signal, Zoom
from game.render.camera import Spot
from game.render.ground import middle_of, standing_spot
from game.render.playback.clip import Clip
from game.render.playback.event_clips import shows_die
from game.render.playback.motion import between
from game.render.playback.playback import Playback
from game.render.playback.resting import SIDE_COLOURS
from game.rules.model import events as ev
from game.rules.model.units import REPORT, Unit
from game.rules.model.view import View
from game.rules.objectives import objective_tiles
from game.rules.ruleset import Ruleset
from game.terms import Side
from game.text import catalogue, tr
from game.ui.battle.hud import labels, objectives
from game.ui.battle.hud.log_lines import Line, spoken
from game.ui.battle.hud.news import news_rows
from game.ui.battle.hud.notices import Notices
from game.ui.battle.hud.panels.dialogue import DialogueBox
from game.ui.battle.hud.panels.dice import throw_of
from game.ui.battle.hud.panels.log import Log
from game.ui.screen import Context, Screen
from game.ui.screens.reader import Reader
from game.ui.sound import Effect
from game.ui.toolkit import theme

# How many tiles towards its objective the camera first looks, past the side's own units.
LOOK_AHEAD = 4


class Spectator:
    def __init__(
        self,
        context: Context,
        rules: Ruleset,
        view: View,
        hotseat: bool,
        speakers: Mapping[str, Unit] | None = None,
    ) -> None:
        self._context = context
        self.rules = rules
        self.hotseat = hotseat
        self.playback = Playback(rules, view)
        self.camera_controller = CameraController.looking_at(view.board, _opening_focus(view), context.size)
        self.log = Log(rules)
        self.notices = Notices()
        self.dialogue: DialogueBox | None = None
        self._speakers = speakers or {}
        self._language = catalogue()

    @property
    def view(self) -> View:
        """The view on screen, which trails the battle while events play."""
        return self.playback.view

    @property
    def side(self) -> Side:
        return self.view.side

    @property
    def speaker(self) -> str | None:
        return self.dialogue.said.speaker if self.dialogue else None

    def advance(self, seconds: float, speed: float, follow: bool = True) -> None:
        self.camera_controller.reduced_motion = self.playback.reduced_motion = (
            self._context.preferences.reduced_motion
        )
        if self._language is not catalogue():
            self._language = catalogue()
            self._reword()
        # They are not shown beside dialogue, so they wait for its end.
        self.notices.update(0 if self.dialogue else seconds)
        clips = self.playback.advance(seconds, speed)
        self.camera_controller.board = self.view.board
        for clip in clips:
            self._announce(clip)
        # Whatever starts in one frame is heard once, or a skipped turn would be a crash of noise.
        for cue in [clip.cue for clip in clips if clip.cue][-2:]:
            self._context.sound.play(cue)
        focuses = [clip.focus for clip in clips if clip.focus]
        for spot in focuses[-1] if follow and focuses else ():
            self.camera_controller.keep_in_view(spot)
        if self.playback.said and not self.dialogue:
            self._show_line(self.playback.said)

    def go_on(self, skipping: bool = False) -> None:
        """Show the dialogue's next page or line, or skip all that is left of it."""
        if self.dialogue and (skipping or not self.dialogue.turn_page()):
            self.dialogue = None
            self.playback.go_on(skipping)
            self.advance(0, self._context.preferences.speed)

    def answer(self, intent: Intent) -> bool:
        """Handle a press that is meant for the dialogue on show, and say whether it was one."""
        skipping = intent in (Signal.BACK, Signal.CANCEL)
        if self.dialogue and (skipping or intent is Signal.CONFIRM or isinstance(intent, Click)):
            self._context.sound.play(Effect.CLICK)
            self.go_on(skipping)
            return True
        return False

    def cut_to(self, view: View) -> None:
        self.dialogue = None
        self.playback.cut_to(view)

    def whole_log(self, under: Screen) -> Reader:
        self.log.expanded = False
        tabs = {tr("Everything"): list(self.log.lines) or [Line(tr("Nothing has happened yet."))]}
        if self.view.dialogue:
            tabs[tr("Dialogue")] = [spoken(each) for each in self.view.dialogue]
        return Reader(under, tr("Log"), tabs, from_the_end=True)

    def _reword(self) -> None:
        """Drop what was put into words in another language."""
        self.notices.clear()
        if self.dialogue:
            self._show_line(self.dialogue.said)

    def _show_line(self, said: ev.Said) -> None:
        view = self.view
        known = view.units.get(said.speaker) or next(
            (each for each in view.fallen if each.name == said.speaker), None
        )
        self.dialogue = DialogueBox(said, known or self._speakers.get(said.speaker))
        if known:
            self.camera_controller.centre(standing_spot(view.board, known.tile))

    def recall(self, seen_events: Sequence[SeenEvent]) -> None:
        """Take up a battle part of the way through: fill the log, and lay the debris."""
        self.log.clear()
        for seen in seen_events:
            self.log.tell(seen)
        self.playback.recall(seen_events)

    def adjust(self, intent: Intent) -> bool:
        """Handle what changes only how the battle is shown, and say whether the intent was such."""
        match intent:
            case Drag(right, down):
                self.camera_controller.pan(-right, -down)
            case Pan(right, down):
                self.camera_controller.tap(right, down)
            case Zoom(steps, about):
                self.camera_controller.zoom(steps, about)
            case Signal.ROTATE_LEFT | Signal.ROTATE_RIGHT:
                self.camera_controller.rotate(1 if intent is Signal.ROTATE_RIGHT else -1)
            case Signal.LOG if not (self.log.expanded or self.dialogue):
                self.log.expanded = True
            case Signal.SPEED:
                preferences = self._context.preferences
                preferences.step_speed()
                self.notices.show_message(
                    tr("Animation speed: {speed}", speed=preferences.speed_label), "speed", theme.TEXT
                )
            case _:
                return False
        return True

    def _announce(self, clip: Clip) -> None:
        if clip.seen is None:
            return
        self.log.tell(clip.seen)
        event, view, wording = clip.seen.event, clip.seen.after, self.rules.wording
        if isinstance(event, ev.Checked | ev.Rolled) and shows_die(self.rules, event):
            self.notices.show_dice(throw_of(self.rules.content, event))
        elif isinstance(event, ev.TurnBegan) and (event.round > 1 or event.side is Side.ENEMY):
            if not is_calm(view):
                self.notices.show_banner(
                    labels.turn_name(wording, view, self.hotseat), SIDE_COLOURS[event.side]
                )
        elif rows := news_rows(self.rules, clip.seen):
            self.notices.show_news(rows)
        elif isinstance(event, ev.Progressed) or _moves_the_report(event):
            self.notices.show_message(objectives.task(wording, view), "flag", theme.ACCENT)
        elif isinstance(event, ev.Announced) and event.arrivals:
            self.notices.show_message(objectives.arrivals(view), "arrivals", theme.ACCENT)
        elif isinstance(event, ev.TetherSet) and event.gone:
            item = self.rules.content.items[event.item]
            self.notices.show_message(tr("The {item} is gone for good.", item=tr(item.title)), item.icon)


def _moves_the_report(event: ev.Event) -> bool:
    if isinstance(event, ev.PropPlaced):
        return event.prop.type == REPORT
    return isinstance(event, ev.StatusSet) and event.status == REPORT and event.on


def _opening_focus(view: View) -> Spot:
    board = view.board
    spots = [standing_spot(board, unit.tile) for unit in view.own] or [Spot(*middle_of(board))]
    home = Spot(*map(fmean, zip(*spots, strict=True)))
    goal = min(objective_tiles(view), default=middle_of(board))
    away = max(abs(goal[0] - home.x), abs(goal[1] - home.y), LOOK_AHEAD)
    return between(home, Spot(*goal, home.z), LOOK_AHEAD / away)
