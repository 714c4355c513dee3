import sys

from game.reading.pondering import Pondering


def answer_of(work):
    return Pondering(work).advance(sys.maxsize)
