"""Runs clips against the clock, and says what is on the stage now."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from math import inf

from game.battle.seen_events import SeenEvent
from game.level.grid import Tile, distance_squared
from game.render.playback.clip import CHEST, Clip, Motion, raised
from game.render.playback.debris import Debris, left_by, lying
from game.render.playback.effects import (
    AWAITED,
    DECORATIONS,
    REAL_TIME,
    STILLS,
    FloatingText,
    FogLifting,
    FollowThrough,
    Framing,
    Slowdown,
    VisualEffect,
)
from game.render.playback.event_clips import clips_for
from game.render.playback.resting import Heading, first_heading, is_broken, lying_dead, resting, standing_prop
from game.render.stage import TICKS_A_SECOND, Figure, Fog, PropFigure, Stage, Tether
from game.rules.model import events as ev
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.rules.vision import side_sight

FOG_SECONDS = 0.25
INSTANT = inf
ROUNDING = 1e-9
"""An effect that a stop holds at its very start must not blink as the clocks are rounded."""
FOG_STEPS, FOG_REACH = 14, 28
"""The fog lifts over so many tiles in a few steps, since each composes the whole picture again."""


class Playback:
    """One side's picture of a battle, which lags behind the truth until its clips have run."""

    def __init__(self, rules: Ruleset, view: View) -> None:
        self._rules = rules
        self.time = 0.0
        self.reduced_motion = False
        """Show only the movement that tells what happened."""
        self.said: ev.Said | None = None
        """The line of dialogue that it has stopped at, at any speed, until `go_on` is called."""
        self._skipping_lines = False
        self._waiting: deque[Clip] = deque()
        self._clip = Clip(view)
        self._elapsed = self._began = 0.0
        self._headings: dict[str, Heading] = {}
        """For those who have yet to step or act, and so have no facing in the rules."""
        self._effects: list[tuple[VisualEffect, float, float]] = []
        self._debris: list[Debris] = []
        self._seen = self._lit = self._was_lit = side_sight(rules, view)
        self._lit_at = -FOG_SECONDS
        self._previewing = False
        self._at_rest: tuple[object, tuple[Figure, ...], tuple[PropFigure, ...]] = (None, (), ())
        self._staged: tuple[object, Stage] = (None, Stage())
        self._face_newcomers()

    @property
    def view(self) -> View:
        return self._clip.view

    @property
    def busy(self) -> bool:
        awaited = any(isinstance(effect, AWAITED) for effect, _, _ in self._effects)
        return bool(self._waiting or self.said) or self._elapsed < self._clip.seconds or awaited

    def queue(self, seen_events: Sequence[SeenEvent]) -> None:
        self._waiting += clips_for(seen_events, self._rules)

    def go_on(self, skipping: bool = False) -> None:
        """Leave a line of dialogue. `skipping` passes over all the rest, until the battle moves on."""
        self.said, self._skipping_lines = None, skipping

    def cut_to(self, view: View) -> None:
        """Drop whatever is playing, and show another moment."""
        self._waiting = deque([Clip(view)])
        self.go_on()
        self._effects.clear()
        self._debris = [each for each in self._debris if not each.is_undone_in(view)]
        self.advance(0, INSTANT)

    def recall(self, seen_events: Iterable[SeenEvent]) -> None:
        """Lay the debris of a battle so far, in place of any other, without playing it."""
        self._debris = [each for seen in seen_events for each in left_by(self._rules.content, seen)]

    def advance(self, seconds: float, speed: float = 1.0) -> list[Clip]:
        """Let time pass, and return the clips that have started."""
        lost = self._slowed(seconds)
        self.time, seconds = self.time + seconds, seconds - lost
        self._effects = [
            (effect, born + late, ends + late)
            for effect, born, ends in self._effects
            if ends + (late := 0 if isinstance(effect, REAL_TIME) else lost) > self.time
            and not (speed == INSTANT and isinstance(effect, AWAITED))
        ]
        started = []
        self._elapsed = INSTANT if speed == INSTANT else self._elapsed + seconds * speed
        while self._waiting and not self.said and self._elapsed >= self._clip.seconds:
            self._elapsed -= self._clip.seconds
            clip = self._waiting.popleft()
            self._start(
                Clip(clip.view, cue=clip.cue) if clip.for_show and self.reduced_motion else clip, speed
            )
            started.append(self._clip)
        self._elapsed = min(self._elapsed, self._clip.seconds)
        self._skipping_lines &= bool(self._waiting)
        if started:
            self._seen = side_sight(self._rules, self.view)
        return started

    def _slowed(self, seconds: float) -> float:
        """Return how much of the coming seconds is lost to a stop or to slow motion."""
        losses = (
            (min(ends, self.time + seconds) - max(born, self.time)) * (1 - effect.rate)
            for effect, born, ends in self._effects
            if isinstance(effect, Slowdown)
        )
        return max([0.0, *losses])

    def light(self, instead: frozenset[Tile] | None = None) -> None:
        """Fade the fog to what the side sees, or to other tiles in its place."""
        self._previewing = instead is not None
        lit = self._seen if instead is None else instead
        if lit is not self._lit and lit != self._lit:
            self._was_lit, self._lit_at = self._lit, self.time
        self._lit = lit

    def stage(self) -> Stage:
        """Return what to draw now. It is the same object as last time if nothing has changed."""
        # Breath keeps to the water's ticks, so that the frames between two of them are all one picture.
        time = int(self._stage_time * TICKS_A_SECOND) / TICKS_A_SECOND
        fade = min(1.0, (self.time - self._lit_at) / FOG_SECONDS)
        moving = [each for each in self._aged() if isinstance(each[0], FollowThrough | FogLifting)]
        moment = (
            self._clip,
            self._elapsed,
            time,
            self._lit,
            self._was_lit,
            fade,
            self._previewing,
            moving,
            self._debris[:],
        )
        if moment != self._staged[0]:
            self._staged = moment, self._stage_at(time, Fog(self._lit, self._was_lit, fade), moving)
        return self._staged[1]

    def effects(self) -> list[tuple[VisualEffect, float]]:
        """Return each effect on show, with how far through its life it is."""
        shown: list[tuple[VisualEffect, float]] = []
        figures = (
            {each.name: each for each in self.stage().figures} if self._effects or self._clip.tow else {}
        )
        for effect, t in self._aged():
            if isinstance(effect, FloatingText) and effect.unit:
                # One whose unit has gone from sight would seem to be another's.
                shown += [(replace(effect, figure=figures[effect.unit]), t)] if effect.unit in figures else []
            elif isinstance(effect, Framing) and effect.unit in figures:
                shown.append((replace(effect, at=raised(figures[effect.unit].at, CHEST)), t))
            elif not isinstance(effect, FollowThrough):
                shown.append((effect, t))
        if (tow := self._clip.tow) and tow.unit in figures:
            shown.append((replace(tow.line, end=raised(figures[tow.unit].at, CHEST)), 0.0))
        return [(each, STILLS.get(type(each), t)) for each, t in shown] if self.reduced_motion else shown

    def _aged(self) -> Iterator[tuple[VisualEffect, float]]:
        for effect, born, ends in self._effects:
            if born <= self.time + ROUNDING:
                yield effect, max(self.time - born, 0) / (ends - born)

    @property
    def idling_time(self) -> float:
        """The clock of whatever moves by itself: breathing, water, and the marks that bob."""
        return 0.0 if self.reduced_motion else self.time

    @property
    def _stage_time(self) -> float:
        # Two pictures are on show while a room comes down, and each tick would compose both again.
        return self._began if self._clip.new_room else self.idling_time

    def _stage_at(self, time: float, fog: Fog, moving: Sequence[tuple[VisualEffect, float]]) -> Stage:
        view, clip, content = self.view, self._clip, self._rules.content
        if self._at_rest[0] != (view, time):
            whole = (prop for prop in view.props.values() if not is_broken(content, prop))
            props = tuple(standing_prop(view.board, content, prop) for prop in whole)
            self._at_rest = (view, time), tuple(self._resting(time)), props
        _, figures, props = self._at_rest
        t = self._elapsed / clip.seconds if clip.seconds else 1.0
        # A unit has one at a time, and the sort keeps the latest last.
        following = [(each, age) for each, age in moving if isinstance(each, FollowThrough)]
        following.sort(key=lambda each: each[0].priority)
        for name, (effect, age) in {each.unit: (each, age) for each, age in following}.items():
            motion = Motion(effect.animate, gesture=True)
            figures = tuple(
                self._acting(each, motion, age) if each.name == name else each for each in figures
            )
        if clip.figures:
            figures = tuple(self._acting(each, clip.figures.get(each.name), t) for each in figures)
        lifting = [(each.centre, age) for each, age in moving if isinstance(each, FogLifting)]
        clear = view.surveying and not self._previewing
        return Stage(
            figures=figures,
            fog=_lifting(fog, *lifting[0]) if lifting else None if clear else fog,
            tethers=tuple(
                Tether(content.items[each.item].look or "", each.lower, each.upper) for each in view.tethers
            ),
            time=time,
            props=tuple(self._moving(each, t) for each in props) if clip.props else props,
            debris=lying(view, self._debris),
            new_room=clip.new_room(t) if clip.new_room and not self.reduced_motion else None,
        )

    def _resting(self, time: float) -> Iterator[Figure]:
        view = self.view
        for unit in view.fallen:
            yield lying_dead(view.board, unit, self._heading(unit))
        for unit in view.units.values():
            yield resting(view.board, unit, self._heading(unit), time, self._rules.bonuses(unit).traits)

    def _heading(self, unit: Unit) -> Heading:
        return unit.facing if any(unit.facing) else self._headings.get(unit.name, (1, 0))

    def _acting(self, figure: Figure, motion: Motion[Figure] | None, t: float) -> Figure:
        if not (motion and figure.solid):
            return figure
        moved = motion.at(figure, t)
        if self.reduced_motion and motion.gesture:
            return replace(figure, pose=moved.pose, phase=moved.phase, opacity=moved.opacity)
        return replace(moved, flash=False) if self.reduced_motion else moved

    def _moving(self, prop: PropFigure, t: float) -> PropFigure:
        motion = self._clip.props.get(prop.id)
        if motion is None:
            return prop
        moved = motion.at(prop, t)
        return replace(prop, opacity=moved.opacity) if self.reduced_motion and motion.gesture else moved

    def _start(self, clip: Clip, speed: float) -> None:
        self._clip, self._began = clip, self.idling_time
        event = clip.seen and clip.seen.event
        if isinstance(event, ev.Said) and not self._skipping_lines:
            self.said = event
        elif isinstance(event, ev.Acted | ev.Stepped | ev.TurnBegan):
            self._skipping_lines = False
        self._face_newcomers()
        self._debris += left_by(self._rules.content, clip.seen) if clip.seen else ()
        # A paused replay starts clips too.
        speed = max(speed, 1)
        for effect in clip.effects:
            if self.reduced_motion and isinstance(effect, DECORATIONS):
                continue
            if isinstance(effect, FloatingText):
                self._effects = [
                    (_making_room(each, effect), born, ends) for each, born, ends in self._effects
                ]
            born = self.time + (0 if speed == INSTANT else (effect.delay - self._elapsed) / speed)
            # Words are there to be read, so they take their time at any speed.
            ends = born + effect.seconds / (1 if isinstance(effect, FloatingText) else speed)
            if ends > self.time:
                self._effects.append((effect, born, ends))

    def _face_newcomers(self) -> None:
        for unit in self.view.units.values():
            if unit.name not in self._headings:
                self._headings[unit.name] = first_heading(self.view, unit)


def _lifting(fog: Fog, centre: Tile, t: float) -> Fog:
    lit = fog.lit | _circle(centre, FOG_REACH * int(t * FOG_STEPS) // FOG_STEPS)
    return Fog(lit, lit)


@lru_cache(maxsize=1)
def _circle(centre: Tile, radius: int) -> frozenset[Tile]:
    square = product(*(range(middle - radius, middle + radius + 1) for middle in centre))
    return frozenset((x, y) for x, y in square if distance_squared((x, y), centre) <= radius**2)


def _making_room(effect: VisualEffect, newer: FloatingText) -> VisualEffect:
    """Move a word up a row, if a newer one starts in its place."""
    if not (isinstance(effect, FloatingText) and type(effect) is type(newer)):
        return effect
    same_place = (effect.unit or effect.at) == (newer.unit or newer.at)
    return replace(effect, row=effect.row + 1) if same_place else effect
