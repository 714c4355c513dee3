"""Draws an effect at one point in its life."""

from collections.abc import Callable
from itertools import count, pairwise, takewhile
from math import atan2, cos, degrees, hypot, sin, sqrt, tau

import numpy as np
import pygame
from pygame import Vector2
from pygame.draw import aacircle, aaline

from game.render.camera import Camera, Pixel, Spot, project
from game.render.playback import effects as fx
from game.render.playback.effects import Projectile
from game.render.playback.motion import between, smooth
from game.render.scene.figures import strip_of
from game.render.sprites.fragments import GOLDEN_ANGLE, pieces
from game.render.sprites.pixels import stencil, step
from game.render.sprites.sheets import Sheets
from game.render.sprites.sprite import Sprite, size_of
from game.render.sprites.store import Store
from game.render.stage import Colour, Pose

MISSILES, BURSTS, ICONS = "effects/missiles", "effects/bursts", "ui/icons"
OUTLINE = (24, 20, 30)
TUMBLES_A_SECOND = 2
MISSILE_SIZE = 1.2
LARGEST_SCALE = 4.0
BURST_ALPHA = 208
"""Those who are caught in a burst show through it."""
PUFF_ALPHA = 190
COIN, COIN_RIM = (255, 218, 92), (122, 74, 18)
TOKEN_RADIUS = 28
_SCALED = Store[Sprite](12 << 20, size_of)


def draw_effect(
    surface: pygame.Surface, camera: Camera, sheets: Sheets, effect: fx.VisualEffect, t: float
) -> None:
    match effect:
        case fx.Missile():
            _draw_missile(surface, camera, sheets, effect, t)
        case fx.Line():
            start, end = camera.to_screen(effect.start), camera.to_screen(effect.end)
            _stroke(surface, effect.colour, [start, end], 2.5 * camera.zoom)
            _blit_missile(surface, camera, sheets, effect.missile, end, Vector2(end) - start, 0)
        case fx.Burst():
            _draw_burst(surface, camera, sheets, effect, t)
        case fx.Sparks():
            _draw_sparks(surface, camera, effect, t)
        case fx.Puffs():
            _draw_puffs(surface, camera, effect, t)
        case fx.Flash():
            _draw_flash(surface, camera, effect, t)
        case fx.Streaks():
            _draw_streaks(surface, camera, effect, t)
        case fx.Ring():
            _draw_ring(surface, camera, effect, t)
        case fx.Shards():
            _draw_shards(surface, camera, sheets, effect, t)
        case fx.Coins():
            _draw_coins(surface, camera, effect, t)
        case fx.Token():
            _draw_token(surface, camera, sheets, effect, t)


def _frames(sheets: Sheets, sheet: str, name: str) -> list[str]:
    return list(takewhile(lambda frame: sheets.has(sheet, frame), (f"{name}/{n}" for n in count())))


def _stroke(surface: pygame.Surface, colour: Colour, points: list[Pixel], width: float) -> None:
    """Draw a line with a dark edge, by which it shows on any ground."""
    inner = max(round(width), 2)
    for ink, wide in ((OUTLINE, inner + max(2 * (inner // 3), 2)), (colour, inner)):
        for start, end in pairwise(points):
            if start != end:
                aaline(surface, ink, start, end, wide)


def _draw_missile(
    surface: pygame.Surface, camera: Camera, sheets: Sheets, missile: fx.Missile, t: float
) -> None:
    start, end, zoom = missile.start, missile.end, camera.zoom
    length = max(hypot(end.x - start.x, end.y - start.y, (end.z - start.z) / 2), 1)

    def spot_at(along: float) -> Spot:
        spot = between(start, end, along)
        return spot._replace(z=spot.z + missile.arc * 4 * along * (1 - along))

    def behind(tiles: float) -> Pixel:
        return camera.to_screen(spot_at(max(0.0, t - tiles / length)))

    if missile.line:
        _stroke(surface, missile.line, [behind(length * t * n / 6) for n in range(7)], 2.5 * zoom)
    if missile.trail:
        for ember in range(1, 12):
            aacircle(surface, missile.trail, behind(ember * 0.16), max(1, (5.5 - ember * 0.4) * zoom))
    if isinstance(missile.kind, str):
        here, ahead = (
            Vector2(project(spot_at(each), camera.rotation, 1, camera.level_pixels)) for each in (t, t + 0.01)
        )
        turns = t * missile.seconds * TUMBLES_A_SECOND
        _blit_missile(surface, camera, sheets, missile.kind, behind(0), ahead - here, turns)
    else:
        _draw_projectile(surface, missile.kind, behind, zoom)


def _draw_projectile(
    surface: pygame.Surface, kind: Projectile, behind: Callable[[float], Pixel], zoom: float
) -> None:
    def dash(colour: Colour, tiles: float, width: float) -> None:
        if behind(tiles) != behind(0):
            aaline(surface, colour, behind(tiles), behind(0), max(1, round(width)))

    if kind is Projectile.BULLET:
        dash((255, 170, 70), 2.2, max(2, 3 * zoom))
        dash((255, 250, 220), 0.9, max(2, 4 * zoom))
    elif kind is Projectile.ARROW:
        dash(OUTLINE, 0.55, max(3, 5 * zoom))
        dash((226, 196, 140), 0.55, 2 * zoom)
        aacircle(surface, (240, 244, 250), behind(0), max(2, 3 * zoom))
    elif kind is Projectile.STONE:
        dash((236, 232, 222), 0.6, 2 * zoom)
        aacircle(surface, OUTLINE, behind(0), max(4, 9 * zoom))
        aacircle(surface, (176, 170, 160), behind(0), max(3, 7 * zoom))
    else:
        for ember in range(7, -1, -1):
            colour = (255 - 14 * ember, 240 - 22 * ember, 255)
            aacircle(surface, colour, behind(ember * 0.12), max(1, (10 - ember) * zoom))


def _blit_missile(
    surface: pygame.Surface,
    camera: Camera,
    sheets: Sheets,
    name: str,
    at: Pixel,
    course: Vector2,
    turns: float,
) -> None:
    """One of several frames tumbles, and one of a single frame points along its course."""
    if frames := _frames(sheets, MISSILES, name):
        picture, anchor = sheets.frame(MISSILES, frames[int(turns * len(frames)) % len(frames)])
        angle = degrees(atan2(course.y, course.x)) if len(frames) == 1 else 0
        scale = max(camera.zoom, 0.5) * MISSILE_SIZE
        middle = at + (Vector2(picture.size) / 2 - anchor).rotate(angle) * scale
        picture = pygame.transform.rotozoom(picture, -angle, scale)
        surface.blit(picture, picture.get_rect(center=middle))


def _draw_burst(surface: pygame.Surface, camera: Camera, sheets: Sheets, burst: fx.Burst, t: float) -> None:
    if frames := _frames(sheets, BURSTS, burst.name):
        frame = frames[min(int(t * len(frames)), len(frames) - 1)]
        scale = min(round(camera.zoom * burst.size, 2), LARGEST_SCALE)
        sprite = _SCALED.get((frame, scale), _scaled, sheets.frame(BURSTS, frame), scale)
        surface.blit(sprite.surface, sprite.rect_at(camera.to_screen(burst.at)))


def _scaled(sprite: Sprite, scale: float) -> Sprite:
    (x, y), size = sprite.anchor, [max(round(side * scale), 1) for side in sprite.surface.size]
    surface = pygame.transform.smoothscale(sprite.surface, size)
    surface.fill((255, 255, 255, BURST_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    return Sprite(surface, (round(x * scale), round(y * scale)))


def _eased(t: float) -> float:
    return 1 - (1 - t) ** 3


def _draw_sparks(surface: pygame.Surface, camera: Camera, sparks: fx.Sparks, t: float) -> None:
    x, y = camera.to_screen(sparks.at)
    for spark in range(sparks.count):
        angle = spark * GOLDEN_ANGLE
        reach = sparks.radius * _eased(t) * sqrt((spark + 1) / sparks.count) * camera.zoom
        rise = sparks.lift * t * t * (0.5 + spark % 3 / 3) * camera.zoom
        size = (2.5 + spark % 3) * (1 - t * t) * camera.zoom
        if size >= 1:
            aacircle(
                surface, sparks.colour, (x + cos(angle) * reach, y + sin(angle) * reach * 0.7 - rise), size
            )


def _draw_puffs(surface: pygame.Surface, camera: Camera, puffs: fx.Puffs, t: float) -> None:
    for puff in range(puffs.count):
        share, angle = (puff + 1) / puffs.count, puff * GOLDEN_ANGLE
        x, y = camera.to_screen(between(puffs.start, puffs.end, share * _eased(t)))
        size = puffs.radius * camera.zoom * (0.35 + 0.65 * _eased(t))
        # Even radii only, so that few are ever painted.
        radius = 2 * max(round(size * (0.25 + 0.15 * share)), 1)
        sprite = _SCALED.get((puffs.colour, radius), _puff, puffs.colour, radius)
        sprite.surface.set_alpha(round(PUFF_ALPHA * (1 - t) ** 1.3))
        at = round(x + 0.5 * size * cos(angle)), round(y + size * (0.25 * sin(angle) - 0.7 * t))
        surface.blit(sprite.surface, sprite.rect_at(at))


def _puff(colour: Colour, radius: int) -> Sprite:
    """Paint a soft ball, darker below, by which it shows on ground of its own colour."""
    y, x = np.mgrid[-radius:radius, -radius:radius] / radius
    ball = stencil(step(np.hypot(x, y), 1, 0.6), (radius, radius), _lit(colour, 0.72))
    ball.stamp(stencil(step(np.hypot(x + 0.12, y + 0.22), 0.8, 0.3), (radius, radius), _lit(colour, 1.12)))
    return ball


def _lit(colour: Colour, light: float) -> Colour:
    red, green, blue = (min(round(each * light), 255) for each in colour)
    return red, green, blue


def _draw_flash(surface: pygame.Surface, camera: Camera, flash: fx.Flash, t: float) -> None:
    middle, radius = Vector2(camera.to_screen(flash.at)), flash.radius * camera.zoom * (1 - 0.7 * t)
    reaches = (1, 0.2, 0.55, 0.2) * 4
    star = [middle + Vector2(radius * reach, 0).rotate(20 + 22.5 * n) for n, reach in enumerate(reaches)]
    pygame.draw.polygon(surface, flash.colour, star)
    pygame.draw.aalines(surface, flash.colour, True, star)


def _draw_coins(surface: pygame.Surface, camera: Camera, coins: fx.Coins, t: float) -> None:
    x, y = camera.to_screen(coins.at)
    for coin in range(coins.count):
        # They leave one after another, and each spins as it flies.
        flown, luck = (t - 0.35 * coin / coins.count) / 0.65, sin(coin * GOLDEN_ANGLE)
        if 0 < flown < 1:
            rise = (70 + 14 * (coin % 4)) * 4 * flown * (1 - flown)
            size = 15 * max(camera.zoom, 0.5) * min(1, 6 * (1 - flown))
            face = pygame.FRect(0, 0, size * (0.3 + 0.7 * abs(cos(flown * 7 + coin))), size)
            face.center = x + 52 * luck * flown * camera.zoom, y - rise * camera.zoom
            pygame.draw.ellipse(surface, COIN_RIM, face.inflate(3, 3))
            pygame.draw.ellipse(surface, COIN, face)


def _draw_token(surface: pygame.Surface, camera: Camera, sheets: Sheets, token: fx.Token, t: float) -> None:
    along = smooth(t) if token.arc else _eased(t)
    spot = between(token.start, token.end, along)
    at = camera.to_screen(spot._replace(z=spot.z + token.arc * 4 * along * (1 - along)))
    radius = TOKEN_RADIUS * max(camera.zoom, 0.6)
    for colour, grown in ((OUTLINE, 4), (token.colour, 2), (OUTLINE, 0)):
        aacircle(surface, colour, at, radius + grown)
    if sheets.has(ICONS, token.icon):
        icon = pygame.transform.smoothscale(sheets.frame(ICONS, token.icon).surface, (1.45 * radius,) * 2)
        icon.fill(token.colour, special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(icon, icon.get_rect(center=at))


def _draw_streaks(surface: pygame.Surface, camera: Camera, streaks: fx.Streaks, t: float) -> None:
    start, end = Vector2(camera.to_screen(streaks.start)), Vector2(camera.to_screen(streaks.end))
    if start == end:
        return
    aside = (end - start).normalize().rotate(90) * camera.zoom
    for streak in range(streaks.count):
        off, late = aside * 13 * (streak - (streaks.count - 1) / 2), 0.15 * (streak % 2)
        head, tail = (min(max(each, 0), 1) for each in (t * 1.8 - late, t * 1.7 - 0.55 - late))
        if head > tail:
            shoulder = start.lerp(end, head - (head - tail) / 5) + off
            blade = [
                start.lerp(end, tail) + off,
                shoulder + aside * 3,
                start.lerp(end, head) + off,
                shoulder - aside * 3,
            ]
            pygame.draw.polygon(surface, streaks.colour, blade)
            pygame.draw.aalines(surface, streaks.colour, True, blade)


def _draw_ring(surface: pygame.Surface, camera: Camera, ring: fx.Ring, t: float) -> None:
    radius, (x, y, z) = ring.radii[0] + (ring.radii[1] - ring.radii[0]) * _eased(t), ring.at
    first, span = (t * 1.5 * tau, tau / 2) if ring.sweep else (0, tau)
    angles = [first + span * n / 48 for n in range(49)]
    points = [camera.to_screen(Spot(x + radius * cos(each), y + radius * sin(each), z)) for each in angles]
    if not ring.sweep:
        _stroke(surface, ring.colour, points, (1 + 5 * (1 - t * t)) * camera.zoom)
        return
    inner = [radius * (1 - 0.3 * (n / 48) ** 2 * (1 - t**4)) for n in range(49)]
    edge = [
        camera.to_screen(Spot(x + out * cos(each), y + out * sin(each), z))
        for each, out in zip(angles, inner, strict=True)
    ]
    pygame.draw.polygon(surface, ring.colour, points + edge[::-1])
    pygame.draw.aalines(surface, ring.colour, True, points + edge[::-1])


def _draw_shards(
    surface: pygame.Surface, camera: Camera, sheets: Sheets, shards: fx.Shards, t: float
) -> None:
    frame = strip_of(sheets, shards.look, Pose.IDLE, (1, 0), 0)[0]
    if not frame:
        return
    feet = Vector2(camera.to_screen(shards.at))
    for number, (piece, place) in enumerate(pieces(sheets.frame(f"figures/{shards.look}", frame))):
        luck = sin(number * GOLDEN_ANGLE)
        # Each hops out, and comes down on the ground round the feet.
        landing = Vector2(place.x * 1.6 + 34 * luck, 20 * cos(number * GOLDEN_ANGLE))
        at = Vector2(place.x + (landing.x - place.x) * _eased(t), place.y + (landing.y - place.y) * t * t)
        at.y -= (30 + 14 * luck) * 4 * t * (1 - t)
        piece = pygame.transform.rotozoom(piece, 300 * luck * t, camera.zoom * (1 - 0.35 * t))
        piece.set_alpha(round(255 * min(1, 4 * (1 - t))))
        surface.blit(piece, piece.get_rect(center=feet + at * camera.zoom))
