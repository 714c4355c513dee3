"""Plays the independent walks of one turn together, ahead of the actions that came between them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, product
from typing import NamedTuple

from game.battle.seen_events import SeenEvent
from game.content.library import Content
from game.level.grid import Tile, squares_apart
from game.render.playback.clip import CHEST, Clip, over
from game.render.playback.overlap import StagedEvent, Subject, Timed, composed, overlapped, side_by_side
from game.rules.model import events as ev
from game.rules.model.view import View

SPREAD = 9
"""Walks that end further apart than this many tiles may not fit the window together."""
STAGGER_SECONDS = 0.06
"""Between one walker's start and the next one's, so that the eye catches each."""

_SIGHTINGS = ev.Spotted | ev.Searched
_BOOKKEEPING = _SIGHTINGS | ev.MeterSet | ev.StatusSet | ev.EscapeSet
_MOVES_NOTHING = _BOOKKEEPING | ev.Checked | ev.Rolled | ev.Hurt | ev.Healed | ev.AbilitySpent


class _Part(NamedTuple):
    """One unit's walk or, with no walker, whatever comes between two walks."""

    events: list[StagedEvent]
    walker: str | None = None

    @property
    def steps(self) -> list[ev.Stepped]:
        return [seen.event for seen, _ in self.events if isinstance(seen.event, ev.Stepped)]

    @property
    def tiles(self) -> set[Tile]:
        return {tile for step in self.steps for tile in (step.origin, step.tile)}


def with_walks_together(content: Content, staged_events: Sequence[StagedEvent]) -> Iterator[Clip]:
    """Yield the clips of some events, which are announced in their own order whatever is played early."""
    parts = _parts(staged_events)
    leaders = _leaders(content, parts)
    # The walkers that have been played ahead of their place, each with the view in which its walk ends.
    ahead: dict[str, View] = {}
    for index, part in enumerate(parts):
        group = [parts[each] for each, leader in leaders.items() if leader == index]
        if len(group) > 1:
            yield from _walking(group, _with_walkers(part.events[0].seen.before, ahead))
            ahead |= {each.walker: each.events[-1].seen.after for each in group if each.walker}
        played = part.walker in ahead
        clips = (
            (Clip(seen.after, seen=seen) for seen, _ in part.events) if played else overlapped(part.events)
        )
        yield from (replace(clip, view=_with_walkers(clip.view, ahead)) for clip in clips)
        ahead.pop(part.walker or "", None)


def _with_walkers(view: View, ahead: Mapping[str, View]) -> View:
    return composed(view, [(Subject(name), end) for name, end in ahead.items()]) if ahead else view


def _parts(staged_events: Sequence[StagedEvent]) -> list[_Part]:
    def walks(event: ev.Event) -> bool:
        return isinstance(event, ev.Stepped) and event.gait not in (*ev.FORCED, ev.Gait.FALL, ev.Gait.FLOAT)

    def whose(staged: StagedEvent) -> str | None:
        event = staged.seen.event
        return getattr(event, "unit", None) if walks(event) or isinstance(event, _BOOKKEEPING) else None

    parts = [_Part([])]
    for name, grouped in groupby(staged_events, whose):
        run = list(grouped)
        end = max((index + 1 for index, (seen, _) in enumerate(run) if walks(seen.event)), default=0)
        if end:
            # The last step may take the walker out of sight.
            while end < len(run) and isinstance(run[end].seen.event, _SIGHTINGS):
                end += 1
            parts += [_Part(run[:end], name), _Part([])]
        parts[-1].events.extend(run[end:])
    return parts


def _leaders(content: Content, parts: Sequence[_Part]) -> dict[int, int]:
    """Return, for the index of each walk, that of the earliest walk that it can be played with."""
    leaders: dict[int, int] = {}
    for index, walk in enumerate(parts):
        if walk.walker is None:
            continue
        leaders[index], earliest = index, 0
        # One who is stopped on the way must not stand waiting for it while others act.
        stopped = _interrupts(parts[index + 1])
        for earlier in reversed(range(index)):
            other = parts[earlier]
            if earlier < earliest or other.walker == walk.walker:
                break
            if other.walker is None:
                waits = stopped and any(clips for _, clips in other.events)
                if waits or not all(_can_pass(content, walk, seen) for seen, _ in other.events):
                    break
                continue
            if other.tiles & walk.tiles:
                earliest = max(earliest, leaders[earlier])
            ends = [parts[each].steps[-1].tile for each, leader in leaders.items() if leader == earlier]
            if ends and all(squares_apart(end, walk.steps[-1].tile) <= SPREAD for end in ends):
                leaders[index] = earlier
    return leaders


def _interrupts(part: _Part) -> bool:
    first = next((seen.event for seen, clips in part.events if clips), None)
    return isinstance(first, ev.Trapped | ev.Interrupted | ev.Halted) or (
        isinstance(first, ev.Acted) and first.reaction
    )


def _can_pass(content: Content, walk: _Part, seen: SeenEvent) -> bool:
    """Say whether a walk may be shown before an earlier event: one that neither touches it nor led to it."""
    event = seen.event
    if any(getattr(event, role, None) == walk.walker for role in ("unit", "target", "against")):
        return False
    if isinstance(event, _MOVES_NOTHING) or (
        isinstance(event, ev.Acted) and not _area(content, event.action)
    ):
        return True
    # Any other may change what the side sees, and so where the walker comes into sight or leaves it.
    if any(isinstance(each.event, ev.Spotted) for each, _ in walk.events):
        return False
    places, reach = _places(content, seen)
    return bool(places) and all(squares_apart(a, b) > reach for a, b in product(places, walk.tiles))


def _area(content: Content, ability: str) -> int:
    return content.abilities[ability].area if ability else 0


def _places(content: Content, seen: SeenEvent) -> tuple[Sequence[Tile], int]:
    """Return the tiles that an event is about, if they are known, and how far round them it matters."""
    match event := seen.event:
        case ev.Acted():
            return [event.tile], _area(content, event.action)
        case ev.Stepped():
            return [event.origin, event.tile], 0
        case ev.Died() | ev.Downed() | ev.Collided() | ev.Dropped():
            return [seen.before.units[event.unit].tile], 1
        case ev.PropPlaced():
            return [event.prop.tile], 0
        case ev.PropMoved():
            return [seen.before.props[event.prop].tile, *event.path], 1
        case ev.PropHurt() | ev.PropRemoved():
            return [seen.before.props[event.prop].tile], _area(content, getattr(event, "burst", ""))
        case ev.TerrainChanged():
            return [each.tile for each in event.tiles], 1
    return [], 0


def _walking(group: Sequence[_Part], base: View) -> Iterator[Clip]:
    timed: list[Timed] = []
    left: dict[Tile, float] = {}
    """When the walkers so far are clear of each tile that they leave."""
    longest = max(group, key=lambda walk: len(walk.steps))
    for number, walk in enumerate(group):
        subject, clock, own = Subject(walk.walker), 0.0, []
        start, leaving = number * STAGGER_SECONDS, {}
        for seen, clips in walk.events:
            for clip in (*clips, Clip(seen.after)):
                # One pair of feet is enough to hear.
                own.append((clock, replace(clip, focus=(), cue=clip.cue if walk is longest else None)))
                if isinstance(seen.event, ev.Stepped) and clip.seconds:
                    start = max(start, left.get(seen.event.tile, 0) - clock - clip.seconds)
                    leaving[seen.event.origin] = clock + clip.seconds
                clock += clip.seconds
        left |= {tile: start + time for tile, time in leaving.items()}
        timed += [Timed(round(start + time, 6), subject, clip) for time, clip in own]
    starts, ends = zip(*((walk.steps[0].origin, walk.steps[-1].tile) for walk in group), strict=True)
    yield Clip(base, focus=tuple(over(base, tile, CHEST) for tile in (*starts, *ends)))
    yield from side_by_side(timed, base)
