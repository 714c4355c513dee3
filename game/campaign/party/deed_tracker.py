"""Reads from a battle's events what is worth telling: how each unit was struck down, and who did what."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.party.state import Cause, Deed, DeedKind
from game.level.board import Board
from game.level.grid import Tile
from game.rules.model import events as ev
from game.rules.model.units import DOWNED, Unit
from game.terms import Side


class Hit(NamedTuple):
    cause: Cause = Cause.ATTACK
    levels: int = 0
    """Of a fall; 0 if that is not known."""


class DeedTracker:
    def __init__(self, board: Board | None) -> None:
        """`board` is as the battle began. Without it, no fall is measured."""
        self._board = board
        self._changed: set[Tile] = set()
        self._cause = Cause.ATTACK
        self._falling: dict[str, int] = {}
        self._deeds: list[tuple[str, Deed]] = []
        self.hits: dict[str, Hit] = {}
        """What last hurt each unit."""

    def deeds_of(self, name: str, leg: int) -> list[Deed]:
        """Return a unit's rescues, the bosses that it slew, and the longest fall that it caused."""
        deeds = [replace(deed, leg=leg) for doer, deed in self._deeds if doer == name]
        throws = sorted((each for each in deeds if each.kind is DeedKind.THREW), key=lambda each: each.levels)
        return [*(each for each in deeds if each not in throws), *throws[-1:]]

    def follow(self, event: ev.Event, units: Mapping[str, Unit], actor: str | None) -> None:
        """`units` are as they were before the event, and `actor` is whose doing it is."""
        self._follow_cause(event)
        if isinstance(event, ev.Hurt):
            levels = self._falling.pop(event.unit, None)
            cause = Cause.AFFLICTION if event.status else self._cause if levels is None else Cause.FALL
            self.hits[event.unit] = Hit(cause, levels or 0)
        if isinstance(event, ev.UnitFact) and actor and units[actor].side is Side.PLAYER:
            self._credit(actor, event, units[event.unit])

    def _follow_cause(self, event: ev.Event) -> None:
        match event:
            case ev.Stepped(unit=name, gait=ev.Gait.PUSHED_OFF | ev.Gait.FALL):
                self._falling[name] = self._drop(event.origin, event.tile)
            case ev.Dropped(unit=name, levels=levels):
                self._falling[name] = levels
            case ev.Acted() | ev.TurnBegan():
                self._cause, self._falling = Cause.ATTACK, {}
            case ev.Trapped() | ev.Happened():
                self._cause, self._falling = Cause.HAZARD, {}
            case ev.PropMoved():
                self._cause = Cause.CRUSH
            case ev.PropRemoved(burst=burst) if burst:
                self._cause = Cause.BLAST
            case ev.TerrainChanged(tiles=tiles):
                self._changed.update(each.tile for each in tiles)
            case ev.LayersChanged(tiles=tiles):
                self._changed.update(tiles)

    def _drop(self, origin: Tile, tile: Tile) -> int:
        if self._board is None or not self._changed.isdisjoint((origin, tile)):
            return 0
        return max(self._board.height(origin) - self._board.height(tile), 0)

    def _credit(self, actor: str, event: ev.UnitFact, other: Unit) -> None:
        if other.side is Side.PLAYER:
            if event == ev.StatusSet(other.name, DOWNED, on=False) and other.downed and other.name != actor:
                self._deeds.append((actor, Deed(DeedKind.RESCUED, 0, other.name)))
        elif isinstance(event, ev.Died) and other.profile.boss:
            self._deeds.append((actor, Deed(DeedKind.SLEW, 0, other.profile.title, boss=True)))
        elif isinstance(event, ev.Hurt) and (levels := self.hits[other.name].levels):
            self._deeds.append(
                (actor, Deed(DeedKind.THREW, 0, other.profile.title, levels, other.profile.boss))
            )
