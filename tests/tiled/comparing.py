"""Boards compare by identity, so tests compare what they hold."""

from dataclasses import fields


def contents(board):
    parts = {part.name: getattr(board, part.name) for part in fields(board)}
    return parts | {"heights": board.heights.tolist(), "ways": dict(board.ways), "covers": dict(board.covers)}


def reading(board):
    """Return what the rules take from a board, in the form of cases/expected.json."""

    def keyed(mapping):
        return {f"{x},{y}": value for (x, y), value in mapping.items()}

    return {
        "heights": board.heights.tolist(),
        "ways": keyed(board.ways),
        "covers": keyed(board.covers),
        "blocked": sorted(map(list, board.blocked)),
        "spawns": {spawn.name: [spawn.side, spawn.role, list(spawn.tile)] for spawn in board.spawns},
        "landmark": sorted(map(list, board.landmark.tiles)) if board.landmark else None,
    }
