"""Paints, in spare time, the sprites that the camera is about to need."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.render.backlog import paint_for
from game.render.camera import ZOOM_STEPS, Camera, Pixel, zooms_around
from game.render.lead import Lead
from game.render.scene import Scene
from game.render.stage import TICKS_A_SECOND, Stage
from game.render.terrain import water
from game.render.viewport import Viewport, zoom_above

JUMP = 0.1
"""Of the window's height, in one frame."""
WIDER = 1.15
CLOSE = 1.5
"""From this zoom on, one view's sprites leave no room to keep another's."""


class Foresight:
    def __init__(self, scene: Scene, lead: Lead) -> None:
        self._scene, self._lead = scene, lead
        self._last: Camera | None = None
        self._for: object = None
        self._work: Iterator[None] = iter(())

    def work(self, camera: Camera, stage: Stage, seconds: float) -> bool:
        """Paint where a pan or a zoom is heading, or at rest for the next of either. Say if more is left."""
        last, self._last = self._last or camera, camera
        if seconds < 0:
            return True
        if camera != last and camera.zoom in ZOOM_STEPS:
            self._for = None
            self._lead.follow(camera, _speed(last, camera), stage, seconds)
            return True
        self._lead.stop()
        if camera.zoom not in ZOOM_STEPS:
            if camera.zoom <= last.zoom:
                return False
            zoom = zoom_above(camera.zoom)
            self._look(zoom, [(replace(camera, zoom=zoom), stage)])
        else:
            self._scene.favour(camera.zoom)
            self._look((camera, stage.fog), _at_rest(camera, stage))
        return paint_for(seconds, self._work)

    def _look(self, occasion: object, views: Iterable[tuple[Camera, Stage]]) -> None:
        if occasion != self._for:
            self._for, self._work = occasion, _painting(self._scene, views)


def _painting(scene: Scene, views: Iterable[tuple[Camera, Stage]]) -> Iterator[None]:
    for camera, stage in views:
        yield from scene.paint_ahead(_viewport(camera), stage)
        # Looking is work too, even where nothing is missing.
        yield


def _at_rest(camera: Camera, stage: Stage) -> Iterator[tuple[Camera, Stage]]:
    """Yield the water's other frames, and then what one order could lead to."""
    yield from ((camera, _ticks_on(stage, ticks)) for ticks in range(1, water.FRAMES))
    yield from ((each, stage) for each in _next_cameras(camera))


def _ticks_on(stage: Stage, ticks: int) -> Stage:
    return replace(stage, time=stage.time + ticks / TICKS_A_SECOND)


def _viewport(camera: Camera) -> Viewport:
    return Viewport.of(camera, camera.zoom).with_margins()


def _speed(last: Camera, camera: Camera) -> Pixel:
    right, down = last.origin[0] - camera.origin[0], last.origin[1] - camera.origin[1]
    # A jump says nothing of where the camera goes next.
    jumped = math.hypot(right, down) > camera.size[1] * JUMP
    return (0, 0) if jumped or (last.zoom, last.rotation) != (camera.zoom, camera.rotation) else (right, down)


def _next_cameras(camera: Camera) -> Iterator[Camera]:
    """Yield the cameras that one order could lead to. Its own comes last, to let the others' kits go."""
    turned = [replace(camera, rotation=camera.rotation + turn) for turn in (1, -1)]
    # Zooming about the cursor also pans, and easing out first shows more at this zoom.
    wider = replace(camera, size=(math.ceil(camera.size[0] * WIDER), math.ceil(camera.size[1] * WIDER)))
    zooms = [zoom for zoom in zooms_around(camera.zoom) if zoom != camera.zoom]
    yield wider
    if camera.zoom < CLOSE:
        yield from (*turned, *(replace(wider, zoom=zoom) for zoom in zooms), camera)
