"""Finds triggers that can never fire, and those that cut the player off from a goal or an exit."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from game.check.findings import Finding, Severity, reading_order
from game.check.walkthrough import Walkthrough
from game.level.board import Board
from game.level.grid import Tile, neighbours
from game.level.layers import after_firing, with_cells, with_groups
from game.level.objects import Trigger
from game.level.paint import Cell
from game.rules.abilities.spawning import nearest_free
from game.terms import Objective, Side, When
from game.text import tr, tr_noop
from game.tiled.errors import cell_name, quoted
from game.tiled.read.triggers import trigger_name

ZONE_FOR = {
    Objective.HOLD: "goal",
    Objective.SCOUT: "exit",
    Objective.ESCAPE: "exit",
    Objective.ESCORT: "exit",
}
NEVER_MET = {
    When.ENTER: tr_noop("nobody whom it waits for can get into its rectangle. Move it, or open a way there"),
    When.SEEN: tr_noop("its unit or prop never comes on to the board. Name another"),
    When.DEATH: tr_noop("its unit or prop never comes on to the board, or cannot be destroyed. Name another"),
    When.OPEN: tr_noop("its unit is no door or chest that the player can get to. Name one that is"),
}


def dead_triggers(walkthrough: Walkthrough) -> Iterator[Finding]:
    board = walkthrough.source
    for number, trigger in enumerate(board.triggers):
        if number in walkthrough.fired:
            continue
        words = {"trigger": trigger_name(board, number), "reason": _why_never(walkthrough, trigger)}
        tile = trigger.area[:2] if trigger.area[2] else None
        if unshown := [board.layers[each].name for each in trigger.show if each in walkthrough.awaited]:
            message = tr(
                "the layer {layer} is never shown, because {trigger} can never fire: {reason}",
                layer=quoted(unshown[0]),
                **words,
            )
            yield Finding(Severity.WARNING, "layer-never-shown", message, tile)
        else:
            yield Finding(
                Severity.WARNING, "dead-trigger", tr("{trigger} can never fire: {reason}", **words), tile
            )


def _why_never(walkthrough: Walkthrough, trigger: Trigger) -> str:
    board = walkthrough.source
    if trigger.after and walkthrough.fired.keys().isdisjoint(trigger.after):
        return tr(
            'it comes after {other}, which never fires before it. Change its "after"',
            other=trigger_name(board, trigger.after[0]),
        )
    if absent := [board.layers[each].name for each in trigger.within if each in walkthrough.awaited]:
        return tr("it lies on {layer}, which is absent. Move it to another layer", layer=quoted(absent[0]))
    if trigger.when in NEVER_MET:
        return tr(NEVER_MET[trigger.when])
    return tr('its moment has passed before what it waits for has happened. Change its "when" or its "round"')


class Closures:
    """Judges the board just after each trigger, with all that must have fired before it."""

    def __init__(self, walkthrough: Walkthrough) -> None:
        self._walkthrough, self._board, self._fired = walkthrough, walkthrough.source, walkthrough.fired
        self._previous: dict[int, int | None] = {}
        self._switching: defaultdict[int, list[int]] = defaultdict(list)
        self._deciding: list[int] = []
        """The triggers that change the objective, or win the battle."""
        timed = None
        for number in self._fired:
            trigger = self._board.triggers[number]
            is_certain = trigger.when in (When.START, When.ROUND) and not trigger.after and not trigger.within
            self._previous[number] = (
                timed if is_certain else trigger.after[0] if len(trigger.after) == 1 else None
            )
            timed = number if is_certain else timed
            for layer in (*trigger.show, *trigger.hide):
                self._switching[layer].append(number)
            if trigger.objective or trigger.end is Side.PLAYER:
                self._deciding.append(number)

    def findings(self) -> Iterator[Finding]:
        cells: dict[int | None, Mapping[Tile, Cell]] = {None: {}}
        objectives: dict[int | None, Objective] = {None: self._walkthrough.opening.objective}
        cut: set[int | None] = set()
        for number, firing in self._fired.items():
            trigger, previous = self._board.triggers[number], self._previous[number]
            # What happens at the start is part of the board that every other check judges.
            own = firing.cells if firing.round else {}
            cells[number] = {**cells[previous], **own} if own else cells[previous]
            objectives[number] = trigger.objective or objectives[previous]
            if previous in cut or trigger.end:
                cut.add(number)
            elif (own or (trigger.hide and self._board.zones)) and (
                finding := self._cut_off(number, cells[number], objectives[number])
            ):
                cut.add(number)
                yield finding

    def _cut_off(self, number: int, cells: Mapping[Tile, Cell], objective: Objective) -> Finding | None:
        walkthrough, firing, trigger = self._walkthrough, self._fired[number], self._board.triggers[number]
        eventual = walkthrough.eventual
        possible = {objective, *(self._board.triggers[each].objective for each in self._deciding)}
        kinds = sorted({kind for each in possible if each and (kind := ZONE_FOR.get(each))})
        if not kinds:
            return None
        shut = with_cells(eventual, cells)
        # Whoever stands where the ground closes is put beside it, on either side.
        reach = walkthrough.reach_from(shut, self._footing(shut, firing.places or walkthrough.starts()))
        gone = self._board.absent(set(trigger.hide).difference(trigger.show))
        lost = [kind for kind in kinds if reach.isdisjoint(self._zone(kind, gone))]
        if not lost:
            return None
        deciding = [
            self._board.triggers[each] for each in self._deciding if self._may_follow(each, number, reach)
        ]
        needed = {ZONE_FOR.get(each.objective) for each in deciding if each.objective} or {
            ZONE_FOR.get(objective)
        }
        kind = next((kind for kind in lost if kind in needed), None)
        if kind is None or any(each.end and number in each.after for each in deciding):
            return None
        zone = self._zone(kind, frozenset())
        was_open = not zone.isdisjoint(walkthrough.reach_from(eventual, firing.places))
        if not was_open or self._may_reopen(number, cells, gone, reach):
            return None
        tile = min(zone, key=reading_order)
        message = tr(
            "once {trigger} has fired, the player is cut off from the {kind} at {cell}. Leave another way "
            "there, or have a later trigger open one",
            trigger=trigger_name(self._board, number),
            kind=kind,
            cell=cell_name(tile, self._board.origin),
        )
        return Finding(Severity.WARNING, "cut-off", message, tile)

    @staticmethod
    def _footing(shut: Board, places: Collection[Tile]) -> list[Tile]:
        standing = [tile for tile in places if shut.is_ground(tile)]
        beside = [other for tile in places for other in neighbours(tile) if shut.is_ground(other)]
        return standing or beside or [other for tile in places if (other := nearest_free(shut, tile, ()))]

    def _zone(self, kind: str, gone: frozenset[int]) -> frozenset[Tile]:
        if not self._board.zones:
            return self._board.goal if kind == "goal" else self._board.exit
        absent = gone | self._walkthrough.awaited
        return frozenset().union(
            *(zone.tiles for zone in self._board.zones if zone.kind == kind and zone.layer not in absent)
        )

    def _may_reopen(
        self, number: int, cells: Mapping[Tile, Cell], gone: frozenset[int], reach: frozenset[Tile]
    ) -> bool:
        off = self._fired[number].off
        painting = {paint.layer for tile in cells for paint in self._board.stacks[tile]}
        layers = {group for layer in painting | gone for group in with_groups(self._board, layer)}
        return any(
            (layer in off) != (layer in after_firing(off, self._board.triggers[other]))
            and self._may_follow(other, number, reach)
            for layer in layers
            for other in self._switching[layer]
        )

    def _may_follow(self, other: int, number: int, reach: frozenset[Tile]) -> bool:
        """Say whether one trigger can fire after another, with the player left some ground."""
        trigger, firing = self._board.triggers[other], self._fired[other]
        if trigger.when is When.START or (firing.places and firing.places.isdisjoint(reach)):
            return False
        if trigger.when is When.ROUND and firing.round < self._fired[number].round:
            return False
        earlier: int | None = number
        while earlier is not None and earlier != other:
            earlier = self._previous[earlier]
        return earlier is None
