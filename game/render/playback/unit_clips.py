"""The clips of what happens to one unit."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.battle.seen_events import SeenEvent
from game.content.abilities import FIXED_RULES, Ability, Target
from game.level.grid import Tile
from game.render.camera import Spot
from game.render.playback import missiles, motion
from game.render.playback.clip import (
    CHEST,
    DUST,
    GOLD,
    MAGIC,
    MENDING,
    WHITE,
    WOUND,
    Clip,
    Motion,
    number_on,
    over,
    posed,
    text_over,
)
from game.render.playback.effects import FollowThrough, Puffs, Ring, Sparks, VisualEffect
from game.render.playback.feel.falls import falling, landing
from game.render.playback.feel.impacts import impact
from game.render.playback.gestures import Animate, shifted
from game.render.playback.resting import DEAD_OPACITY, SIDE_COLOURS
from game.render.stage import Figure, Pose
from game.rules.model import events as ev
from game.rules.model.units import ASLEEP, DOWNED, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.text import tr

STEP_CUES = {
    **dict.fromkeys((ev.Gait.WALK, ev.Gait.JUMP, *ev.FORCED), "step"),
    # The ability that causes these has its own sound.
    **dict.fromkeys((ev.Gait.FLOAT, ev.Gait.TETHER), None),
}
OPPONENTS_PACE = 0.75
"""The share of the usual time that the other side's steps take. One only watches those."""
WEAPONS = frozenset().union(*FIXED_RULES.values())


def unit_clips(
    rules: Ruleset, seen: SeenEvent, event: ev.UnitFact, following: ev.Event | None, source: Tile | None
) -> Iterator[Clip]:
    """`source` is where the latest attack or blast came from."""
    view, unit = seen.after, seen.before.units[event.unit]
    match event:
        case ev.Stepped():
            yield from _stepped(rules, seen, event)
        case ev.Collided():
            chest = over(view, unit.tile, 1)
            knock = Sparks(motion.between(chest, Spot(*event.tile, chest.z), 0.5), DUST, 26)
            yield _acting(view, unit, 0.25, partial(motion.bumping, event.tile), "land", knock)
        case ev.Dropped():
            yield _acting(
                view, unit, motion.fall_seconds(event.levels), partial(motion.dropping, event.levels)
            )
            yield landing(view, unit, event.levels, bool(rules.fall(unit, event.levels)))
        case ev.Acted():
            # The fall of a die gives the camera time enough to get there.
            aiming, rolls = (
                _aiming(rules, view, event),
                rules.wording.shows_dice and isinstance(following, ev.Checked),
            )
            yield replace(aiming, seconds=0) if rolls else aiming
        case ev.Trapped():
            yield from _trapped(rules, view, unit, rules.content.abilities[event.ability])
        case ev.Interrupted():
            yield Clip(view, 0.4, effects=(text_over(view, unit, tr("Stopped short"), GOLD),))
        case ev.Halted():
            yield Clip(view, 0.3, effects=(text_over(view, unit, tr("Halted"), GOLD),))
        case _:
            yield from _condition(rules, seen, unit, following, source)


def _condition(
    rules: Ruleset, seen: SeenEvent, unit: Unit, following: ev.Event | None, source: Tile | None
) -> Iterator[Clip]:
    """Yield the clips of a change in a unit's health or statuses."""
    view, chest = seen.after, over(seen.after, unit.tile, CHEST)
    match event := seen.event:
        case ev.Hurt():
            # One who is thrown or felled goes straight from the blow.
            goes = isinstance(following, ev.Stepped | ev.Died | ev.Downed) and following.unit == unit.name
            blow = (*impact(view, unit, event, source), number_on(view, unit, _damage_text(event), WOUND))
            yield Clip(view, 0.05 if goes else 0.15, focus=(chest,), effects=blow, cue="blow")
        case ev.Healed() if event.amount:
            number = number_on(view, unit, f"+{event.amount}", MENDING)
            yield Clip(view, 0.25, effects=(number, Sparks(chest, MENDING, lift=50, seconds=0.8)), cue="heal")
        case ev.Downed():
            sinking = FollowThrough(unit.name, partial(_through, (Pose.HIT, Pose.CROUCH)), seconds=0.4)
            shown = (sinking, text_over(view, unit, tr("Downed"), WOUND), _thud(view, unit, delay=0.4))
            yield Clip(view, 0.3, focus=(chest,), effects=shown, cue="downed")
        case ev.Died():
            yield _acting(seen.before, unit, 0.5, _dying, "death", _thud(view, unit, delay=0.35))
        case ev.StatusSet(on=False) if event.status == DOWNED:
            yield _acting(view, unit, 0.5, partial(_through, (Pose.PRONE, Pose.CROUCH, Pose.CROUCH)))
        case ev.StatusSet(on=True) if (status := rules.content.statuses.get(event.status)) and status.shown:
            yield Clip(view, 0.1, effects=(text_over(view, unit, tr(status.title), WHITE),))


def _acting(
    view: View, unit: Unit, seconds: float, animate: Animate, cue: str | None = None, *shown: VisualEffect
) -> Clip:
    focus = (over(view, unit.tile, CHEST),)
    return Clip(view, seconds, {unit.name: Motion(animate)}, focus=focus, effects=shown, cue=cue)


def _thud(view: View, unit: Unit, delay: float = 0.0) -> Puffs:
    feet = over(view, unit.tile)
    return Puffs(feet, feet, DUST, 54, 6, seconds=0.8, delay=delay)


def _trapped(rules: Ruleset, view: View, unit: Unit, ability: Ability) -> Iterator[Clip]:
    feet = over(view, unit.tile)
    seconds, flying = missiles.incoming(view, ability, unit.tile)
    shown = (*flying, text_over(view, unit, tr(ability.title), GOLD))
    yield Clip(view, seconds, focus=(feet,), effects=shown, cue=ability.sound or "trap")
    snap = Ring(feet, WOUND, (0.9, 0.3), seconds=0.3)
    yield Clip(view, 0.25, effects=tuple(missiles.landing(rules, view, ability, unit.tile) or [snap]))


def appearing(seen: SeenEvent, unit: Unit) -> Clip:
    """Show a unit that is called up, arrives, or only comes into sight."""
    view, feet = seen.after, over(seen.after, unit.tile)
    clip = Clip(
        view, 0.22, {unit.name: Motion(_fading_in)}, focus=(over(view, unit.tile, CHEST),), cue="alert"
    )
    spawned = isinstance(seen.event, ev.Spawned)
    if spawned and unit.summoned:
        return replace(clip, seconds=0.45, effects=(Sparks(feet, MAGIC, 34, 70, 20, seconds=0.9),), cue=None)
    if spawned or any(each.tile == unit.tile for each in view.arrivals):
        return marching_in(view, unit)
    if ASLEEP in unit.statuses:
        return replace(clip, cue=None)
    # It walks on, or takes aim, as it fades in.
    fading = FollowThrough(unit.name, _fading_in, seconds=clip.seconds)
    if view.surveying:
        found = Ring(feet, SIDE_COLOURS[unit.side], (1.6, 0.5), seconds=0.8)
        return Clip(view, 0.8, effects=(fading, found), cue="alert")
    return replace(clip, seconds=0.08, figures={}, effects=(fading,))


def marching_in(view: View, unit: Unit) -> Clip:
    feet, walk = over(view, unit.tile), {unit.name: Motion(_marching_in, True)}
    shown = (Ring(feet, SIDE_COLOURS[unit.side], (1.1, 0.4), seconds=0.6), Sparks(feet, DUST, 44, 12))
    return Clip(view, 0.6, walk, focus=(over(view, unit.tile, CHEST),), effects=shown, cue="alert")


def vanishing(seen: SeenEvent, name: str) -> Clip:
    return Clip(seen.before, 0.08, {name: Motion(lambda figure, t: replace(figure, opacity=1 - t))})


def _aiming(rules: Ruleset, view: View, event: ev.Acted) -> Clip:
    ability, own = rules.content.abilities[event.action], view.units[event.unit].tile
    aimed = event.tile != own
    # A stance is named by the status that it gives.
    named = ability.id not in WEAPONS and (ability.target is not Target.SELF or ability.area or ability.burst)
    if event.reaction:
        cry = tr(ability.reaction_cry_text) or tr("Reaction!")
    else:
        cry = tr(ability.title) if named else ""
    if not (aimed or cry):
        return Clip(view)
    focus = (over(view, own, CHEST), over(view, event.tile, CHEST))
    words = (
        (text_over(view, view.units[event.unit], cry, GOLD, 1.3 if event.reaction else 0.9),) if cry else ()
    )
    return Clip(view, 0.4 if event.reaction else 0.15, focus=focus, effects=words)


def _stepped(rules: Ruleset, seen: SeenEvent, step: ev.Stepped) -> Iterator[Clip]:
    board, feet = seen.before.board, over(seen.after, step.tile)
    heading = seen.after.units[step.unit].facing

    def animate(figure: Figure, t: float) -> Figure:
        return motion.stepping(
            replace(figure, heading=heading, phase=_stride(step.origin, step.tile)), board, step, t
        )

    seconds, levels = motion.step_seconds(board, step), board.height(step.origin) - board.height(step.tile)
    if seen.before.units[step.unit].side is not seen.before.side and step.gait not in ev.FORCED:
        seconds *= OPPONENTS_PACE
    dropped, falls = levels > 0, step.gait is ev.Gait.PUSHED_OFF
    yield Clip(
        seen.before,
        seconds,
        {step.unit: Motion(animate)},
        focus=(over(seen.before, step.tile, CHEST),),
        effects=falling(step.unit, over(seen.before, step.origin), feet, levels, seconds) if falls else (),
        cue=STEP_CUES.get(step.gait, "climb"),
    )
    if falls:
        unit = seen.after.units[step.unit]
        yield landing(seen.after, unit, levels, bool(rules.fall(unit, levels)))
    elif step.gait in (ev.Gait.JUMP, ev.Gait.FALL) or (step.gait is ev.Gait.LEDGE and dropped):
        yield Clip(seen.after, effects=(Sparks(feet, DUST, 38, lift=8),), cue="land")


def _stride(origin: Tile, tile: Tile) -> float:
    # A stride spans two tiles, and the tile says which foot leads, so a walk needs no memory.
    return (tile[0] if tile[0] != origin[0] else tile[1]) % 2 / 2


def _damage_text(event: ev.Hurt) -> str:
    if not event.amount:
        return tr("No harm")
    return tr("Critical -{amount}", amount=event.amount) if event.critical else f"-{event.amount}"


def _through(poses: tuple[Pose, ...], figure: Figure, t: float) -> Figure:
    return replace(figure, pose=poses[min(int(t * len(poses)), len(poses) - 1)], phase=0.0)


def _dying(figure: Figure, t: float) -> Figure:
    figure = replace(figure, opacity=1 - (1 - DEAD_OPACITY) * t)
    if figure.pose is not Pose.PRONE:
        return posed(Pose.DEATH, 0, 1, figure, t)
    # One who is down already only rolls over.
    return figure if t < 0.5 else replace(figure, pose=Pose.DEATH, phase=1.0, ring=None)


def _fading_in(figure: Figure, t: float) -> Figure:
    return replace(figure, opacity=t)


def _marching_in(figure: Figure, t: float) -> Figure:
    return shifted(replace(figure, pose=Pose.WALK, phase=t * 2 % 1, opacity=min(1.0, 2 * t)), -0.45 * (1 - t))
