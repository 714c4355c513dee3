"""Turns the events that a side saw into clips."""

from collections.abc import Iterator, Sequence

from game.analysis.sleepers import is_calm
from game.battle.seen_events import SeenEvent
from game.level.grid import Tile, squares_apart
from game.render.playback.actions import miss, perform
from game.render.playback.clip import DUST, Clip, over
from game.render.playback.crawl.clips import CAUSES, crawl_clips
from game.render.playback.crawl.opening import with_no_gap
from game.render.playback.effects import Puffs, Ring, Sparks
from game.render.playback.feel.highlights import frame_decisive_blows, summit_taken
from game.render.playback.forced_moves import tie_to_causes
from game.render.playback.overlap import StagedEvent
from game.render.playback.prop_clips import prop_clips
from game.render.playback.resting import SIDE_COLOURS
from game.render.playback.trigger_clips import changing_tiles, leaving
from game.render.playback.unit_clips import appearing, unit_clips, vanishing
from game.render.playback.walks import with_walks_together
from game.rules.model import events as ev
from game.rules.model.chance import D6, Purpose
from game.rules.model.units import Unit
from game.rules.ruleset import Ruleset

DIE_SECONDS, BANNER_SECONDS = 0.45, 0.35
"""How long the playback waits for a die and a banner. Both stay on show for longer."""
OBJECTIVE_SECONDS = 1.0
LAST_SIGHT_SECONDS = 0.6
"""The foot of a cliff is often out of sight, but one who is pushed there must be seen to land."""
MOST_DUST_CLOUDS = 25


def clips_for(seen_events: Sequence[SeenEvent], rules: Ruleset) -> list[Clip]:
    staged_events: list[StagedEvent] = []
    # An action is announced, then its die is thrown, and only then is it seen to succeed or fail.
    acted: ev.Acted | None = None
    cause: SeenEvent | None = None
    source: Tile | None = None
    seen_events = with_no_gap(rules.content, seen_events)
    for index, seen in enumerate(seen_events):
        event = seen.event
        following = seen_events[index + 1].event if index + 1 < len(seen_events) else None
        cause = seen if cause is None or isinstance(event, CAUSES) else cause
        source = _source(rules, seen, source)
        clips = list(crawl_clips(rules, seen, cause) or _clips(rules, seen, following, source))
        if _is_pushed_out_of_sight(event, cause.event):
            clips.insert(0, Clip(seen.before, LAST_SIGHT_SECONDS))
        elif isinstance(event, ev.Acted):
            acted = event if isinstance(following, ev.Checked) and following.against is None else None
            if acted is None:
                clips += perform(rules, seen.after, event, succeeds=True)
        elif isinstance(event, ev.Checked) and acted:
            # With no die to show, the log must not tell of the hit before it lands.
            played_by = clips if shows_die(rules, event) else staged_events[-1].clips
            played_by += perform(rules, seen.after, acted, event.passed)
            acted = None
        elif isinstance(event, ev.Checked) and event.against and not event.passed:
            clips.append(miss(seen.after, seen.after.units[event.against].tile))
        elif isinstance(event, ev.Rolled) and staged_events and _is_a_shown_check(rules, staged_events[-1]):
            # The damage dice tumble during the wind-up, and come to rest as the blow lands.
            die, *action = staged_events[-1].clips
            staged_events[-1].clips[:], clips = [die], clips + action
        staged_events.append(StagedEvent(seen, clips))
    tie_to_causes(rules, staged_events)
    frame_decisive_blows(staged_events)
    return (
        [*with_walks_together(rules.content, staged_events), Clip(seen_events[-1].after)]
        if seen_events
        else []
    )


def _is_pushed_out_of_sight(event: ev.Event, cause: ev.Event) -> bool:
    lost = event.unit if isinstance(event, ev.Spotted) and not event.known else None
    return isinstance(cause, ev.Stepped) and cause.gait in ev.FORCED and cause.unit == lost


def _is_a_shown_check(rules: Ruleset, staged: StagedEvent) -> bool:
    return isinstance(staged.seen.event, ev.Checked) and shows_die(rules, staged.seen.event)


def _source(rules: Ruleset, seen: SeenEvent, latest: Tile | None) -> Tile | None:
    """Return the tile that whoever is hurt next is knocked away from."""
    match event := seen.event:
        case ev.Acted():
            area = rules.content.abilities[event.action].area
            return event.tile if area else seen.before.units[event.unit].tile
        case ev.PropMoved() | ev.PropRemoved():
            return seen.before.props[event.prop].tile
        case ev.Stepped() | ev.Collided() | ev.Dropped() | ev.Trapped() | ev.Happened() | ev.TurnBegan():
            return None
    return latest


def shows_die(rules: Ruleset, event: ev.Checked | ev.Rolled) -> bool:
    """Say whether a roll is shown as dice that fall. Only six-sided ones are drawn."""
    return rules.wording.shows_dice and (event.check if isinstance(event, ev.Checked) else event).sides <= D6


def _clips(
    rules: Ruleset, seen: SeenEvent, following: ev.Event | None, source: Tile | None
) -> Iterator[Clip]:
    event, view = seen.event, seen.after
    match event:
        # A party that explores ends many turns in which nothing stirs.
        case ev.TurnBegan() | ev.Rolled(purpose=Purpose.POWER) if is_calm(view):
            pass
        case ev.Checked() | ev.Rolled() if shows_die(rules, event):
            awaited = isinstance(event, ev.Checked) or event.purpose is Purpose.POWER
            yield Clip(view, DIE_SECONDS * awaited, cue="dice")
        case ev.UnitFact():
            yield from unit_clips(rules, seen, event, following, source)
        case ev.PropPlaced() | ev.PropMoved() | ev.PropHurt() | ev.PropRemoved():
            yield from prop_clips(rules, seen, event, following)
        case ev.Spotted(unit=name) | ev.Spawned(unit=Unit(name=name)):
            yield appearing(seen, view.units[name]) if name in view.units else vanishing(seen, name)
        case ev.Announced():
            yield from _announced(seen, event)
        case ev.TerrainChanged(tiles=tiles):
            dust = (
                Puffs(at, at, DUST, 56, 5, seconds=0.9)
                for at in (over(view, each.tile) for each in tiles[:MOST_DUST_CLOUDS])
            )
            yield Clip(view, effects=tuple(dust), cue="land")
        case _:
            yield from _of_the_battle(rules, seen)


def _of_the_battle(rules: Ruleset, seen: SeenEvent) -> Iterator[Clip]:
    view = seen.after
    match event := seen.event:
        case ev.LayersChanged():
            yield from changing_tiles(rules, seen, event.tiles)
        case ev.Left():
            yield leaving(seen, event.unit)
        case ev.ObjectiveChanged():
            yield Clip(view, OBJECTIVE_SECONDS, cue="horn")
        case ev.TetherSet(gone=True):
            yield Clip(view, 0.4, cue="snap")
        case ev.Surveyed(on=True):
            yield summit_taken(seen)
        case ev.TurnBegan():
            # A side may start on its own turn while the banner still shows.
            yield Clip(view, BANNER_SECONDS * (event.side is not view.side), cue="turn")
        case ev.BattleEnded():
            yield Clip(view, 0.8, cue="victory" if event.winner == view.side else "defeat")


def _announced(seen: SeenEvent, event: ev.Announced) -> Iterator[Clip]:
    view = seen.after
    # Where they were due is no secret, though who has come is.
    unseen = [
        over(view, each.tile)
        for each in seen.before.arrivals
        if not any(
            unit.side is each.side and squares_apart(unit.tile, each.tile) <= 1
            for unit in view.units.values()
        )
    ]
    if unseen and not event.revised:
        dust = tuple(Sparks(at, DUST, 52, 24, 20, seconds=0.8) for at in unseen[:MOST_DUST_CLOUDS])
        yield Clip(view, 0.5, focus=(unseen[0],), effects=dust, cue="alert")
    rings = tuple(
        Ring(over(view, each.tile), SIDE_COLOURS[each.side], (0.2, 0.9), seconds=0.6, delay=delay)
        for each in view.arrivals[:MOST_DUST_CLOUDS]
        for delay in (0.2, 0.6)
    )
    if rings:
        yield Clip(view, 0.6, focus=(rings[0].at,), effects=rings, cue="arrivals")
