import sys

from game.analysis.background_tasks import Pondering


def answer_of(work):
    return Pondering(work).advance(sys.maxsize)
