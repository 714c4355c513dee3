"""Plays what one cause does to several units and props side by side: a blast throws them all at once."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from msgspec import structs

from game.battle.seen_events import SeenEvent
from game.level.grid import Tile, squares_apart
from game.render.playback.clip import Clip, Motion, Moved
from game.rules.model import events as ev
from game.rules.model.props import board_under
from game.rules.model.view import View

NEAR = 6
"""Things further apart than this many tiles may not fit the window together."""

_RESULTS = (
    ev.Hurt | ev.Healed | ev.Downed | ev.Died | ev.StatusSet | ev.MeterSet | ev.Collided | ev.Dropped
    | ev.Trapped | ev.Halted | ev.Spotted | ev.Searched | ev.Left
)  # fmt: skip


class Subject(NamedTuple):
    """The one unit, or else the one prop, that an event is about."""

    unit: str | None = None
    prop: int | None = None

    def tile_in(self, view: View) -> Tile | None:
        found = view.units.get(self.unit or "") if self.prop is None else view.props.get(self.prop)
        return found.tile if found else None


class StagedEvent(NamedTuple):
    """An event, and its clips."""

    seen: SeenEvent
    clips: list[Clip]


class Timed(NamedTuple):
    """A clip, and when it starts among those that are played beside it."""

    start: float
    subject: Subject
    clip: Clip


def overlapped(staged_events: Sequence[StagedEvent]) -> Iterator[Clip]:
    """Yield the clips of some events, which are announced in their own order whatever overlaps."""
    group: list[tuple[Subject, StagedEvent]] = []
    centre: Tile | None = None
    for staged in staged_events:
        subject = _subject(staged)
        tile = subject and (subject.tile_in(staged.seen.before) or subject.tile_in(staged.seen.after))
        # From the summit all are seen at once, and the camera goes to none of them.
        tile = None if isinstance(staged.seen.event, ev.Spotted) and staged.seen.after.surveying else tile
        if subject is None or (tile and centre and squares_apart(tile, centre) > NEAR):
            yield from _together(group)
            group, centre = [], None
        if subject is None:
            yield Clip(staged.clips[0].view if staged.clips else staged.seen.after, seen=staged.seen)
            yield from staged.clips
            continue
        group.append((subject, staged))
        centre = centre or (tile if staged.clips else None)
        # What a prop rolls into is struck only when it gets there.
        if isinstance(staged.seen.event, ev.PropMoved):
            yield from _together(group)
            group, centre = [], None
    yield from _together(group)


def _subject(staged: StagedEvent) -> Subject | None:
    """Return None for an event that must be played by itself."""
    match event := staged.seen.event:
        case ev.PropPlaced():
            return Subject(prop=event.prop.id)
        case ev.PropRemoved() if staged.seen.before.props[event.prop].shut:
            return None
        case ev.PropMoved() | ev.PropHurt() | ev.PropRemoved(burst=""):
            return Subject(prop=event.prop)
        case ev.Spawned():
            return Subject(event.unit.name)
        case ev.Stepped() if event.gait in ev.FORCED:
            return Subject(event.unit)
        case ev.Rolled() if not any(clip.seconds for clip in staged.clips):
            return Subject()
    return Subject(event.unit) if isinstance(event, _RESULTS) else None


def _together(group: Sequence[tuple[Subject, StagedEvent]]) -> Iterator[Clip]:
    if group:
        yield from side_by_side(_schedule(group), group[0][1].seen.before)
        yield Clip(group[-1][1].seen.after)


def side_by_side(timed: Sequence[Timed], base: View) -> Iterator[Clip]:
    """Yield one clip for each stretch of time in which none of those given starts or ends."""
    untold = deque(each for each in timed if each.clip.seen)
    times = sorted({each.start for each in timed})
    for start, end in pairwise([*times, times[-1]]):
        begun = [each for each in timed if each.start <= start]
        latest = {each.subject: each for each in begun}
        view = composed(base, [(subject, each.clip.view) for subject, each in latest.items()])
        new = [each.clip for each in begun if each.start == start]
        while untold and untold[0].start <= start:
            yield Clip(view, seen=untold.popleft().clip.seen)
        yield from (Clip(view, cue=cue) for cue in dict.fromkeys(clip.cue for clip in new if clip.cue))
        playing = [each for each in latest.values() if each.clip.seconds]
        yield Clip(
            view,
            end - start,
            {key: _cut(it, each, start, end) for each in playing for key, it in each.clip.figures.items()},
            {key: _cut(it, each, start, end) for each in playing for key, it in each.clip.props.items()},
            tuple(spot for clip in new for spot in clip.focus),
            effects=tuple(effect for clip in new for effect in clip.effects),
            tow=next((each.clip.tow for each in playing if each.clip.tow), None),
        )


def _schedule(group: Sequence[tuple[Subject, StagedEvent]]) -> list[Timed]:
    """Give each subject's clips one after another, from the same start."""
    clocks: dict[Subject, float] = {}
    struck: dict[Tile | None, float] = {}
    timed = []
    for subject, (seen, clips) in group:
        # What another unit does to a tile is not seen there before that unit arrives.
        tile = subject.tile_in(seen.before)
        time = max(clocks.get(subject, 0.0), struck.get(tile, 0.0))
        if isinstance(seen.event, ev.Collided):
            struck[seen.event.tile] = round(time + clips[0].seconds / 2, 6)
        elif isinstance(seen.event, ev.Trapped):
            struck[tile] = round(time + clips[0].seconds + clips[-1].seconds, 6)
        for clip in (Clip(seen.before, seen=seen), *clips, Clip(seen.after)):
            timed.append(Timed(time, subject, clip))
            time = round(time + clip.seconds, 6)
        clocks[subject] = time
    return timed


def _cut(motion: Motion[Moved], timed: Timed, start: float, end: float) -> Motion[Moved]:
    first, last = (min((time - timed.start) / timed.clip.seconds, 1.0) for time in (start, end))
    return replace(motion, span=(first, last))


def composed(base: View, parts: Sequence[tuple[Subject, View]]) -> View:
    """Return a view in which each subject is as another view has it."""
    units, props, fallen = dict(base.units), dict(base.props), base.fallen
    last_seen = dict(base.last_seen)
    for (name, number), view in parts:
        if name is not None:
            last_seen.pop(name, None)
            last_seen |= {name: view.last_seen[name]} if name in view.last_seen else {}
        if name is not None and name in view.units:
            units[name] = view.units[name]
        elif name is not None and name in units:
            del units[name]
            fallen += tuple(unit for unit in view.fallen if unit.name == name)
        elif number is not None and number in view.props:
            props[number] = view.props[number]
        elif number is not None:
            props.pop(number, None)
    board = board_under(base.board, props.values())
    return structs.replace(base, board=board, units=units, props=props, fallen=fallen, last_seen=last_seen)
