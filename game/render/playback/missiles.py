"""What flies from an ability's user, and what bursts where it lands."""

from collections.abc import Iterator
from math import cos, hypot, sin

from game.content.abilities import Ability, Animation
from game.content.units import WeaponKind
from game.level.grid import Tile, squares_apart
from game.render.camera import Spot
from game.render.playback.clip import CHEST, GOLD, MAGIC, SMOKE, TINTS, over, raised
from game.render.playback.effects import Burst, Flash, Missile, Projectile, Puffs, Ring, Sparks, VisualEffect
from game.render.playback.motion import between
from game.render.sprites.fragments import GOLDEN_ANGLE
from game.rules.abilities.terrain import area_tiles
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset

HEMP = (226, 196, 140)
SKY = 14.0
"""Levels over the ground, which is off the top of most windows."""
VOLLEY_SECONDS = 0.09
WHISTLE_SECONDS = 0.48
"""How far into its sound a falling shell bursts."""
FLIGHTS = {
    Animation.SHOOT: (0.035, 0.12),
    Animation.THROW: (0.07, 0.45),
    Animation.HAUL: (0.06, 0.12),
    Animation.WORK: (0.12, 0.4),
}
"""For each tile that a missile flies, the seconds that it takes and the levels that it rises."""
GROWTHS = {"explosion": (0.6, 0.6), "ring": (0.5, 0.8), "steam": (1.0, 0.4), "notes": (1.0, 0.15)}
"""A burst's size, and what each tile of area adds. Any other is scattered over the area instead."""
MOST_BURSTS = 25
BURST_SECONDS = 0.75


def missile_of(ability: Ability, unit: Unit | None) -> Projectile | str | None:
    if ability.missile:
        return ability.missile
    if ability.animation is Animation.SHOOT:
        weapon = unit and unit.profile.ranged
        return (
            Projectile.BULLET if not unit or (weapon and weapon.kind is WeaponKind.GUN) else Projectile.ARROW
        )
    kinds = {Animation.BOLT: Projectile.BOLT, Animation.THROW: Projectile.STONE}
    return kinds.get(ability.animation) if ability.animation else None


def flight(
    view: View, ability: Ability, unit: Unit, tile: Tile, hits: bool
) -> tuple[float, list[VisualEffect]]:
    """Return how long an ability's missiles are on their way, and what is seen of them."""
    kind, animation = missile_of(ability, unit), ability.animation or Animation.SHOOT
    if kind is None:
        return 0.0, []
    start = over(view, unit.tile, CHEST)
    end = over(view, tile, CHEST if view.unit_at(tile) and tile != unit.tile else 0.5)
    length = max(hypot(end.x - start.x, end.y - start.y), 1)
    muzzle, shown = between(start, end, 0.5 / length), list[VisualEffect]()
    blown = raised(between(start, end, 1.5 / length), 0.3)
    pace, rise = (
        (0.012, 0.0) if kind is Projectile.BULLET else FLIGHTS.get(animation, FLIGHTS[Animation.SHOOT])
    )
    seconds = 0.05 + length * pace + 0.15 * (animation is Animation.THROW)
    # Work that reaches beyond arm's length is a mortar's, whose shell goes up out of sight.
    skyward = animation is Animation.WORK and squares_apart(unit.tile, tile) > 1
    if skyward:
        end, seconds, rise = raised(between(start, end, 0.3), SKY), 0.55, 0.0
    elif not hits:
        end = between(start, end, 1 + 1.2 / length)._replace(z=end.z + 0.7)
    armed = unit.profile.ranged
    gun = skyward or (animation is Animation.SHOOT and armed and armed.kind is WeaponKind.GUN)
    trail, line = TINTS.get(ability.tint, SMOKE if skyward else None), None
    if animation is Animation.HAUL:
        trail, line = None, trail or HEMP
    for delay, mark in _volley(ability, end, 1 if skyward else ability.area):
        shown.append(Missile(muzzle, mark, kind, length * rise, trail, line, seconds=seconds, delay=delay))
        if gun:
            shown.append(Puffs(muzzle, blown, SMOKE, 52, 7, seconds=1.6, delay=delay))
            shown.append(Flash(muzzle, GOLD, 30, seconds=0.09, delay=delay))
    return seconds + VOLLEY_SECONDS * (ability.volley - 1), shown


def incoming(view: View, ability: Ability, tile: Tile) -> tuple[float, list[VisualEffect]]:
    """Like `flight`, for a prop's ability, whose missiles come from off the board."""
    end = over(view, tile, 0.3)
    if ability.missile:
        seconds, kind, course = WHISTLE_SECONDS, missile_of(ability, None), Spot(-1, 1, SKY)
    else:
        seconds, kind, course, end = 0.14, missile_of(ability, None), Spot(-3, 2, 2), raised(end, 1)
    if kind is None:
        return 0.0, []
    trail = TINTS.get(ability.tint, SMOKE if ability.missile else None)
    return seconds, [
        Missile(
            Spot(*map(sum, zip(mark, course, strict=True))),
            mark,
            kind,
            0,
            trail,
            seconds=seconds,
            delay=delay,
        )
        for delay, mark in _volley(ability, end, ability.area)
    ]


def _volley(ability: Ability, centre: Spot, spread: float) -> Iterator[tuple[float, Spot]]:
    for number in range(ability.volley):
        out, angle = (0.8 * spread + 0.15) * bool(number), number * GOLDEN_ANGLE
        yield (
            number * VOLLEY_SECONDS,
            Spot(centre.x + out * cos(angle), centre.y + out * sin(angle), centre.z),
        )


def landing(rules: Ruleset, view: View, ability: Ability, tile: Tile) -> list[VisualEffect]:
    """Return an ability's burst, at the size of its area."""
    at, area, name = over(view, tile), ability.area, ability.burst
    shown: list[VisualEffect] = []
    if name in GROWTHS:
        size, growth = GROWTHS[name]
        shown.append(Burst(at, name, size + growth * area, seconds=BURST_SECONDS + 0.1 * area))
    elif name:
        shown += _scattered(rules, view, name, tile, area)
    if area and (not name or (ability.tint and name in GROWTHS and name != "ring")):
        colour = TINTS.get(ability.tint, GOLD if ability.hostile else MAGIC)
        if ability.missile and not ability.tint:
            shown.append(Sparks(at, SMOKE, 90 * area, lift=16, count=24, seconds=0.5))
        else:
            shown.append(Ring(at, colour, (0.3, area + 0.5), seconds=0.6))
    return shown


def _scattered(rules: Ruleset, view: View, name: str, centre: Tile, area: int) -> Iterator[Burst]:
    """Spread a small burst outwards, unevenly, and thinly enough that those caught in it still show."""
    tiles = sorted(area_tiles(rules, view.board, centre, area), key=lambda tile: squares_apart(tile, centre))
    tiles = [(x, y) for x, y in tiles if area < 2 or (x - centre[0] + y - centre[1]) % 2 == 0]
    for number, tile in enumerate(tiles[:MOST_BURSTS]):
        (x, y, z), angle = over(view, tile), number * GOLDEN_ANGLE
        stray = 0.2 * bool(number)
        yield Burst(
            Spot(x + stray * cos(angle), y + stray * sin(angle), z),
            name,
            0.9 - 0.1 * (number % 3),
            seconds=BURST_SECONDS,
            delay=0.09 * squares_apart(tile, centre) + 0.03 * (number % 4),
        )
