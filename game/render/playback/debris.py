"""What is left of broken props, cover and floors. It follows from the events that a side has seen."""

from collections.abc import Iterator
from typing import NamedTuple

from game.battle.seen_events import SeenEvent
from game.content.library import Content
from game.level.board import TileState
from game.level.grid import Tile
from game.render.ground import standing_spot
from game.render.stage import Build, PropFigure
from game.rules.model import events as ev
from game.rules.model.props import Prop
from game.rules.model.view import View
from game.terms import Cover

STONE = "prop_boulder"
_SIZES = (None, Cover.HALF, Cover.FULL)


class Debris(NamedTuple):
    tile: Tile
    look: str
    """The figure whose picture it is cut from."""
    was: Prop | TileState
    round: int

    def is_undone_in(self, view: View) -> bool:
        if view.round != self.round:
            return False
        if isinstance(self.was, TileState):
            return view.board.tile_state(self.tile) == self.was
        return self.was.id in view.props and view.props[self.was.id].type == self.was.type


def left_by(content: Content, seen: SeenEvent) -> Iterator[Debris]:
    event, view = seen.event, seen.before
    if isinstance(event, ev.PropRemoved):
        prop = view.props[event.prop]
        kind = content.props[prop.type]
        if (prop.solid or kind.rolls) and not prop.shut:
            yield Debris(prop.tile, kind.figure, prop, view.round)
    elif isinstance(event, ev.TerrainChanged):
        for now in event.tiles:
            was = view.board.tile_state(now.tile)
            if now.height != was.height or _SIZES.index(now.cover) < _SIZES.index(was.cover):
                yield Debris(now.tile, STONE, was, view.round)


def lying(view: View, debris: list[Debris]) -> tuple[PropFigure, ...]:
    """Return the latest on each tile. It would only clutter a tile that has a prop, such as a trap."""
    taken = {prop.tile for prop in view.props.values() if not prop.smoke}
    looks = {each.tile: each.look for each in debris if each.tile not in taken}
    return tuple(
        PropFigure(0, look, Build.DEBRIS, standing_spot(view.board, tile)) for tile, look in looks.items()
    )
