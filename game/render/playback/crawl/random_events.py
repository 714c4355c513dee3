"""Where a random event falls, and whom it brings."""

from collections.abc import Iterator
from dataclasses import replace
from math import sin

from game.content.effects import ChangeTerrain
from game.content.random_events import Where
from game.render.camera import Spot
from game.render.playback import missiles
from game.render.playback.actions import BURST_HOLD
from game.render.playback.clip import CHEST, DUST, WOUND, Clip, Motion, over, raised
from game.render.playback.crawl.rooms import a_few, lowered
from game.render.playback.effects import Burst, Missile, Ring, Sparks, Token
from game.render.playback.unit_clips import marching_in
from game.render.stage import Figure, Pose
from game.rules.abilities.terrain import area_tiles
from game.rules.model import events as ev
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Role

AMBUSH_LIFT = 5.0
"""In levels."""
STONES_A_TILE, MOST_STONES = 2, 26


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
    # Ground that rises is what has fallen from the roof.
    if any(isinstance(effect, ChangeTerrain) and effect.rise > 0 for effect in ability.effects):
        tiles = a_few(area_tiles(rules, view.board, event.tile, ability.area), MOST_STONES // STONES_A_TILE)
        stones = [stone for number, tile in enumerate(tiles) for stone in _stones(over(view, tile), number)]
        falling, seconds = [*falling, *stones], max(each.delay + each.seconds for each in stones)
        landed.append(Burst(at, "dust", 2.0, seconds=0.9))
        sound = sound or "cave_in"
    if falling:
        yield Clip(view, seconds, effects=tuple(falling), cue=sound)
    yield Clip(view, BURST_HOLD * bool(landed), effects=tuple(landed), cue=None if falling else sound)


def _stones(at: Spot, number: int) -> Iterator[Missile]:
    for each in range(number * STONES_A_TILE, (number + 1) * STONES_A_TILE):
        end = Spot(at.x + 0.3 * sin(each * 2.4), at.y + 0.3 * sin(each * 1.3), at.z)
        yield Missile(raised(end, missiles.SKY), end, "rock", seconds=0.45, delay=0.07 * (each % 5))


def arriving(view: View, unit: Unit, where: Where) -> Iterator[Clip]:
    """Yield the clips of one whom a random event brings: on foot, or from overhead."""
    feet = over(view, unit.tile)
    if where is not Where.ABOVE and not (where is Where.WALL and unit.role is Role.CRAWLER):
        yield marching_in(view, unit)
        return
    falling = Motion[Figure](lambda figure, t: lowered(figure, AMBUSH_LIFT, t), True)
    yield Clip(view, 0.5, {unit.name: falling}, focus=(raised(feet, CHEST),))
    landing = Motion[Figure](lambda figure, t: replace(figure, pose=Pose.CROUCH), True)
    yield Clip(view, 0.25, {unit.name: landing}, effects=(Sparks(feet, DUST, 56, 12, 18),), cue="land")
