"""Boards compare by identity, so tests compare what they hold."""

from dataclasses import fields


def contents(board):
    parts = {part.name: getattr(board, part.name) for part in fields(board)}
    return parts | {"heights": board.heights.tolist(), "ways": dict(board.ways), "covers": dict(board.covers)}
