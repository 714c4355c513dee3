"""Ties a forced move to its cause: a line stays on one who is pulled, and one who is thrown flies."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import dropwhile, takewhile
from math import pi, sin

from game.content.abilities import Ability, Animation
from game.content.effects import Pull, Push
from game.render.camera import Spot
from game.render.playback.clip import CHEST, MAGIC, TINTS, Motion, Tow, over, raised
from game.render.playback.effects import Line
from game.render.playback.feel.falls import falling
from game.render.playback.gestures import lean_back
from game.render.playback.missiles import HEMP
from game.render.playback.motion import between, fall_seconds
from game.render.playback.overlap import StagedEvent
from game.render.stage import Colour, Figure, Pose
from game.rules.model import events as ev
from game.rules.ruleset import Ruleset

THROWN_FROM = 3
"""A push of this many tiles is shown as a throw."""
THROW_LEVELS = 1.3


def tie_to_causes(rules: Ruleset, staged_events: Sequence[StagedEvent]) -> None:
    """Change, in place, the clips of those whom an action moves."""
    for index, (seen, _) in enumerate(staged_events):
        if not (isinstance(acted := seen.event, ev.Acted) and acted.target and acted.target != acted.unit):
            continue
        ability, results = rules.content.abilities[acted.action], list(_results(staged_events[index + 1 :]))
        if colour := _line_colour(ability):
            hands = over(seen.after, seen.after.units[acted.unit].tile, CHEST)
            _tow(acted.unit, Tow(Line(hands, hands, colour, ability.missile), acted.target), results)
        elif any(isinstance(effect, Push) and effect.tiles >= THROWN_FROM for effect in ability.effects):
            _throw(acted.target, results)


def _results(later: Sequence[StagedEvent]) -> Iterator[StagedEvent]:
    return takewhile(lambda each: not isinstance(each.seen.event, ev.Acted | ev.TurnBegan), later)


def _line_colour(ability: Ability) -> Colour | None:
    if ability.animation is Animation.HAUL and ability.missile:
        return TINTS.get(ability.tint, HEMP)
    if ability.animation is Animation.CAST and ability.has(Pull):
        return TINTS.get(ability.tint, MAGIC)
    return None


def _tow(user: str, tow: Tow, results: Sequence[StagedEvent]) -> None:
    for index, (seen, clips) in enumerate(results):
        if isinstance(seen.event, ev.Stepped | ev.Collided) and seen.event.unit == tow.unit:
            for _, held in results[: index + 1]:
                held[:] = [replace(clip, tow=tow) for clip in held]
            clips[0] = replace(clips[0], figures={user: Motion(lean_back, True), **clips[0].figures})


def _throw(name: str, results: Sequence[StagedEvent]) -> None:
    def own_step(staged: StagedEvent) -> bool:
        step = staged.seen.event
        return isinstance(step, ev.Stepped) and step.unit == name and step.gait in ev.FORCED

    # The flight ends at whatever else is shown on the way, such as a room that is found.
    played = (each for each in results if each.clips)
    steps = list(takewhile(own_step, dropwhile(lambda each: not own_step(each), played)))
    for number, (seen, clips) in enumerate(steps):
        start, end = (over(view, view.units[name].tile) for view in (seen.before, seen.after))
        flying = Motion(partial(_flying, start, end, number, len(steps)))
        levels = max(round(start.z - end.z), 0)
        seconds = max(0.2, fall_seconds(levels))
        shown = falling(name, start, end, levels, seconds) if clips[0].effects else ()
        clips[0] = replace(clips[0], seconds=seconds, figures={name: flying}, effects=shown, cue=None)


def _flying(start: Spot, end: Spot, step: int, steps: int, figure: Figure, t: float) -> Figure:
    flown = (step + t) / steps
    at = between(start, end, t)._replace(z=start.z + (end.z - start.z) * t * t)
    tiles = (round(start.x), round(start.y)), (round(end.x), round(end.y))
    return replace(
        figure, at=raised(at, THROW_LEVELS * sin(pi * flown)), pose=Pose.JUMP, phase=flown, step=tiles
    )
