"""Turns the events that a side saw into clips."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.battle.seen_events import SeenEvent
from game.content.library import Content
from game.level.grid import Tile
from game.render.playback import motion
from game.render.playback.actions import miss, perform
from game.render.playback.clip import (
    CHEST,
    DUST,
    GOLD,
    MAGIC,
    MENDING,
    OVERHEAD,
    WHITE,
    WOUND,
    Clip,
    over,
    posed,
)
from game.render.playback.effects import Burst, Word
from game.render.playback.resting import towards
from game.render.stage import Colour, Figure, Pose
from game.rules.model import events as ev
from game.rules.model.chance import D6, Purpose
from game.rules.ruleset import Ruleset
from game.text import tr

CHECK_SECONDS, AMOUNT_SECONDS, BANNER_SECONDS = 0.85, 0.55, 0.7
STEP_CUES = {
    **dict.fromkeys((ev.Gait.WALK, ev.Gait.JUMP, *ev.FORCED), "step"),
    # The ability that causes these has its own sound.
    **dict.fromkeys((ev.Gait.FLOAT, ev.Gait.TETHER), None),
}
MOST_DUST_CLOUDS = 25


def clips_for(seen_events: Sequence[SeenEvent], rules: Ruleset) -> list[Clip]:
    clips: list[Clip] = []
    # An action is announced, then its die is thrown, and only then is it seen to succeed or fail.
    acted: ev.Acted | None = None
    for index, seen in enumerate(seen_events):
        event = seen.event
        clips.append(_clip(seen, rules))
        if isinstance(event, ev.Acted):
            following = seen_events[index + 1].event if index + 1 < len(seen_events) else None
            acted = event if isinstance(following, ev.Checked) and following.against is None else None
            if acted is None:
                clips += perform(seen.after, rules.content.abilities[event.action], event, succeeds=True)
        elif isinstance(event, ev.Checked) and acted:
            clips += perform(seen.after, rules.content.abilities[acted.action], acted, event.passed)
            acted = None
        elif isinstance(event, ev.Checked) and event.against and not event.passed:
            clips.append(miss(seen.after, seen.after.units[event.against].tile))
        else:
            clips += _landing(seen)
    return [*clips, Clip(seen_events[-1].after)] if seen_events else []


def shows_die(rules: Ruleset, event: ev.Checked | ev.Rolled) -> bool:
    """Say whether a roll is shown as dice that fall. Only six-sided ones are drawn."""
    return rules.wording.shows_dice and (event.check if isinstance(event, ev.Checked) else event).sides <= D6


def _clip(seen: SeenEvent, rules: Ruleset) -> Clip:
    event, plain = seen.event, Clip(seen.after, seen=seen)
    match event:
        case ev.Checked() | ev.Rolled() if shows_die(rules, event):
            slow = isinstance(event, ev.Checked) or event.purpose is Purpose.POWER
            return replace(plain, seconds=CHECK_SECONDS if slow else AMOUNT_SECONDS, cue="dice")
        case ev.Stepped() | ev.Collided() | ev.Dropped():
            return _movement_clip(seen, event)
        case ev.UnitFact():
            return _unit_clip(seen, event, rules.content)
        case ev.Spotted(known=True):
            at = over(seen.after, seen.after.units[event.unit].tile, CHEST)
            fade_in = replace(plain, seconds=0.22, actor=event.unit, animate=_fade_in)
            return replace(fade_in, focus=() if seen.after.surveying else (at,), cue="alert")
        case ev.Spotted():
            return replace(plain, view=seen.before, seconds=0.12, actor=event.unit, animate=_fade_out)
        case ev.Spawned(unit=unit):
            at = over(seen.after, unit.tile, 0.4)
            sparks = (Burst(at, MAGIC, lift=70, sparks=20, seconds=0.9),)
            return replace(
                plain, seconds=0.45, actor=unit.name, animate=_fade_in, effects=sparks, focus=(at,)
            )
        case ev.TerrainChanged(tiles=tiles):
            dust = (
                Burst(over(seen.after, each.tile), DUST, 52, 24, seconds=0.8)
                for each in tiles[:MOST_DUST_CLOUDS]
            )
            return replace(plain, effects=tuple(dust), cue="land")
        case ev.TetherSet(gone=True):
            return replace(plain, seconds=0.4, cue="snap")
        case ev.TurnBegan():
            return replace(plain, seconds=BANNER_SECONDS, cue="turn")
        case ev.BattleEnded():
            return replace(plain, seconds=0.8, cue="victory" if event.winner == seen.after.side else "defeat")
    return plain


def _movement_clip(seen: SeenEvent, event: ev.Stepped | ev.Collided | ev.Dropped) -> Clip:
    view, clip = seen.before, Clip(seen.before, actor=event.unit, seen=seen)
    if isinstance(event, ev.Dropped):
        return replace(
            clip, seconds=motion.fall_seconds(event.levels), animate=partial(motion.dropping, event.levels)
        )
    if isinstance(event, ev.Collided):
        here = view.units[event.unit].tile
        impact = motion.between(
            over(view, here, 1), over(view, here, 1)._replace(x=event.tile[0], y=event.tile[1]), 0.5
        )
        return replace(
            clip,
            seconds=0.25,
            animate=partial(motion.bumping, event.tile),
            heading=towards(event.tile, here),
            effects=(Burst(impact, DUST, 26),),
            cue="land",
        )
    forced = event.gait in ev.FORCED
    return replace(
        clip,
        seconds=motion.step_seconds(view.board, event),
        animate=lambda figure, t: motion.stepping(_in_stride(figure, event.tile), view.board, event, t),
        # One who is pushed goes backwards.
        heading=towards(event.tile, event.origin) if forced else towards(event.origin, event.tile),
        focus=(over(view, event.tile, CHEST),),
        cue=STEP_CUES.get(event.gait, "climb"),
    )


def _unit_clip(seen: SeenEvent, event: ev.UnitFact, content: Content) -> Clip:
    unit = seen.before.units[event.unit]
    chest, overhead = (over(seen.before, unit.tile, by) for by in (CHEST, OVERHEAD))
    clip = Clip(seen.after, actor=unit.name, seen=seen)

    def saying(text: str, colour: Colour, seconds: float) -> Clip:
        return replace(clip, seconds=seconds, effects=(Word(overhead, text, colour),))

    match event:
        case ev.Acted() if event.tile != unit.tile:
            cry = tr(content.abilities[event.action].reaction_cry_text) or tr("Reaction!")
            aiming = saying(cry, GOLD, 0.45) if event.reaction else replace(clip, seconds=0.25)
            target = over(seen.before, event.tile, CHEST)
            return replace(aiming, heading=towards(unit.tile, event.tile), focus=(chest, target))
        case ev.Hurt():
            shown = (Word(overhead, _damage_text(event), WOUND, large=True), Burst(chest, WOUND, lift=-26))
            return replace(clip, seconds=0.35, animate=_flinch, effects=shown, focus=(chest,), cue="blow")
        case ev.Healed():
            shown = (
                Word(overhead, f"+{event.amount}", MENDING, large=True),
                Burst(chest, MENDING, lift=50, seconds=0.8),
            )
            return replace(clip, seconds=0.4, effects=shown, cue="heal")
        case ev.Died():
            dying = partial(posed, Pose.DEATH, 0, 1)
            return replace(clip, view=seen.before, seconds=0.65, animate=dying, cue="death")
        case ev.Interrupted():
            return saying(tr("Stopped short"), GOLD, 0.4)
        case ev.StatusSet(on=True) if (status := content.statuses.get(event.status)) and status.shown:
            return saying(tr(status.title), WHITE, 0.2)
    return clip


def _damage_text(event: ev.Hurt) -> str:
    if event.critical:
        return tr("Critical -{amount}", amount=event.amount)
    return f"-{event.amount}" if event.amount else tr("No harm")


def _landing(seen: SeenEvent) -> Iterator[Clip]:
    event, view = seen.event, seen.after
    if isinstance(event, ev.Dropped):
        yield Clip(
            view, effects=(Burst(over(view, view.units[event.unit].tile), DUST, 56, lift=10),), cue="land"
        )
    elif isinstance(event, ev.Stepped):
        dropped = view.board.height(event.tile) < view.board.height(event.origin)
        if event.gait is ev.Gait.PUSHED_OFF:
            yield Clip(view, effects=(Burst(over(view, event.tile), DUST, 64, 14, 26, 0.6),), cue="land")
        elif event.gait in (ev.Gait.JUMP, ev.Gait.FALL) or (event.gait is ev.Gait.LEDGE and dropped):
            yield Clip(view, effects=(Burst(over(view, event.tile), DUST, 38, lift=8),), cue="land")


def _in_stride(figure: Figure, tile: Tile) -> Figure:
    # A stride spans two tiles, and the tile says which foot leads, so a walk needs no memory.
    leading = tile[0] if tile[0] != round(figure.at.x) else tile[1]
    return replace(figure, phase=leading % 2 / 2)


def _flinch(figure: Figure, t: float) -> Figure:
    pose = Pose.PRONE if figure.pose is Pose.PRONE else Pose.HIT
    return replace(figure, pose=pose, phase=t, flash=t < 0.25)


def _fade_in(figure: Figure, t: float) -> Figure:
    return replace(figure, opacity=t)


def _fade_out(figure: Figure, t: float) -> Figure:
    return replace(figure, opacity=1 - t)
