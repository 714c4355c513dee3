"""Attributes each event of a battle to the unit that caused it."""

from collections.abc import Mapping

from game.level.grid import Tile
from game.rules.model import events as ev
from game.rules.model.units import Unit


class Attribution:
    """Follows whose doing the latest event was, through falls and props."""

    def __init__(self) -> None:
        self.actor: str | None = None
        self._pushed: set[str] = set()
        self._traps: dict[tuple[str, Tile], str | None] = {}
        self._marks: dict[int, str | None] = {}

    def follow(self, event: ev.Event, units: Mapping[str, Unit]) -> None:
        match event:
            case ev.Acted(unit=name):
                self.actor, self._pushed = name, set()
            case ev.Stepped(unit=name, gait=gait) if gait in ev.FORCED:
                self._pushed.add(name)
            case ev.Stepped() | ev.TurnBegan() | ev.Fired():
                self.actor, self._pushed = None, set()
            case ev.PropPlaced(prop=prop) if not prop.solid:
                self._traps[prop.type, prop.tile] = self._marks[prop.id] = self.actor
            case ev.Trapped(unit=name, prop=kind) if name not in self._pushed:
                self.actor = self._traps.get((kind, units[name].tile))
            case ev.PropRemoved(prop=number, burst=burst) if burst and number in self._marks:
                self.actor = self._marks[number]
