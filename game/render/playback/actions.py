"""The clips in which a unit uses an ability, chosen by the ability's `animation`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import hypot, pi, sin

from game.content.abilities import Ability, Animation
from game.content.units import WeaponKind
from game.level.grid import Tile
from game.render.camera import Spot
from game.render.playback import motion
from game.render.playback.clip import CHEST, GOLD, MAGIC, OVERHEAD, SMOKE, WHITE, Clip, over, posed
from game.render.playback.effects import Burst, Missile, Projectile, VisualEffect, Word
from game.render.stage import Figure, Pose
from game.rules.model.events import Acted
from game.rules.model.view import View
from game.text import tr

SOUNDS = {
    Projectile.BULLET: "gunshot",
    Projectile.ARROW: "bow",
    Projectile.STONE: "swing",
    Projectile.BOLT: "spell",
}
PIXELS_A_TILE = 90


def perform(view: View, ability: Ability, acted: Acted, succeeds: bool) -> Iterator[Clip]:
    clip = Clip(view, actor=acted.unit, cue=ability.sound or None)
    aimed = acted.tile != view.units[acted.unit].tile
    if aimed and ability.animation in (Animation.STRIKE, Animation.SHOOT, Animation.THROW, Animation.BOLT):
        yield from _attack(view, ability, acted, succeeds)
    elif ability.animation is Animation.SCRAMBLE:
        if not succeeds:
            slip = partial(motion.slipping, tile=acted.tile)
            yield replace(clip, seconds=0.9, animate=lambda figure, t: slip(figure, t=t), cue="climb")
    elif ability.animation is not Animation.NONE:
        tile = view.units[acted.target].tile if acted.target else acted.tile
        glow = Burst(over(view, tile, 0.4), MAGIC, lift=80, sparks=18, seconds=1.1)
        casting = partial(posed, Pose.CAST, 0, 1)
        yield replace(clip, seconds=0.5, animate=casting, effects=(glow,), cue=ability.sound or "spell")
    elif ability.sound:
        yield clip
    if ability.area and succeeds:
        radius, colour = PIXELS_A_TILE * (ability.area + 0.4), GOLD if ability.hostile else MAGIC
        blast = Burst(
            over(view, acted.tile, 0.3), colour, radius, lift=30, sparks=30 * ability.area, seconds=0.6
        )
        yield Clip(view, 0.25, effects=(blast,))
    if text := ability.passed_text if succeeds else ability.failed_text:
        word = Word(over(view, view.units[acted.unit].tile, OVERHEAD), tr(text), WHITE)
        yield Clip(view, 0.3, effects=(word,))


def miss(view: View, tile: Tile) -> Clip:
    return Clip(
        view, 0.3, effects=(Word(over(view, tile, OVERHEAD), tr("Miss"), WHITE, large=True),), cue="miss"
    )


def _attack(view: View, ability: Ability, acted: Acted, hits: bool) -> Iterator[Clip]:
    unit = view.units[acted.unit]
    pose = Pose.CAST if ability.animation in (Animation.BOLT, Animation.THROW) else Pose.ATTACK
    start, end = over(view, unit.tile, CHEST), over(view, acted.tile, CHEST)
    length = hypot(end.x - start.x, end.y - start.y)
    clip = Clip(view, actor=unit.name)
    yield replace(clip, seconds=0.22, animate=partial(posed, pose, 0, 0.4))

    if ability.animation is Animation.STRIKE:
        yield replace(
            clip, seconds=0.22, animate=partial(_lunge, acted.tile, length), cue=ability.sound or "swing"
        )
    else:
        gun = unit.profile.ranged is not None and unit.profile.ranged.kind is WeaponKind.GUN
        kinds = {Animation.BOLT: Projectile.BOLT, Animation.THROW: Projectile.STONE}
        kind = kinds.get(ability.animation or Animation.SHOOT, Projectile.BULLET if gun else Projectile.ARROW)
        muzzle = motion.between(start, end, 0.5 / length)
        wide = motion.between(start, end, 1 + 1.2 / length)._replace(z=end.z + 0.7)
        flight = 0.1 + length * {Projectile.BULLET: 0.012, Projectile.STONE: 0.07}.get(kind, 0.035)
        shown: tuple[VisualEffect, ...] = (Missile(muzzle, end if hits else wide, kind, flight),)
        if kind is Projectile.BULLET:
            shown += (Burst(muzzle, SMOKE, 20, lift=30, seconds=0.7), Burst(muzzle, GOLD, 16, seconds=0.12))
        following = partial(posed, pose, 0.4, 1)
        yield replace(
            clip, seconds=flight, animate=following, effects=shown, cue=ability.sound or SOUNDS[kind]
        )
    if not hits:
        yield miss(view, acted.tile)


def _lunge(tile: Tile, length: float, figure: Figure, t: float) -> Figure:
    at = motion.between(figure.at, Spot(*tile, figure.at.z), 0.22 * sin(pi * t) / length)
    return replace(posed(Pose.ATTACK, 0.4, 1, figure, t), at=at)
