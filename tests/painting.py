"""Lets the tests that drive the window share painted terrain, which was two fifths of their time.

Hundreds of them open the same few boards. The renderer's own tests have other sheets, and paint afresh.
"""

import pickle
from copy import copy
from dataclasses import replace
from hashlib import sha256

import pygame
from cachetools import LRUCache

from game.level.caching import per_board
from game.render.scene.picture import Picture

KEPT_CHUNKS = 600


@per_board(1)
def _digest(board):
    # Only what no painter reads is left out.
    return sha256(pickle.dumps(replace(board.terrain, title="", briefing=""))).digest()


def sharing(sheets, paint=Picture._painted):
    """Return a `Picture._painted` that paints each chunk of a board once, for all who use some sheets."""
    kept = LRUCache(KEPT_CHUNKS)

    def paint_or_recall(picture, corner):
        board = picture.scene.art.board
        # An author's pictures are files, which a test may change.
        if picture.sprites.context.sheets is not sheets or board.looks.images:
            return paint(picture, corner)
        key = _digest(board), picture.zoom, picture.rotation, corner
        if key not in kept:
            kept[key] = paint(picture, corner)
        chunk = copy(kept[key])
        chunk.picture = pygame.Surface(chunk.rect.size, 0, 32)
        return chunk

    return paint_or_recall
