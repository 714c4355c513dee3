"""Where a random event falls, and whom it brings."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.content.random_events import Where
from game.level.grid import STRAIGHT, neighbours
from game.render.camera import Spot
from game.render.playback import missiles, motion
from game.render.playback.actions import BURST_HOLD
from game.render.playback.clip import CHEST, DUST, WOUND, Clip, Motion, over, raised
from game.render.playback.crawl.rooms import lowered
from game.render.playback.effects import Ring, Sparks, Token
from game.render.playback.unit_clips import marching_in
from game.render.stage import Figure, Pose
from game.rules.model import events as ev
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Cover, Role

AMBUSH_LIFT = 5.0
"""In levels."""
WALL_LEVELS = 2
"""How far over its tile a wall is drawn."""


def happened(rules: Ruleset, view: View, event: ev.Happened) -> Iterator[Clip]:
    """Yield the clips that show where a random event falls, and then its ability's missiles and burst."""
    kind, at = rules.content.events[event.event], over(view, event.tile)
    ability = rules.content.abilities[kind.ability]
    reach = ability.area + 0.5
    rings = (Ring(at, WOUND, (reach + 1, reach), seconds=0.55, delay=delay) for delay in (0.15, 0.55))
    sign = Token(raised(at, 0.5), raised(at, 2.2), kind.icon, colour=WOUND, seconds=1.1)
    yield Clip(view, 1.1, focus=(raised(at, CHEST),), effects=(*rings, sign), cue="omen")
    seconds, falling = missiles.incoming(view, ability, event.tile)
    landed = missiles.landing(rules, view, ability, event.tile) if ability.burst else []
    sound = ability.sound or None
    if falling:
        yield Clip(view, seconds, effects=tuple(falling), cue=sound)
    yield Clip(view, BURST_HOLD * bool(landed), effects=tuple(landed), cue=None if falling else sound)


def arriving(view: View, unit: Unit, where: Where) -> Iterator[Clip]:
    """Yield the clips of one whom a random event brings: from overhead, down a wall, or on foot."""
    feet = over(view, unit.tile)
    focus = (raised(feet, CHEST),)
    if where is Where.ABOVE:
        falling = Motion[Figure](lambda figure, t: lowered(figure, AMBUSH_LIFT, t), True)
        yield Clip(view, 0.5, {unit.name: falling}, focus=focus)
        landing = Motion[Figure](lambda figure, t: replace(figure, pose=Pose.CROUCH), True)
        yield Clip(view, 0.25, {unit.name: landing}, effects=(Sparks(feet, DUST, 56, 12, 18),), cue="land")
    elif where is Where.WALL and unit.role is Role.CRAWLER:
        tops = (
            Spot(*tile, view.board.height(tile) + WALL_LEVELS * (view.board.covers.get(tile) is Cover.FULL))
            for tile in neighbours(unit.tile, STRAIGHT)
        )
        top = max(tops, key=lambda spot: spot.z)
        crawling = Motion(partial(_crawling_down, top._replace(z=max(top.z, feet.z + WALL_LEVELS))), True)
        yield Clip(view, 1.2, {unit.name: crawling}, focus=focus, cue="climb")
    else:
        yield marching_in(view, unit)


def _crawling_down(top: Spot, figure: Figure, t: float) -> Figure:
    tile = round(figure.at.x), round(figure.at.y)
    figure = replace(figure, opacity=min(1.0, 5 * t), step=(tile, tile))
    return motion.scaling(figure, figure.at, top, (1 - motion.TOPPING) * (1 - t))
