"""The clips in which props are placed, roll, are hurt and go."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from math import dist, pi, sin

from msgspec import structs

from game.battle.seen_events import SeenEvent
from game.content.effects import Damage
from game.content.library import Content
from game.level.board import Board
from game.level.grid import Tile
from game.render.camera import Spot
from game.render.ground import standing_spot
from game.render.playback import missiles, motion
from game.render.playback.actions import BURST_HOLD
from game.render.playback.clip import DUST, GOLD, WHITE, Clip, Motion, over, raised
from game.render.playback.effects import Burst, Number, Shake, Shards, Sparks
from game.render.playback.resting import is_broken
from game.render.stage import PropFigure
from game.rules.model import events as ev
from game.rules.model.props import Prop
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Way

# In tiles a second.
FIRST_SPEED, SPEED_A_LEVEL, TOP_SPEED = 4.5, 1.8, 11.0
TILES_A_TURN = 2.2
EDGE = 0.55
"""How far from its tile's centre a prop is as it starts to fall."""
RUMBLE_TILES = 5
BUMP = 0.3


def prop_clips(
    rules: Ruleset, seen: SeenEvent, event: ev.PropFact, following: ev.Event | None
) -> Iterator[Clip]:
    if isinstance(event, ev.PropPlaced):
        yield _placed(rules.content, seen, event.prop)
        return
    prop = seen.before.props[event.prop]
    if isinstance(event, ev.PropMoved):
        knocked = isinstance(following, ev.PropHurt) and following.prop == prop.id
        yield from _rolled(seen.before, prop, event.path, knocked)
    elif isinstance(event, ev.PropHurt):
        yield _hurt(rules.content, seen.after, seen.after.props[prop.id], event.amount)
    elif event.burst:
        yield from _burst(rules, seen, prop, event.burst)
    elif not prop.solid:
        yield Clip(seen.before, 0.2, props={prop.id: Motion(lambda it, t: replace(it, opacity=1 - t))})
    elif not is_broken(rules.content, prop):
        yield _shattered(rules.content, seen.after, prop)


def _placed(content: Content, seen: SeenEvent, prop: Prop) -> Clip:
    view, kind = seen.after, content.props[prop.type]
    if prop.id in seen.before.props:
        return Clip(view)
    # What rolls was thrown or set down whole.
    animate = _settling if kind.rolls else _growing
    dust = (Sparks(over(view, prop.tile), DUST, 44, 10),) if prop.solid or kind.rolls else ()
    seconds = 0.4 if prop.smoke else 0.2
    return Clip(
        view, seconds, props={prop.id: Motion(animate, True)}, focus=(over(view, prop.tile),), effects=dust
    )


def _growing(prop: PropFigure, t: float) -> PropFigure:
    return replace(prop, size=0.3 + 0.7 * (1 - (1 - t) ** 2), opacity=min(1.0, 3 * t))


def _settling(prop: PropFigure, t: float) -> PropFigure:
    return replace(prop, at=raised(prop.at, 0.25 * sin(pi * min(t * 1.5, 1))))


def _rolled(view: View, prop: Prop, path: tuple[Tile, ...], knocked: bool) -> Iterator[Clip]:
    """Yield a clip for each tile, so that the camera follows."""
    board, tiles, falls = view.board, (prop.tile, *path), False
    for number, step in enumerate(pairwise(tiles)):
        (here, there), length = step, dist(*step)
        drop, fallen = (board.height(each) - board.height(there) for each in (here, prop.tile))
        speed = min(FIRST_SPEED + SPEED_A_LEVEL * (fallen - drop / 2), TOP_SPEED)
        falls = drop > 1 or (drop == 1 and board.way(there) is not Way.RAMP)
        rolling = length / speed * (EDGE if falls else 1)
        seconds = rolling + (0.75 * motion.fall_seconds(drop) if falls else 0)
        animate = partial(_rolling, board, step, number, rolling / seconds)
        yield Clip(
            view,
            seconds,
            props={prop.id: Motion(animate)},
            focus=(over(view, there), over(view, tiles[min(number + 3, len(path))])),
            effects=(Sparks(over(view, here), DUST, 30, 18, 8, seconds=0.6),),
            cue=None if number % RUMBLE_TILES else "rumble",
        )
        if falls:
            yield Clip(view, effects=(Sparks(over(view, there), DUST, 70, 16, 26, seconds=0.6),), cue="land")
    (x, y), last = tiles[-2:]
    ahead = (2 * last[0] - x, 2 * last[1] - y)
    stopped = not board.standable(ahead) or board.height(ahead) > board.height(last)
    if knocked and stopped and not view.unit_at(last):
        yield Clip(view, 0.06, props={prop.id: Motion(partial(_bumping, board, last, ahead))})


def _rolling(
    board: Board, step: tuple[Tile, Tile], number: int, on_ground: float, prop: PropFigure, t: float
) -> PropFigure:
    start, end = (standing_spot(board, tile) for tile in step)
    if on_ground == 1:
        at = motion.on_ground(board, *step, t)
    elif t < on_ground:
        at = motion.between(start, end, EDGE * t / on_ground)._replace(z=start.z)
    else:
        fall = (t - on_ground) / (1 - on_ground)
        at = motion.between(start, end, EDGE + (1 - EDGE) * fall)._replace(
            z=start.z + (end.z - start.z) * fall**2
        )
    return replace(prop, at=at, step=step, turns=(number + t) * dist(*step) / TILES_A_TURN)


def _bumping(board: Board, tile: Tile, obstacle: Tile, prop: PropFigure, t: float) -> PropFigure:
    at = standing_spot(board, tile)
    return replace(prop, at=motion.between(at, Spot(*obstacle, at.z), BUMP * t), step=(tile, obstacle))


def _hurt(content: Content, view: View, prop: Prop, amount: int) -> Clip:
    if is_broken(content, prop):
        return _shattered(content, view, prop)
    at = over(view, prop.tile)
    number = (Number(raised(at, 0.7), f"-{amount}", WHITE),) if prop.health else ()
    shown = (Sparks(raised(at, 0.6), DUST if prop.health else GOLD, 40, -20), *number)
    return Clip(view, 0.2, props={prop.id: Motion(shaking, True)}, focus=(at,), effects=shown, cue="blow")


def shaking(prop: PropFigure, t: float) -> PropFigure:
    sway = 0.06 * sin(4 * pi * t) * (1 - t)
    return replace(prop, at=prop.at._replace(x=prop.at.x + sway, y=prop.at.y - sway / 2), flash=t < 0.6)


def _shattered(content: Content, view: View, prop: Prop) -> Clip:
    kind, at = content.props[prop.type], over(view, prop.tile)
    shown = (Burst(at, "dust", 0.9, seconds=0.6), Shards(at, kind.figure, seconds=0.7))
    return Clip(view, 0.25, focus=(at,), effects=shown, cue=kind.sound or "smash")


def _burst(rules: Ruleset, seen: SeenEvent, prop: Prop, burst: str) -> Iterator[Clip]:
    ability, view, at = rules.content.abilities[burst], seen.after, over(seen.after, prop.tile)
    seconds, falling = missiles.incoming(view, ability, prop.tile)
    sound = ability.sound or "explosion"
    if falling:
        yield Clip(seen.before, seconds, focus=(at,), effects=tuple(falling), cue=sound)
    elif prop.health:
        # Nothing has drawn the eye to one whose time is simply up.
        yield Clip(seen.before, 0.35, props={prop.id: Motion(shaking, True)}, focus=(at,))
    if not ability.burst and ability.has(Damage):
        ability = structs.replace(ability, burst="explosion")
    shown = missiles.landing(rules, view, ability, prop.tile)
    shown += [Shards(at, rules.content.props[prop.type].figure, seconds=0.7)] if prop.solid else []
    shown += [Shake(6 + 5 * min(ability.area, 3), seconds=0.45)] if ability.has(Damage) else []
    yield Clip(view, BURST_HOLD, focus=(at,), effects=tuple(shown), cue=None if falling else sound)
