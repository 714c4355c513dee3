"""What a seat marks on the ground itself: ranges, threats, marked attacks, the objective and the cursor."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.analysis import hazards
from game.level.board import Board
from game.level.grid import Tile
from game.render.occluders import pieces_hiding
from game.render.playback.resting import SIDE_COLOURS
from game.render.stage import Colour, Figure, Region, Stage
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.ui.battle.hud.objectives import flagged_tiles
from game.ui.battle.hud.preview import Preview
from game.ui.battle.hud.preview_regions import danger_region
from game.ui.toolkit import theme


class Signpost(NamedTuple):
    """Ground that matters to what the battle is part of, with a badge over it."""

    tiles: frozenset[Tile]
    icon: str
    colour: Colour
    label: str
    urgent: bool = False
    """Whether its badge waits at the edge of the window while it is out of view."""


class Marking(NamedTuple):
    """All that a marked stage depends on, so two equal ones need only one stage between them."""

    bare: Stage
    view: View
    preview: Preview
    threats: tuple[Region, ...]
    out_of_reach: Region | None
    """Shown in place of the ranges."""
    marks: frozenset[Tile]
    signposts: Sequence[Signpost]
    selected: str | None
    veil: frozenset[Tile]
    """The pieces that the pointer looks through."""
    rotation: int

    def staged(self, rules: Ruleset, board: Board) -> Stage:
        preview = self.preview
        regions = [*self.threats, *standing_regions(self.view)]
        regions += [Region(each.tiles, each.colour, 50, dashed=True) for each in self.signposts]
        if self.out_of_reach:
            regions.append(self.out_of_reach)
        else:
            regions += [replace(each, fill=0) for each in preview.ranges] if self.threats else preview.ranges
        regions += [
            marked_region(rules, self.view),
            Region(preview.front, theme.TEXT, 120),
            *preview.affected,
        ]
        regions.append(Region(self.marks, theme.ACCENT, 120))
        watched = [unit.tile for unit in self.view.units.values()]
        watched += [path[-1] for path in preview.forecast.forced_paths().values()]
        if preview.tile is not None:
            regions.append(Region(frozenset({preview.tile}), theme.TEXT, 60))
            watched += [preview.tile] if board.is_ground(preview.tile) else []
        faded = pieces_hiding(board, watched, self.rotation)
        return replace(
            self.bare,
            figures=with_selection_ring(self.bare.figures, self.selected),
            regions=tuple(region for region in regions if region.tiles),
            faded=faded | self.veil if preview.tile else faded,
        )


def with_selection_ring(figures: Sequence[Figure], selected: str | None) -> tuple[Figure, ...]:
    return tuple(replace(each, ring=theme.ACCENT) if each.name == selected else each for each in figures)


def standing_regions(view: View) -> list[Region]:
    """Return what is marked whoever is selected: the objective, and where units will arrive."""
    regions = [Region(flagged_tiles(view), theme.OBJECTIVE, 36, dashed=True)]
    for side, colour in SIDE_COLOURS.items():
        tiles = frozenset(each.tile for each in view.arrivals if each.side is side)
        regions.append(Region(tiles, colour, 70, dashed=True))
    return [region for region in regions if region.tiles]


def marked_region(rules: Ruleset, view: View) -> Region:
    """Return the ground on which marked attacks will land."""
    areas = (hazards.blast_area(rules, view.board, prop) for prop in hazards.marks(rules, view))
    return danger_region(frozenset[Tile]().union(*areas))
