"""Keeps the picture ahead of a pan, in spare time, so that the pan's frames have only to copy it."""

from collections import deque
from collections.abc import Iterator
from time import perf_counter

from game.render.camera import Camera, Pixel
from game.render.composer import Composer, Draft
from game.render.scene import Scene
from game.render.stage import Stage
from game.render.viewport import Viewport

FRAMES_AHEAD = 18
"""From one tick of the water to the next, and a little longer again for making that one's picture."""
FRAMES_IN_HAND = 5
FURTHEST = 0.2
"""As a share of the window."""
PADDING = 12
"""In pixels, for a pan that bends."""
# Work goes on until a frame has taken so many times the usual drawing, which keeps a pan even on any machine.
LONG_FRAME = 3.3
SHORT_FRAME = 1.55
"""The flip takes about this much in any case."""
TAIL_SECONDS = 0.005
"""A picture with no more than this left to draw is finished in short frames."""
LEAST_DRAWING_SECONDS = 0.002
DRAWINGS_KEPT = 90
SPRITE_SECONDS = 0.0003
LISTING_SECONDS = 0.002
SECONDS_A_PIXEL = 1e-8

Steps = Iterator[float]
"""Each step says about how many seconds the next will take."""


class Lead:
    def __init__(self, scene: Scene, composer: Composer) -> None:
        self._scene, self._composer = scene, composer
        self._work: Steps | None = None
        self._nearly_done = False
        self._drawings: deque[float] = deque(maxlen=DRAWINGS_KEPT)

    def stop(self) -> None:
        self._work = None

    def follow(self, camera: Camera, speed: Pixel, stage: Stage, seconds: float) -> None:
        """Work on the next picture, if one is due. `speed` is in pixels a frame."""
        composer, showing = self._composer, self._composer.showing
        if showing is None:
            return
        composer.led = True
        started, now = composer.asked_at, perf_counter()
        self._drawings.append(now - started)
        has_room = showing.viewport.holds(_after(camera, speed, FRAMES_IN_HAND))
        if self._work is None:
            if has_room and showing.stage == stage:
                return
            self._work, self._nearly_done = self._renewing(_reaching(camera, speed), stage), False
        usual = max(sorted(self._drawings)[len(self._drawings) // 3], LEAST_DRAWING_SECONDS)
        whole_frame = usual * (SHORT_FRAME if self._nearly_done and has_room else LONG_FRAME)
        deadline = min(now + seconds, started + whole_frame)
        if all(perf_counter() + needed < deadline for needed in self._work):
            self._work = None

    def _renewing(self, viewport: Viewport, stage: Stage) -> Steps:
        composer, scene = self._composer, self._scene
        version, placed = composer.version, scene.place(stage.figures, viewport)
        backlog, listed = scene.list_later(viewport, stage, list(placed.values()))
        # The sprites are wanted even if the picture is overtaken by one that could not wait.
        yield from (SPRITE_SECONDS for _ in backlog)
        yield LISTING_SECONDS
        if composer.version != version:
            return
        drawn = listed()
        repair = composer.picture.repair_for(drawn, viewport)
        left, areas = repair.cost, composer.picture.make_piecemeal(repair, scene.sky(viewport))
        yield SPRITE_SECONDS
        while composer.version == version and (camera := self._camera_within(viewport)):
            if pixels := next(areas, 0):
                self._nearly_done, left = left * SECONDS_A_PIXEL < TAIL_SECONDS, left - pixels
                yield pixels * SECONDS_A_PIXEL
            else:
                composer.show(Draft(camera, stage, viewport, placed, drawn), LISTING_SECONDS)

    def _camera_within(self, viewport: Viewport) -> Camera | None:
        """Return the latest camera, unless the pan has turned away from a viewport."""
        showing = self._composer.showing
        return (
            showing.camera if showing and viewport.holds(Viewport.of(showing.camera, viewport.zoom)) else None
        )


def _after(camera: Camera, speed: Pixel, frames: int) -> Viewport:
    origin = camera.origin[0] - speed[0] * frames, camera.origin[1] - speed[1] * frames
    return Viewport(camera.size, origin, camera.zoom, camera.rotation % 4)


def _reaching(camera: Camera, speed: Pixel) -> Viewport:
    """Return all that a camera shows, and is about to."""
    seen = Viewport.of(camera, camera.zoom)
    ahead = seen.place_of(_after(camera, speed, FRAMES_AHEAD)).clamp(seen.rect.scale_by(1 + 2 * FURTHEST))
    return seen.over(seen.rect.union(ahead).inflate(2 * PADDING, 2 * PADDING))
