"""A forecast's events, each with the props, the ground and the places of units just before it."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.level.board import TileState
from game.rules.forecast import Forecast
from game.rules.model import events as ev
from game.rules.model.changes import changed_by, props_after
from game.rules.model.props import Prop
from game.rules.model.view import View


class Link(NamedTuple):
    event: ev.Event
    before: View

    @property
    def prop(self) -> Prop:
        """The one that a `PropFact` is about."""
        assert isinstance(self.event, ev.PropFact)
        return (
            self.event.prop if isinstance(self.event, ev.PropPlaced) else self.before.props[self.event.prop]
        )


class Chain(NamedTuple):
    links: tuple[Link, ...] = ()
    placed: tuple[Prop, ...] = ()
    """The new props that are left at the end, where they come to rest."""

    @property
    def bursts(self) -> list[Link]:
        return [link for link in self.links if isinstance(link.event, ev.PropRemoved) and link.event.burst]

    @property
    def ground_changes(self) -> Iterator[tuple[TileState, TileState]]:
        """Each tile that changes, as it is now and as it would be left."""
        found: dict[tuple[int, int], tuple[TileState, TileState]] = {}
        for event, before in self.links:
            for state in event.tiles if isinstance(event, ev.TerrainChanged) else ():
                first = found[state.tile][0] if state.tile in found else before.board.tile_state(state.tile)
                found[state.tile] = first, state
        return (change for change in found.values() if change[0] != change[1])


def chain_of(view: View, forecast: Forecast) -> Chain:
    links, new = [], set()
    for event, _ in forecast.events:
        # Two effects may each remove one prop.
        if isinstance(event, ev.PropMoved | ev.PropHurt | ev.PropRemoved) and event.prop not in view.props:
            continue
        links.append(Link(event, view))
        if isinstance(event, ev.PropFact):
            new.update([event.prop.id] if isinstance(event, ev.PropPlaced) else [])
            view = replace(view, props=props_after(view.props, event))
        elif isinstance(event, ev.TerrainChanged):
            view = replace(view, board=view.board.changed(event.tiles))
        elif isinstance(event, ev.Spawned):
            view = view.with_unit(event.unit)
        elif isinstance(event, ev.Stepped):
            view = view.with_unit(changed_by(view.units[event.unit], event))
    return Chain(tuple(links), tuple(prop for prop in view.props.values() if prop.id in new))
