"""Paints, in spare time, the sprites that the camera is about to need."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from game.render.camera import ZOOM_STEPS, Camera, zooms_around
from game.render.scene import TICKS_A_SECOND, Scene
from game.render.sprite_table import paint_for
from game.render.stage import Stage

FRAMES_AHEAD = 16
FRAMES_A_LOOK = 4
"""Looking ahead is itself work, so a pan does not do it every frame."""
WIDER = 1.15


class Foresight:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._last: Camera | None = None
        self._frames = 0
        self._for: object = None
        self._work: Iterator[None] = iter(())

    def work(self, camera: Camera, stage: Stage, seconds: float) -> bool:
        """Paint where a pan is heading, or at rest for the next turn or zoom. Say if more is left."""
        last, self._last = self._last or camera, camera
        if camera.zoom not in ZOOM_STEPS:
            return False
        self._scene.favour(camera.zoom)
        if camera == last and self._for != (camera, stage.fog):
            self._for = (camera, stage.fog)
            self._work = chain.from_iterable(
                map(partial(self._scene.paint_ahead, stage=stage), _next_cameras(camera))
            )
        elif camera != last:
            self._frames += 1
            if self._for or self._frames % FRAMES_A_LOOK == 0:
                soon = replace(stage, time=stage.time + 1 / TICKS_A_SECOND)
                self._for, self._work = None, self._scene.paint_ahead(_panned_on(last, camera), soon)
        return paint_for(seconds, self._work)


def _panned_on(last: Camera, camera: Camera) -> Camera:
    if (last.zoom, last.rotation) != (camera.zoom, camera.rotation):
        return camera
    right, down = (FRAMES_AHEAD * (was - now) for was, now in zip(last.origin, camera.origin, strict=True))
    # A jump says nothing of where the camera goes next.
    return camera.panned(right, down) if math.hypot(right, down) < camera.size[1] else camera


def _next_cameras(camera: Camera) -> list[Camera]:
    """Return the cameras that one order could lead to. Its own comes last, to let the others' kits go."""
    turned = [replace(camera, rotation=(camera.rotation + turn) % 4) for turn in (1, -1)]
    # Zooming about the cursor also pans, and easing out first shows more at this zoom.
    wider = replace(camera, size=(math.ceil(camera.size[0] * WIDER), math.ceil(camera.size[1] * WIDER)))
    zooms = [zoom for zoom in zooms_around(camera.zoom) if zoom != camera.zoom]
    return [wider, *turned, *(replace(wider, zoom=zoom) for zoom in zooms), camera]
