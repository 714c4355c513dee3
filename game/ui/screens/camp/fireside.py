"""The party round its fire, at dusk."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
import pygame

from game.campaign.party.campsite import Campsite
from game.campaign.party.members import unit_of
from game.campaign.party.state import Ending, Run
from game.level.grid import Tile
from game.render.board_renderer import BoardRenderer
from game.render.camera import ZOOM_STEPS, Camera, Pixel
from game.render.frame import Frame
from game.render.ground import standing_spot
from game.render.playback.resting import add_figures, resting, towards
from game.render.stage import Pose, Stage
from game.text import tr_name
from game.ui.music.pieces import Cue, Piece
from game.ui.screen import Context
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas

HEIGHT_AT_FULL_ZOOM = 820
FIRELIGHT = (255, 244, 222)
DUSK = (118, 128, 186)
# In pixels at zoom 1: how far the fire lights the ground, across the screen and down it.
REACH = (620, 370)
COARSENESS = 8
MUSIC = {None: Piece.CAMP, Ending.WON: Piece.TITLE, Ending.LOST: Piece.DEFEAT, Ending.ABANDONED: Piece.DEFEAT}


class Fireside:
    def __init__(self, context: Context, run: Run, site: Campsite, peopled: bool = True) -> None:
        self._context, self._site = context, site
        self._seats = site.seats if peopled else []
        self._renderer = BoardRenderer(self._site.board, context.sheets)
        self._time = 0.0
        self._cue = Cue(MUSIC[run.ending])
        self.gather(run)

    def gather(self, run: Run) -> None:
        """Seat the party as it now is."""
        add_figures(self._context.sheets, run.ruleset.content)
        self.cairns = dict(zip(self._site.cairns, (each.name for each in run.fallen), strict=False))
        self._lit = bool(run.party) or not run.members
        seated = zip(run.party, self._seats, strict=False)
        self._units = [unit_of(run, member, seat) for member, seat in seated]

    def advance(self, seconds: float) -> None:
        self._context.sound.ambience(self._site.board.biome)
        self._context.sound.music.cue = self._cue
        self._time += 0 if self._context.preferences.reduced_motion else seconds

    def draw(self, canvas: Canvas, across: float, selected: str | None = None) -> Frame:
        """`across` is where the fire is, as a share of the window's width."""
        board, fire, size = self._site.board, self._site.fire, canvas.size
        zoom = min(ZOOM_STEPS, key=lambda step: abs(step - size[1] / HEIGHT_AT_FULL_ZOOM))
        hearth = standing_spot(board, fire)
        camera = Camera(size, hearth, zoom).panned((0.5 - across) * size[0], -0.06 * size[1])
        figures = []
        for unit in self._units:
            figure = resting(board, unit, towards(unit.tile, fire), self._time)
            pose = Pose.CROUCH if 2 * unit.health <= unit.profile.health else Pose.IDLE
            figures.append(replace(figure, pose=pose, ring=theme.ACCENT if unit.name == selected else None))
        frame = self._renderer.draw(canvas.surface, camera, Stage(tuple(figures), time=self._time))
        light = _dusk(size, camera.to_screen(hearth), zoom if self._lit else 0.01)
        canvas.surface.blit(light, special_flags=pygame.BLEND_RGB_MULT)
        self._context.save_writer.photograph(canvas.surface)
        self._camera = camera
        return frame

    def label_cairn(self, canvas: Canvas, tile: Tile, selected: bool) -> None:
        """Name who lies under a cairn, in the frame that was last drawn."""
        x, y = canvas.to_points(self._camera.to_screen(standing_spot(self._site.board, tile)))
        colour = theme.ACCENT if selected else theme.NARRATION
        widgets.tag(canvas, tr_name(self.cairns[tile]), (x, y + 3 * theme.GRID), colour)


@lru_cache(maxsize=1)
def _dusk(size: Pixel, fire: Pixel, zoom: float) -> pygame.Surface:
    x, y = (
        (np.arange(0, side + 1, COARSENESS) - middle) / (reach * zoom)
        for side, middle, reach in zip(size, fire, REACH, strict=True)
    )
    glow = (1 / (1 + (x[:, None] ** 2 + y[None, :] ** 2) * 2) ** 2)[..., None]
    glow = np.minimum(glow * 1.35, 1)
    colours = np.rint(glow * FIRELIGHT + (1 - glow) * DUSK).astype(np.uint8)
    return pygame.transform.smoothscale(pygame.surfarray.make_surface(colours), size)
