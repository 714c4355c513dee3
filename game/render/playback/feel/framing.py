"""Shakes the camera and closes it in, for one frame. The player's own camera is never moved."""

from collections.abc import Iterable
from dataclasses import replace
from math import cos, sin

from game.render.camera import Camera
from game.render.playback.effects import Framing, Shake, VisualEffect
from game.render.playback.motion import between, smooth

RETURN = 0.3
"""The share of a framing's life in which the camera goes back."""
SHAKE_RATE = 70
"""In radians a second."""


def framed(camera: Camera, effects: Iterable[tuple[VisualEffect, float]]) -> Camera:
    focus, scales, jolts = camera.focus, [1.0], [(0.0, 0.0)]
    for effect, t in effects:
        if isinstance(effect, Framing):
            share = smooth(min(t / effect.ease, (1 - t) / RETURN, 1))
            focus = between(focus, effect.at, share)
            scales.append(1 + (effect.scale - 1) * share)
        elif isinstance(effect, Shake):
            jolts.append((effect.pixels * (1 - t) ** 2, t * effect.seconds * SHAKE_RATE))
    # A blast that hurts six shakes no more than its heaviest blow.
    scale, (reach, angle) = max(scales, key=lambda each: abs(each - 1)), max(jolts)
    if (focus, scale, reach) == (camera.focus, 1, 0):
        return camera
    camera = replace(camera, focus=focus, zoom=camera.zoom * scale, painted_zoom=camera.zoom)
    return camera.panned(0.5 * reach * sin(0.7 * angle) * camera.zoom, -reach * cos(angle) * camera.zoom)
