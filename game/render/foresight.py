"""Paints, in spare time, the sprites that the camera is about to need."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from game.render.backlog import paint_for
from game.render.camera import ZOOM_STEPS, Camera, zooms_around
from game.render.scene import Scene
from game.render.stage import TICKS_A_SECOND, Stage
from game.render.terrain import water
from game.render.viewport import Viewport, zoom_above

FRAMES_AHEAD = 16
FRAMES_A_LOOK = 6
"""A pan looks ahead at each of the water's ticks, and spreads what it finds over so many frames."""
WIDER = 1.15
CLOSE = 1.5
"""From this zoom on, one view's sprites leave no room to keep another's."""


class Foresight:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._last: Camera | None = None
        self._for: object = None
        self._work: Iterator[None] = iter(())
        self._pace = self._frames = 0

    def work(self, camera: Camera, stage: Stage, seconds: float) -> bool:
        """Paint where a pan or a zoom is heading, or at rest for the next of either. Say if more is left."""
        last, self._last = self._last or camera, camera
        if seconds < 0:
            return True
        if camera.zoom not in ZOOM_STEPS:
            if camera.zoom <= last.zoom:
                return False
            zoom = zoom_above(camera.zoom)
            self._look(zoom, [(replace(camera, zoom=zoom), stage)])
        elif camera == last:
            self._scene.favour(camera.zoom)
            self._look((camera, stage.fog), _at_rest(camera, stage))
        else:
            self._look_along(last, camera, stage)
            paint_for(seconds, islice(self._work, self._pace))
            return True
        return paint_for(seconds, self._work)

    def _look(self, occasion: object, views: Iterable[tuple[Camera, Stage]]) -> None:
        if occasion != self._for:
            self._for, self._work = occasion, _painting(self._scene, views)

    def _look_along(self, last: Camera, camera: Camera, stage: Stage) -> None:
        self._frames += 1
        # The tick stands still when motion is reduced.
        if self._for != stage.tick or self._frames > FRAMES_A_LOOK + 2:
            backlog = self._scene.paint_ahead(_viewport(_panned_on(last, camera)), _ticks_on(stage, 1))
            self._for, self._work = stage.tick, backlog
            self._frames, self._pace = 0, math.ceil(len(backlog) / FRAMES_A_LOOK)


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


def _panned_on(last: Camera, camera: Camera) -> Camera:
    """Return a camera that shows all that this one does, and what a pan is about to."""
    right, down = (FRAMES_AHEAD * (was - now) for was, now in zip(last.origin, camera.origin, strict=True))
    # A jump says nothing of where the camera goes next.
    jumped = math.hypot(right, down) > camera.size[1]
    if jumped or (last.zoom, last.rotation) != (camera.zoom, camera.rotation):
        return camera
    size = camera.size[0] + abs(right), camera.size[1] + abs(down)
    return replace(camera.panned(right / 2, down / 2), size=size)


def _next_cameras(camera: Camera) -> Iterator[Camera]:
    """Yield the cameras that one order could lead to. Its own comes last, to let the others' kits go."""
    turned = [replace(camera, rotation=camera.rotation + turn) for turn in (1, -1)]
    # Zooming about the cursor also pans, and easing out first shows more at this zoom.
    wider = replace(camera, size=(math.ceil(camera.size[0] * WIDER), math.ceil(camera.size[1] * WIDER)))
    zooms = [zoom for zoom in zooms_around(camera.zoom) if zoom != camera.zoom]
    yield wider
    if camera.zoom < CLOSE:
        yield from (*turned, *(replace(wider, zoom=zoom) for zoom in zooms), camera)
