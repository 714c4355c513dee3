"""The clips in which a unit uses an ability, made from that ability's art keys and its area."""

from collections.abc import Iterator
from functools import partial
from math import pi, sin

from game.content.abilities import Ability, Animation
from game.level.grid import Tile
from game.render.playback import missiles, motion
from game.render.playback.clip import (
    CHEST,
    DUST,
    GOLD,
    MAGIC,
    TINTS,
    WHITE,
    Clip,
    Motion,
    number_on,
    over,
    text_over,
)
from game.render.playback.effects import (
    FollowThrough,
    Number,
    Projectile,
    Ring,
    Sparks,
    Streaks,
    VisualEffect,
)
from game.render.playback.feel.impacts import swing_weight
from game.render.playback.gestures import GESTURES, Animate, lean_back, look_about, shifted
from game.render.stage import Figure
from game.rules.model.events import Acted
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.text import tr

SOUNDS: dict[object, str] = {
    Projectile.BULLET: "gunshot",
    Projectile.ARROW: "bow",
    Animation.BOLT: "spell",
    Animation.CAST: "spell",
    Animation.POINT: "spot",
    Animation.BRACE: "brace",
    Animation.STAMP: "stamp",
    Animation.WORK: "climb",
}
"""By missile or else by animation, for an ability that names none."""
BURST_HOLD = 0.14
"""Long enough to see that the burst comes before what it does."""


def perform(rules: Ruleset, view: View, acted: Acted, succeeds: bool) -> Iterator[Clip]:
    unit = view.units[acted.unit]
    ability = rules.ability(unit, acted.action)
    if ability.animation in GESTURES:
        yield from _gestured(rules, view, ability, acted, succeeds)
    elif ability.animation is Animation.SCRAMBLE:
        if not succeeds:
            yield Clip(view, 0.9, {unit.name: Motion(partial(motion.slipping, acted.tile))}, cue="climb")
    else:
        shown = tuple(missiles.landing(rules, view, ability, acted.tile)) if succeeds else ()
        yield Clip(view, BURST_HOLD * bool(shown), effects=shown, cue=ability.sound or None)
    if text := ability.passed_text if succeeds else ability.failed_text:
        yield Clip(view, 0.3, effects=(text_over(view, unit, tr(text), WHITE),))


def miss(view: View, tile: Tile) -> Clip:
    if unit := view.unit_at(tile):
        word = number_on(view, unit, tr("Miss"), WHITE)
    else:
        word = Number(over(view, tile, CHEST), tr("Miss"), WHITE)
    return Clip(view, 0.15, effects=(word,), cue="miss")


def _gestured(rules: Ruleset, view: View, ability: Ability, acted: Acted, succeeds: bool) -> Iterator[Clip]:
    unit, animation = view.units[acted.unit], ability.animation or Animation.CAST
    gesture, aimed = GESTURES[animation], acted.tile != unit.tile
    # Levitation is aimed at where its target will be.
    tile = view.units[acted.target].tile if acted.target else acted.tile
    sound = ability.sound or SOUNDS.get(missiles.missile_of(ability, unit)) or SOUNDS.get(animation, "swing")
    seconds, flying = missiles.flight(view, ability, unit, tile, succeeds)
    landed = missiles.landing(rules, view, ability, tile) if succeeds else []
    weight = swing_weight(ability, unit)
    wind_up = gesture.wind_up_seconds * (0.7 + 0.8 * weight if weight else 1)
    before, after = _tinted_effects(view, ability, unit.tile, tile, wind_up)

    def clip(seconds: float, animate: Animate, effects: list[VisualEffect], cue: str | None = None) -> Clip:
        return Clip(
            view, seconds, {unit.name: Motion(animate, gesture=True)}, effects=tuple(effects), cue=cue
        )

    if animation is Animation.POINT and tile == unit.tile:
        yield clip(0.45, look_about, after + landed, ability.sound or None)
        return
    yield clip(wind_up, partial(_winding_up, gesture.wind_up, weight), before)
    follow = lean_back if animation is Animation.HAUL and not flying else gesture.follow
    after.append(FollowThrough(unit.name, follow, seconds=gesture.follow_seconds))
    if flying:
        yield Clip(view, seconds, effects=(*flying, *after), cue=sound)
        yield Clip(view, BURST_HOLD * bool(landed), effects=tuple(landed))
    else:
        # What a blow does is seen as it lands, but a spell or a signal needs a moment to be read.
        hold = BURST_HOLD * bool(landed or animation in (Animation.CAST, Animation.POINT))
        yield Clip(view, hold, effects=(*after, *landed), cue=sound)
    if not succeeds and aimed and ability.hostile:
        yield miss(view, tile)


def _winding_up(animate: Animate, weight: float, figure: Figure, t: float) -> Figure:
    """Draw back slowly, the further for a heavier blow, and come forward fast."""
    return shifted(animate(figure, t), -0.3 * weight * sin(pi * t**2))


def _tinted_effects(
    view: View, ability: Ability, own: Tile, tile: Tile, wind_up: float
) -> tuple[list[VisualEffect], list[VisualEffect]]:
    """Return what is drawn in an ability's tint during the wind-up, and from the blow on."""
    feet, chest, there = over(view, own), over(view, own, CHEST), over(view, tile)
    target = over(view, tile, CHEST if view.unit_at(tile) else 0.5)
    colour = TINTS.get(ability.tint, MAGIC if ability.animation is Animation.CAST else WHITE)
    match ability.animation:
        case Animation.STRIKE if ability.tint:
            return [Streaks(chest, target, colour, 1, seconds=0.3, delay=wind_up - 0.12)], []
        case Animation.LUNGE:
            rush = Streaks(
                motion.between(chest, target, -0.8), target, colour, seconds=0.3, delay=wind_up - 0.14
            )
            return [rush], [Sparks(feet, DUST, 30, 10)]
        case Animation.LEAP:
            dive = Streaks(over(view, own, 3.6), target, colour, seconds=0.3, delay=wind_up - 0.12)
            return [Sparks(feet, DUST, 36, 10, delay=0.15), dive], []
        case Animation.SPIN:
            reach = 0.6 + 0.6 * ability.area
            return [Ring(over(view, own, 0.9), colour, (0.6, reach), sweep=True, seconds=wind_up + 0.1)], []
        case Animation.STAMP:
            return [], [Sparks(there, TINTS.get(ability.tint, DUST), 56, 16, 20, seconds=0.5)]
        case Animation.WORK if own != tile and not ability.missile:
            hands, colour = motion.between(over(view, own, 0.6), target, 0.7), TINTS.get(ability.tint, GOLD)
            return [Sparks(hands, colour, 26, 30, 9, seconds=0.35, delay=0.22 * n) for n in range(3)], []
        case Animation.HAUL if not ability.missile:
            return [], [Streaks(target, chest, colour, seconds=0.4)]
        case Animation.BRACE if not ability.area:
            return [], [Ring(feet, colour, (1.1, 0.45), seconds=0.45)]
        case Animation.POINT if own == tile:
            return [], [Ring(feet, colour, (0.6, 1.2), sweep=True, seconds=0.6)]
        case Animation.POINT:
            closing = Ring(there, colour, (1.2, 0.42), seconds=0.7, delay=0.1)
            return [], [Streaks(chest, target, colour, 1, seconds=0.35), closing]
        case Animation.CAST:
            glow = Sparks(over(view, tile, 0.4), colour, lift=80, count=18, seconds=1.1)
            sent = Streaks(chest, target, colour, seconds=0.4, delay=0.05)
            return [sent] if ability.hostile else [], [glow]
    return [], []
