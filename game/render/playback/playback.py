"""Runs clips against the clock, and says what is on the stage now."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf

from game.battle.seen_events import SeenEvent
from game.level.grid import Tile
from game.render.playback.clip import Clip
from game.render.playback.effects import Burst, VisualEffect, Word
from game.render.playback.event_clips import clips_for
from game.render.playback.resting import Heading, first_heading, lying_dead, resting, standing_prop
from game.render.stage import TICKS_A_SECOND, Figure, Fog, Stage, Tether
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.rules.vision import side_sight

FOG_SECONDS = 0.25
INSTANT = inf
# The point in its rise at which a word is held, when motion is reduced.
STILL_WORD = 0.5


class Playback:
    """One side's picture of a battle, which lags behind the truth until its clips have run."""

    def __init__(self, rules: Ruleset, view: View) -> None:
        self._rules = rules
        self.time = 0.0
        self.reduced_motion = False
        """Show only the movement that tells what happened."""
        self._waiting: deque[Clip] = deque()
        self._clip = Clip(view)
        self._elapsed = 0.0
        self._headings: dict[str, Heading] = {}
        self._effects: list[tuple[VisualEffect, float, float]] = []
        self._seen = self._lit = self._was_lit = side_sight(rules, view)
        self._lit_at = -FOG_SECONDS
        self._previewing = False
        self._at_rest: tuple[object, tuple[Figure, ...]] = (None, ())
        self._staged: tuple[object, Stage] = (None, Stage())
        self._face_newcomers()

    @property
    def view(self) -> View:
        return self._clip.view

    @property
    def busy(self) -> bool:
        return bool(self._waiting) or self._elapsed < self._clip.seconds

    def queue(self, seen_events: Sequence[SeenEvent]) -> None:
        self._waiting += clips_for(seen_events, self._rules)

    def cut_to(self, view: View) -> None:
        """Drop whatever is playing, and show another moment."""
        self._waiting = deque([Clip(view)])
        self._effects.clear()
        self.advance(0, INSTANT)

    def advance(self, seconds: float, speed: float = 1.0) -> list[Clip]:
        """Let time pass, and return the clips that have started."""
        self.time += seconds
        self._effects = [shown for shown in self._effects if shown[2] > self.time]
        started = []
        self._elapsed = INSTANT if speed == INSTANT else self._elapsed + seconds * speed
        while self._waiting and self._elapsed >= self._clip.seconds:
            self._elapsed -= self._clip.seconds
            self._start(self._waiting.popleft(), speed)
            started.append(self._clip)
        self._elapsed = min(self._elapsed, self._clip.seconds)
        if started:
            self._seen = side_sight(self._rules, self.view)
        return started

    def light(self, instead: frozenset[Tile] | None = None) -> None:
        """Fade the fog to what the side sees, or to other tiles in its place."""
        self._previewing = instead is not None
        lit = self._seen if instead is None else instead
        if lit is not self._lit and lit != self._lit:
            self._was_lit, self._lit_at = self._lit, self.time
        self._lit = lit

    def stage(self) -> Stage:
        """Return the very stage of the last call, if nothing has changed."""
        # Breath keeps to the water's ticks, so that the frames between two of them are all one picture.
        time = int(self.idling_time * TICKS_A_SECOND) / TICKS_A_SECOND
        fade = min(1.0, (self.time - self._lit_at) / FOG_SECONDS)
        moment = (self._clip, self._elapsed, time, self._lit, self._was_lit, fade, self._previewing)
        if moment != self._staged[0]:
            self._staged = moment, self._stage_at(time, Fog(self._lit, self._was_lit, fade))
        return self._staged[1]

    def effects(self) -> list[tuple[VisualEffect, float]]:
        """Return each effect on show, with how far through its life it is."""
        shown = [(effect, (self.time - born) / (ends - born)) for effect, born, ends in self._effects]
        if not self.reduced_motion:
            return shown
        return [
            (each, STILL_WORD if isinstance(each, Word) else t)
            for each, t in shown
            if not isinstance(each, Burst)
        ]

    @property
    def idling_time(self) -> float:
        """The clock of whatever moves by itself: breathing, water, and the marks that bob."""
        return 0.0 if self.reduced_motion else self.time

    def _stage_at(self, time: float, fog: Fog) -> Stage:
        view, clip, items = self.view, self._clip, self._rules.content.items
        if self._at_rest[0] != (clip, time):
            self._at_rest = (clip, time), tuple(self._resting(time))
        return Stage(
            figures=tuple(map(self._acting, self._at_rest[1])) if clip.animate else self._at_rest[1],
            fog=None if view.surveying and not self._previewing else fog,
            tethers=tuple(
                Tether(items[each.item].look or "", each.lower, each.upper) for each in view.tethers
            ),
            time=time,
            props=tuple(standing_prop(view.board, self._rules.content, prop) for prop in view.props.values()),
        )

    def _resting(self, time: float) -> Iterator[Figure]:
        view = self.view
        for unit in view.fallen:
            yield lying_dead(view.board, unit, self._headings.get(unit.name, (1, 0)))
        for unit in view.units.values():
            yield resting(view.board, unit, self._headings[unit.name], time, self._rules.bonuses(unit).traits)

    def _acting(self, figure: Figure) -> Figure:
        clip = self._clip
        if not (clip.animate and figure.solid and figure.name == clip.actor):
            return figure
        figure = clip.animate(figure, self._elapsed / clip.seconds)
        return replace(figure, flash=False) if self.reduced_motion else figure

    def _start(self, clip: Clip, speed: float) -> None:
        self._clip = clip
        if clip.actor and clip.heading:
            self._headings[clip.actor] = clip.heading
        self._face_newcomers()
        for effect in clip.effects:
            # Words are there to be read, so they take their time at any speed.
            life = effect.seconds / (1 if isinstance(effect, Word) else max(speed, 1))
            if life:
                self._effects.append((effect, self.time, self.time + life))

    def _face_newcomers(self) -> None:
        for unit in self.view.units.values():
            if unit.name not in self._headings:
                self._headings[unit.name] = first_heading(self.view, unit)
