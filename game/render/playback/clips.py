"""Turns what a side saw into clips: stretches of time in which one figure does one thing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import hypot, pi, sin

from game.battle.seen_events import SeenEvent
from game.level.grid import Tile
from game.render.camera import Spot
from game.render.ground import standing_spot
from game.render.playback import motion
from game.render.playback.flourishes import Burst, Flourish, Missile, Word
from game.render.playback.still import Heading, towards
from game.render.stage import Colour, Figure, Pose
from game.rules.model import events as ev
from game.rules.model.actions import ATTACKS, Action
from game.rules.model.chance import Purpose
from game.rules.model.units import Status, WeaponKind
from game.rules.model.view import View

# In levels above a figure's feet.
CHEST, OVERHEAD = 1.4, 3.0
WHITE, WOUND, MENDING, GOLD = (245, 245, 245), (255, 112, 84), (140, 232, 214), (255, 214, 110)
SMOKE, DUST, MAGIC = (222, 220, 214), (206, 190, 160), (200, 170, 255)
CHECK_SECONDS, AMOUNT_SECONDS, BANNER_SECONDS = 0.85, 0.55, 0.7
STATUS_WORDS = {
    Status.OVERWATCH: "On overwatch",
    Status.HUNKERED: "Hunkered",
    Status.PINNED: "Pinned",
    Status.PRONE: "Prone",
}
STEP_CUES = {ev.Gait.WALK: "step", ev.Gait.FLOAT: "levitate", ev.Gait.ROPE: "rope", ev.Gait.JUMP: "step"}


@dataclass(frozen=True)
class Clip:
    view: View
    """What the HUD and the other figures show meanwhile."""
    seconds: float = 0.0
    actor: str | None = None
    animate: Callable[[Figure, float], Figure] | None = None
    heading: Heading | None = None
    """Where the actor faces from now on."""
    focus: tuple[Spot, ...] = ()
    """What the camera keeps in view. The last wins if it cannot show them all."""
    seen: SeenEvent | None = None
    """What is announced as the clip starts."""
    flourishes: tuple[Flourish, ...] = ()
    cue: str | None = None
    """The name of its sound."""


def clips_for(seen_events: Sequence[SeenEvent], shows_dice: bool) -> list[Clip]:
    clips: list[Clip] = []
    # A deed is announced, then its die is thrown, and only then is it seen to succeed or fail.
    acted: ev.Acted | None = None
    for index, seen in enumerate(seen_events):
        event = seen.event
        clips.append(_clip(seen, shows_dice))
        if isinstance(event, ev.Acted):
            following = seen_events[index + 1].event if index + 1 < len(seen_events) else None
            acted = event if isinstance(following, ev.Checked) else None
            if acted is None:
                clips += _perform(seen.after, event, succeeds=True)
        elif isinstance(event, ev.Checked) and acted:
            clips += _perform(seen.after, acted, event.passed)
            acted = None
        elif isinstance(event, ev.Stepped):
            clips += _landing(seen, event)
    return [*clips, Clip(seen_events[-1].after)] if seen_events else []


def _clip(seen: SeenEvent, shows_dice: bool) -> Clip:
    event, plain = seen.event, Clip(seen.after, seen=seen)
    match event:
        case ev.Checked() | ev.Rolled() if shows_dice:
            slow = isinstance(event, ev.Checked) or event.purpose is Purpose.POWER
            return replace(plain, seconds=CHECK_SECONDS if slow else AMOUNT_SECONDS, cue="dice")
        case ev.UnitFact():
            return _unit_clip(seen, event)
        case ev.Spotted(known=True):
            at = _over(seen.after, seen.after.units[event.unit].tile, CHEST)
            fade_in = replace(plain, seconds=0.22, actor=event.unit, animate=_fade_in)
            return replace(fade_in, focus=() if seen.after.surveying else (at,), cue="alert")
        case ev.Spotted():
            return replace(plain, view=seen.before, seconds=0.12, actor=event.unit, animate=_fade_out)
        case ev.RopeSet(gone=True):
            return replace(plain, seconds=0.4, cue="snap")
        case ev.TurnBegan():
            return replace(plain, seconds=BANNER_SECONDS, cue="turn")
        case ev.BattleEnded():
            return replace(plain, seconds=0.8, cue="victory" if event.winner == seen.after.side else "defeat")
    return plain


def _unit_clip(seen: SeenEvent, event: ev.UnitFact) -> Clip:
    unit, board = seen.before.units[event.unit], seen.before.board
    chest, overhead = (_over(seen.before, unit.tile, by) for by in (CHEST, OVERHEAD))
    clip = Clip(seen.after, actor=unit.name, seen=seen)

    def saying(text: str, colour: Colour, seconds: float) -> Clip:
        return replace(clip, seconds=seconds, flourishes=(Word(overhead, text, colour),))

    match event:
        case ev.Stepped():
            return replace(
                clip,
                view=seen.before,
                seconds=motion.step_seconds(board, event),
                animate=lambda figure, t: motion.stepping(_in_stride(figure, event.tile), board, event, t),
                heading=towards(event.origin, event.tile),
                focus=(_over(seen.before, event.tile, CHEST),),
                cue=STEP_CUES.get(event.gait, "climb"),
            )
        case ev.Acted() if event.tile != unit.tile:
            aiming = saying("Overwatch!", GOLD, 0.45) if event.reaction else replace(clip, seconds=0.25)
            return replace(
                aiming,
                heading=towards(unit.tile, event.tile),
                focus=(chest, _over(seen.before, event.tile, CHEST)),
            )
        case ev.Hurt():
            text = (
                f"Critical -{event.amount}"
                if event.critical
                else f"-{event.amount}"
                if event.amount
                else "No harm"
            )
            shown = (Word(overhead, text, WOUND, large=True), Burst(chest, WOUND, lift=-26))
            return replace(clip, seconds=0.35, animate=_flinch, flourishes=shown, focus=(chest,), cue="blow")
        case ev.Healed():
            shown = (
                Word(overhead, f"+{event.amount}", MENDING, large=True),
                Burst(chest, MENDING, lift=50, seconds=0.8),
            )
            return replace(clip, seconds=0.4, flourishes=shown, cue="heal")
        case ev.Died():
            return replace(
                clip, view=seen.before, seconds=0.65, animate=partial(_posed, Pose.DEATH, 0, 1), cue="death"
            )
        case ev.Interrupted():
            return saying("Stopped short", GOLD, 0.4)
        case ev.StatusSet(on=True) if event.status in STATUS_WORDS:
            return saying(STATUS_WORDS[event.status], WHITE, 0.2)
    return clip


def _perform(view: View, acted: ev.Acted, succeeds: bool) -> Iterator[Clip]:
    clip = Clip(view, actor=acted.unit)
    if acted.action in ATTACKS:
        yield from _strike(view, acted, succeeds)
    elif acted.action is Action.CLIMB and not succeeds:
        yield replace(
            clip, seconds=0.9, animate=lambda figure, t: motion.slipping(figure, acted.tile, t), cue="climb"
        )
    elif acted.action is Action.ESCAPE:
        word = Word(_over(view, acted.tile, OVERHEAD), "Breaks free" if succeeds else "Still pinned", WHITE)
        yield replace(clip, seconds=0.3, flourishes=(word,))
    elif acted.target is not None:
        glow = Burst(_over(view, view.units[acted.target].tile, 0.4), MAGIC, lift=80, sparks=18, seconds=1.1)
        yield replace(
            clip, seconds=0.5, animate=partial(_posed, Pose.CAST, 0, 1), flourishes=(glow,), cue="spell"
        )


def _strike(view: View, acted: ev.Acted, hits: bool) -> Iterator[Clip]:
    unit = view.units[acted.unit]
    weapon = unit.profile.ranged if acted.action is Action.SHOOT else None
    pose = Pose.CAST if acted.action is Action.SPELL else Pose.ATTACK
    start, end = _over(view, unit.tile, CHEST), _over(view, acted.tile, CHEST)
    length = hypot(end.x - start.x, end.y - start.y)
    clip = Clip(view, actor=unit.name)
    yield replace(clip, seconds=0.22, animate=partial(_posed, pose, 0, 0.4))

    if acted.action is Action.MELEE:
        yield replace(clip, seconds=0.22, animate=partial(_lunge, acted.tile, length), cue="swing")
    else:
        kind = weapon.kind if weapon else None
        muzzle = motion.between(start, end, 0.5 / length)
        wide = motion.between(start, end, 1 + 1.2 / length)._replace(z=end.z + 0.7)
        flight = 0.1 + length * (0.012 if kind is WeaponKind.GUN else 0.035)
        shown: tuple[Flourish, ...] = (Missile(muzzle, end if hits else wide, kind, flight),)
        if kind is WeaponKind.GUN:
            shown += (Burst(muzzle, SMOKE, 20, lift=30, seconds=0.7), Burst(muzzle, GOLD, 16, seconds=0.12))
        cue = {WeaponKind.GUN: "gunshot", WeaponKind.BOW: "bow", None: "spell"}[kind]
        yield replace(clip, seconds=flight, animate=partial(_posed, pose, 0.4, 1), flourishes=shown, cue=cue)
    if not hits:
        yield Clip(
            view,
            0.3,
            flourishes=(Word(_over(view, acted.tile, OVERHEAD), "Miss", WHITE, large=True),),
            cue="miss",
        )


def _landing(seen: SeenEvent, step: ev.Stepped) -> Iterator[Clip]:
    board = seen.after.board
    dropped = board.height(step.tile) < board.height(step.origin)
    if step.gait in (ev.Gait.JUMP, ev.Gait.FALL) or (step.gait is ev.Gait.LEDGE and dropped):
        yield Clip(
            seen.after, flourishes=(Burst(_over(seen.after, step.tile), DUST, 38, lift=8),), cue="land"
        )


def _over(view: View, tile: Tile, levels: float = 0.0) -> Spot:
    feet = standing_spot(view.board, tile)
    return feet._replace(z=feet.z + levels)


def _posed(pose: Pose, first: float, last: float, figure: Figure, t: float) -> Figure:
    return replace(figure, pose=pose, phase=first + (last - first) * t)


def _in_stride(figure: Figure, tile: Tile) -> Figure:
    # A stride spans two tiles, and the tile says which foot leads, so a walk needs no memory.
    leading = tile[0] if tile[0] != round(figure.at.x) else tile[1]
    return replace(figure, phase=leading % 2 / 2)


def _lunge(tile: Tile, length: float, figure: Figure, t: float) -> Figure:
    at = motion.between(figure.at, Spot(*tile, figure.at.z), 0.22 * sin(pi * t) / length)
    return replace(_posed(Pose.ATTACK, 0.4, 1, figure, t), at=at)


def _flinch(figure: Figure, t: float) -> Figure:
    pose = Pose.PRONE if figure.pose is Pose.PRONE else Pose.HIT
    return replace(figure, pose=pose, phase=t, flash=t < 0.25)


def _fade_in(figure: Figure, t: float) -> Figure:
    return replace(figure, opacity=t)


def _fade_out(figure: Figure, t: float) -> Figure:
    return replace(figure, opacity=1 - t)
