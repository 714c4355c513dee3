"""Changes the units of a map, wherever it keeps them, and keeps its triggers in step."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from game.level.board import Board
from game.level.objects import Spawn


def recast(board: Board, change: Callable[[Spawn], Spawn | None]) -> Board:
    """Change every unit, those that arrive later too. One that is changed to None is left out."""

    def changed(spawns: tuple[Spawn, ...]) -> tuple[Spawn, ...]:
        return tuple(filter(None, map(change, spawns)))

    layers = tuple(replace(each, spawns=changed(each.spawns)) for each in board.layers)
    return replace(board, spawns=changed(board.spawns), layers=layers)


def renamed(board: Board, names: Mapping[str, str]) -> Board:
    def subject(old: str | int) -> str | int:
        return names.get(old, old) if isinstance(old, str) else old

    triggers = tuple(
        replace(
            each,
            subjects=tuple(map(subject, each.subjects)),
            say=tuple((names.get(speaker, speaker), text) for speaker, text in each.say),
        )
        for each in board.triggers
    )
    board = replace(board, triggers=triggers)
    return recast(board, lambda spawn: replace(spawn, name=names.get(spawn.name, spawn.name)))


def silenced(board: Board, names: Collection[str]) -> Board:
    """Leave out the lines of some speakers."""
    folded = {name.casefold() for name in names}
    triggers = (
        replace(each, say=tuple(line for line in each.say if line[0].casefold() not in folded))
        for each in board.triggers
    )
    return replace(board, triggers=tuple(triggers))
