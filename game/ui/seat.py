"""One person's place at a battle: what their side has seen, and the order they are giving."""

from statistics import fmean

from game.input.orders import Orders
from game.input.rig import Rig
from game.level.terms import Side
from game.play.session import Session
from game.render.camera import Spot
from game.render.ground import standing_spot
from game.render.playback.clips import Clip
from game.render.playback.motion import between
from game.render.playback.playback import INSTANT, Playback
from game.render.playback.still import SIDE_COLOURS
from game.rules import events as ev
from game.rules.objectives import objective_tiles
from game.rules.view import View
from game.ui import theme
from game.ui.hud import labels
from game.ui.hud.dice import throw_of
from game.ui.hud.log import Log
from game.ui.hud.notices import Notices
from game.ui.hud.preview import Preview, preview_key, preview_of
from game.ui.hud.threat import ThreatOverlay
from game.ui.screen import Context
from game.ui.sound import Effect

# How many tiles towards its objective the camera first looks, past the side's own units.
LOOK_AHEAD = 4
LINGER_SECONDS = 0.3


class Seat:
    def __init__(self, context: Context, session: Session, side: Side, hotseat: bool) -> None:
        self._context = context
        self._session = session
        self.side = side
        self.hotseat = hotseat
        self.rules = session.rules
        view = session.view(side)
        self.playback = Playback(self.rules, view)
        self.orders = Orders(self.rules, view)
        self.rig = Rig.looking_at(session.board, _opening_focus(view), context.size)
        self.log = Log(self.rules.wording)
        self.notices = Notices()
        self.threat = ThreatOverlay()
        self.has_ordered = False
        self._preview: tuple[object, Preview] = (None, Preview())
        self._stale = self._far_ways = False
        self._aim: object = None
        self._rested = 0.0
        self.catch_up()
        self.advance(0, INSTANT, follow=False)

    @property
    def view(self) -> View:
        """The view on screen, which trails the battle while events play."""
        return self.playback.view

    @property
    def commanding(self) -> bool:
        """Whether the screen has caught up with the battle, and it is waiting for this seat's order."""
        return not self.playback.busy and self.view.acting is self.side and self.view.winner is None

    @property
    def preview(self) -> Preview:
        if not self.commanding:
            return Preview()
        key = (preview_key(self.orders), self._far_ways)
        if key != self._preview[0]:
            self._preview = (key, preview_of(self.orders, self._far_ways))
        return self._preview[1]

    def catch_up(self) -> None:
        """Queue what has happened since the seat last looked."""
        self.playback.queue(self._session.news(self.side))
        self._stale = True

    def advance(self, seconds: float, speed: float, follow: bool = True) -> None:
        self.notices.update(seconds)
        clips = self.playback.advance(seconds, speed)
        for clip in clips:
            self._announce(clip)
        # Whatever starts in one frame is heard once, or a skipped turn would be a crash of noise.
        for cue in [clip.cue for clip in clips if clip.cue][-2:]:
            self._context.sound.play(Effect(cue))
        focuses = [clip.focus for clip in clips if clip.focus]
        for spot in focuses[-1] if follow and focuses else ():
            self.rig.keep_in_view(spot)
        if self._stale and not self.playback.busy:
            self._stale = False
            self.orders.refresh(self._session.view(self.side))
            if follow and self.commanding:
                self.show_selected()

    def ponder(self, seconds: float) -> None:
        """Work on the answers that take a while. Some wait for the cursor to rest, so as not to flicker."""
        offer, aim = self.orders.offer, (self.orders.offer, self.orders.aim)
        self._rested = self._rested + seconds if aim == self._aim and self.commanding else 0.0
        self._aim = aim
        lingering = self._rested >= LINGER_SECONDS and self.orders.aim is not None
        self._far_ways = lingering and offer is not None and not self.preview.options and offer.ponder()
        self.playback.light(self.preview.outlook.sight if lingering and self.preview.moving else None)
        if self.commanding:
            self.threat.update(self.orders)

    def show_selected(self) -> None:
        if unit := self.orders.unit:
            self.rig.keep_in_view(standing_spot(self.view.board, unit.tile))

    def _announce(self, clip: Clip) -> None:
        if clip.beat is None:
            return
        self.log.tell(clip.beat)
        event, view, wording = clip.beat.event, clip.beat.after, self.rules.wording
        if isinstance(event, ev.Checked | ev.Rolled) and wording.shows_dice:
            self.notices.throw(throw_of(event))
        elif isinstance(event, ev.TurnBegan) and (event.round > 1 or event.side is Side.ENEMY):
            self.notices.announce(labels.turn_name(wording, view, self.hotseat), SIDE_COLOURS[event.side])
        elif isinstance(event, ev.Progressed):
            self.notices.say(labels.objective(wording, view), "flag", theme.ACCENT)
        elif isinstance(event, ev.RopeSet) and event.gone:
            self.notices.say("The Rope is gone for good.", "rope")


def _opening_focus(view: View) -> Spot:
    board = view.board
    spots = [standing_spot(board, unit.tile) for unit in view.own] or [
        Spot(board.columns / 2, board.rows / 2)
    ]
    home = Spot(*map(fmean, zip(*spots, strict=True)))
    goal = min(objective_tiles(view), default=(board.columns // 2, board.rows // 2))
    away = max(abs(goal[0] - home.x), abs(goal[1] - home.y), LOOK_AHEAD)
    return between(home, Spot(*goal, home.z), LOOK_AHEAD / away)
