"""A blow's weight, and what is seen of it: the wind-up, the stop, the recoil and the dust."""

from dataclasses import replace
from functools import partial
from math import hypot, pi, sin

from game.content.abilities import Ability, Animation
from game.content.effects import Damage, Push
from game.level.grid import Tile
from game.render.camera import Spot
from game.render.playback import effects as fx
from game.render.playback.clip import CHEST, DUST, WHITE, WOUND, over, raised
from game.render.playback.resting import Heading, towards
from game.render.stage import Figure, Pose
from game.rules.content_rules import MELEE, SHOOT
from game.rules.model.events import Hurt
from game.rules.model.units import Unit
from game.rules.model.view import View

HEAVIEST = 10
"""The damage at which a blow has a weight of 1, on a unit that has no more health than that."""
LETHAL_WEIGHT = 0.7
SHAKES_FROM = 0.5


def swing_weight(ability: Ability, unit: Unit) -> float:
    """Return from 0 to 1 how hard an attack is apt to hit. It knows nothing of the dice, so tells nothing."""
    weapon = unit.profile.ranged if ability.animation is Animation.SHOOT else unit.profile.melee
    damage = sum(each.amount.midpoint for each in ability.effects if isinstance(each, Damage))
    if weapon and ability.id in (SHOOT, MELEE):
        damage += weapon.damage.midpoint
    return min(1.0, damage / HEAVIEST + 0.3 * ability.has(Push))


def blow_weight(unit: Unit, hurt: Hurt) -> float:
    """Return from 0 to 1 how hard a blow has hit a unit, given as it was before."""
    if hurt.status or not hurt.amount:
        return 0.0
    weight = hurt.amount / min(max(unit.profile.health, HEAVIEST), 2 * HEAVIEST) + 0.25 * hurt.critical
    return min(1.0, max(weight, LETHAL_WEIGHT * (hurt.amount >= unit.health)))


def impact(view: View, unit: Unit, hurt: Hurt, source: Tile | None) -> list[fx.VisualEffect]:
    """Return what is seen as a blow lands. One with no source, such as a fall, moves nobody."""
    weight, feet = blow_weight(unit, hurt), over(view, unit.tile)
    dx, dy = towards(source, unit.tile) if source and source != unit.tile else (0, 0)
    away = dx / (hypot(dx, dy) or 1), dy / (hypot(dx, dy) or 1)
    chest, behind = raised(feet, CHEST), Spot(feet.x + 0.6 * away[0], feet.y + 0.6 * away[1], feet.z)
    shown: list[fx.VisualEffect] = [
        fx.FollowThrough(unit.name, partial(_reeling, away, weight), seconds=0.28 + 0.2 * weight),
        fx.Sparks(chest, WOUND, 26 + 44 * weight, -26, 8 + round(14 * weight)),
    ]
    if weight:
        shown += [
            fx.Slowdown(0, seconds=0.02 + 0.1 * weight),
            fx.Puffs(feet, behind, DUST, 16 + 34 * weight, 3 + round(5 * weight), seconds=0.5 + 0.4 * weight),
        ]
    if weight and any(away):
        struck = Spot(chest.x - 0.25 * away[0], chest.y - 0.25 * away[1], chest.z)
        shown.append(fx.Flash(struck, WHITE, 26 + 40 * weight, seconds=0.1))
    if weight >= SHAKES_FROM:
        shown.append(fx.Shake(10 * weight, seconds=0.28))
    return shown


def _reeling(away: Heading, weight: float, figure: Figure, t: float) -> Figure:
    if figure.pose is Pose.PRONE:
        return replace(figure, flash=t < 0.15)
    # Knocked back at once, and slow to recover.
    (x, y, z), reach = figure.at, (0.08 + 0.3 * weight) * sin(pi * t**0.45)
    at = Spot(x + away[0] * reach, y + away[1] * reach, z)
    return replace(figure, at=at, pose=Pose.HIT, phase=t, flash=t < 0.15)
