"""The music: a score in `score/`, played on sampled instruments."""

import importlib
from collections.abc import Callable
from functools import partial

from game.ui.music.pieces import ENDINGS, FOLDER, Piece
from sprites.bake.music.midi import midi_file
from sprites.bake.music.notation import Score
from sprites.bake.music.performance import perform
from sprites.bake.music.recording import Track, is_current, record

LAYER_DECIBELS = -1.0
"""A fight layer is a little quieter than its piece, so that the tune is still heard."""


def score_of(piece: Piece) -> Score:
    score: Score = importlib.import_module(f"{__name__}.score.{piece}").SCORE
    return score


def tracks_of(piece: Piece) -> dict[str, Track]:
    """Return the piece and its fight layer, if it has one, by their files' names."""
    score = score_of(piece)
    seconds, calm, fight = perform(score)
    return {
        name: Track(midi_file(notes, seconds), seconds, piece not in ENDINGS, score.lufs + gain, score.room)
        for name, notes, gain in ((piece.file, calm, 0), (piece.fight_file, fight, LAYER_DECIBELS))
        if notes
    }


def _bake(piece: Piece) -> None:
    for name, track in tracks_of(piece).items():
        if not is_current(FOLDER / name, track):
            record(FOLDER / name, track)


def recipes() -> dict[str, Callable[[], None]]:
    return {piece.value: partial(_bake, piece) for piece in Piece}
