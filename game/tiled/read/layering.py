"""Keeps what a battle needs in order to show and hide layers, and lays the board as it starts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from game.level.board import HOLE, Board
from game.level.grid import Tile
from game.level.layers import relaid, with_groups
from game.level.objects import Layer, Trigger, Zone
from game.level.paint import Paint
from game.text import tr
from game.tiled.errors import MapError
from game.tiled.limits import MAX_SWITCHED_TILES
from game.tiled.read.objects import zone_span
from game.tiled.read.parse.document import ZONE_KINDS, Document
from game.tiled.read.triggers import MapTrigger


class PaintedLayer(NamedTuple):
    node: Element
    paints: Sequence[Paint]
    cells: NDArray[np.unsignedinteger]
    """For each cell, one more than its paint's place in `paints`, or 0 if it is empty."""


class Layering:
    """Numbers the layers and groups that triggers show or hide."""

    def __init__(self, document: Document, triggers: Sequence[MapTrigger]) -> None:
        self._document, self._triggers = document, triggers
        switched = {layer.node for each in triggers for layer in (*each.show, *each.hide)}
        self.layers: list[Layer] = []
        self.number_of: dict[Element, int | None] = {}
        """For the node of any layer, the nearest that is switched: itself, or a group around it."""
        for layer in document.layers:
            number = self.number_of.setdefault(layer.node, None)
            if layer.node in switched:
                self.layers.append(Layer(layer.name.strip(), group=number))
                number = self.number_of[layer.node] = len(self.layers) - 1
            if layer.node.tag == "group":
                self.number_of.update(dict.fromkeys(layer.node, number))

    def starting_board(self, whole: Board, painted: Iterable[PaintedLayer]) -> Board:
        """Given the board with every layer present, return it without those that triggers show."""
        if not self._triggers:
            return whole
        source = replace(
            whole, layers=tuple(self.layers), stacks=self._stacks(list(painted)), zones=self._zones(whole)
        )
        source = replace(source, triggers=tuple(self._trigger(each, source) for each in self._triggers))
        board = relaid(source, source, frozenset(), source.off_at_start)
        if (board.heights == HOLE).all():
            raise MapError(
                tr("all its tiles are on layers that triggers show. Paint some ground on another layer")
            )
        return board

    def _trigger(self, read: MapTrigger, source: Board) -> Trigger:
        show, hide = (
            tuple(number for layer in layers if (number := self.number_of[layer.node]) is not None)
            for layers in (read.show, read.hide)
        )
        # Authors often put a trigger beside the wave that it brings on.
        around = with_groups(source, self.number_of[read.source.layer.node])
        return replace(
            read.trigger, show=show, hide=hide, within=tuple(each for each in around if each not in show)
        )

    def _zones(self, whole: Board) -> tuple[Zone, ...]:
        zones = [each for each in self._document.objects if each.source.kind in ZONE_KINDS]
        if all(self.number_of[each.source.layer.node] is None for each in zones):
            return ()
        landmark = whole.landmark.kind if whole.landmark else None
        return tuple(
            Zone(
                each.source.kind,  # type: ignore[arg-type]
                tiles,
                self.number_of[each.source.layer.node],
                landmark if each.source.kind == "landmark" else None,
            )
            for each in zones
            if (tiles := frozenset(product(*zone_span(each, self._document))))
        )

    def _stacks(self, painted: Sequence[PaintedLayer]) -> dict[Tile, tuple[Paint, ...]]:
        switched = np.zeros((self._document.extent.rows, self._document.extent.columns), np.bool_)
        for layer in (each for each in painted if self.number_of[each.node] is not None):
            switched |= layer.cells > 0
        if sum(np.count_nonzero(layer.cells[switched]) for layer in painted) > MAX_SWITCHED_TILES:
            raise MapError(
                tr(
                    "the cells that its triggers change hold more than {most} tiles. Show and hide fewer",
                    most=MAX_SWITCHED_TILES,
                )
            )
        rows, columns = np.nonzero(switched)
        # Each different stack is built once, a layer at a time.
        stacks: list[tuple[Paint, ...]] = [()]
        chosen = np.zeros(len(rows), np.int64)
        for layer in painted:
            cells = layer.cells[rows, columns]
            if (filled := cells > 0).any():
                pairs, inverse = np.unique(
                    chosen[filled] * len(layer.paints) + cells[filled] - 1, return_inverse=True
                )
                chosen[filled] = len(stacks) + inverse
                stacks += list(self._topped(stacks, layer, pairs.tolist()))
        tiles = zip(columns.tolist(), rows.tolist(), strict=True)
        return dict(zip(tiles, map(stacks.__getitem__, chosen.tolist()), strict=True))

    def _topped(
        self, stacks: Sequence[tuple[Paint, ...]], layer: PaintedLayer, pairs: list[int]
    ) -> Iterator[tuple[Paint, ...]]:
        paints = [paint._replace(layer=self.number_of[layer.node]) for paint in layer.paints]
        for below, index in (divmod(pair, len(paints)) for pair in pairs):
            yield (*stacks[below], paints[index])
