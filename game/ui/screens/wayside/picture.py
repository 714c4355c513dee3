"""The party at a place by the road, in daylight."""

from collections.abc import Sequence
from dataclasses import replace

from game.campaign.expedition.state import Expedition
from game.campaign.expedition.wayside.sites import Site
from game.campaign.party.members import unit_of
from game.content.units import Profile
from game.render.board_renderer import BoardRenderer
from game.render.camera import ZOOM_STEPS, Camera
from game.render.ground import standing_spot
from game.render.playback.resting import resting, towards
from game.render.stage import Stage
from game.rules.model.units import Unit
from game.ui.music.pieces import Cue, Piece
from game.ui.screen import Context
from game.ui.screens.camp.fireside import HEIGHT_AT_FULL_ZOOM
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas


class Roadside:
    """It is used as a `Fireside` is."""

    def __init__(
        self, context: Context, run: Expedition, site: Site, cast: Sequence[int], stranger: Profile | None
    ) -> None:
        self._context, self._site, self._cast, self._stranger = context, site, cast, stranger
        self._renderer = BoardRenderer(site.board, context.sheets)
        self._time = 0.0
        self.gather(run)

    def gather(self, run: Expedition) -> None:
        party = sorted(run.party, key=lambda member: run.place_of(member) not in self._cast)
        self._units: list[Unit] = [
            unit_of(run, member, tile) for member, tile in zip(party, self._site.places, strict=False)
        ]
        # One who has joined is drawn as a member, and no longer as a stranger.
        faces = [unit.profile.appearance for unit in self._units]
        self._guest = self._stranger if self._stranger and self._stranger.appearance not in faces else None

    def advance(self, seconds: float) -> None:
        self._context.sound.ambience(self._site.board.biome)
        self._context.sound.music.cue = Cue(Piece.CAMP)
        self._time += 0 if self._context.preferences.reduced_motion else seconds

    def draw(self, canvas: Canvas, across: float, selected: str | None = None) -> None:
        board, middle, places, spot = self._site
        size = canvas.size
        zoom = min(ZOOM_STEPS, key=lambda step: abs(step - size[1] / HEIGHT_AT_FULL_ZOOM))
        camera = Camera(size, standing_spot(board, middle), zoom).panned(
            (0.5 - across) * size[0], -0.1 * size[1]
        )
        figures = [
            replace(
                resting(board, unit, (1, -1.2), self._time),
                ring=theme.ACCENT if unit.name == selected else None,
            )
            for unit in self._units
        ]
        if guest := self._guest:
            figures.append(
                replace(
                    figures[0],
                    name="",
                    look=guest.look,
                    appearance=guest.appearance,
                    at=standing_spot(board, spot),
                    heading=towards(spot, places[1]),
                    ring=None,
                )
            )
        self._renderer.draw(canvas.surface, camera, Stage(tuple(figures), time=self._time))
        self._context.save_writer.photograph(canvas.surface)
