"""Plays events through a Playback a frame at a time, with content that no tuning touches."""

from typing import NamedTuple

from game.battle.seen_events import witnessed
from game.render.playback.playback import Playback
from game.render.stage import Stage
from game.terms import Side
from tests.forcing import order, referee_on
from tests.packs import pack_of

FRAME = 1 / 60
CONTENT = """
[squad.units.user]
like = "fighter"
health = 10
move = 6
abilities = ["fog", "mark", "hook", "it"]

[squad.units.dummy]
like = "fighter"
health = 20

[squad.abilities]
fog = { target = "tile", range = 5, area = 1, effects = [{ do = "place", prop = "mist" }] }
mark = { target = "tile", range = 5, effects = [{ do = "place", prop = "shell" }] }
hook = { range = 4, animation = "haul", missile = "hook", effects = [{ do = "pull", tiles = 2 }] }
bang = { area = 1, burst = "explosion", sound = "explosion", effects = [
    { do = "damage", amount = 3 }, { do = "push" },
] }
land = { area = 2, missile = "shell", burst = "explosion", sound = "shell", effects = [
    { do = "damage", amount = 1 },
] }
prick = { title = "Prick", sound = "trap", effects = [{ do = "damage", amount = 2 }, { do = "halt" }] }

[squad.props]
barrel = { title = "Barrel", health = 1, rolls = 3, bursts = "bang" }
rock = { title = "Rock", figure = "prop_boulder", sound = "crush", health = 6, rolls = 3, impact = 4 }
mist = { title = "Mist", figure = "prop_smoke", smoke = true, rounds = 2 }
shell = { title = "Shell", figure = "prop_shell_mark", rounds = 1, bursts = "land" }
spikes = { title = "Spikes", figure = "prop_caltrops", entered = "prick", once = true }

[squad.abilities.it]
target = "tile"
range = 4
effects = [{ do = "damage", amount = 1 }]
"""
LEGEND = {"k": "barrel", "o": "rock", "s": "mist", "n": "spikes"}


def staged(drawing, units=None, art="", **properties):
    """Start a battle in which S has the abilities above. `art` is more keys for the ability `it`."""
    types = {name: {"type": "user" if name == "S" else "dummy"} for name in drawing if name.isupper()}
    given = {name: kind | (units or {}).get(name, {}) for name, kind in types.items()}
    return referee_on(drawing, units=given, legend=LEGEND, pack=pack_of(CONTENT + art), **properties)


class Still(NamedTuple):
    time: float
    stage: Stage
    effects: list
    clips: list
    """Those that began in it."""

    def figure(self, name):
        return next((each for each in self.stage.figures if each.name == name), None)

    def showing(self, kind):
        return [effect for effect, _ in self.effects if isinstance(effect, kind)]


def film(referee, act, reduced=False, side=Side.PLAYER, frame=FRAME):
    """Return every frame of the events that `act` returns."""
    before = referee.state
    playback = Playback(referee.rules, before.view(side))
    playback.reduced_motion = reduced
    playback.queue(witnessed(before, act(), side)[0])
    stills = []
    while playback.busy:
        clips = playback.advance(frame)
        stills.append(Still(playback.time, playback.stage(), playback.effects(), clips))
    return stills


def film_order(referee, *given, **options):
    return film(referee, lambda: order(referee, *given), **options)


def cues(stills):
    return [(still.time, clip.cue) for still in stills for clip in still.clips if clip.cue]


def when(stills, test):
    """Return the time of the first frame that passes a test."""
    return next(still.time for still in stills if test(still))
