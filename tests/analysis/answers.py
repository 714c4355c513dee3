import sys

from game.analysis.background_tasks import BackgroundTask


def answer_of(work):
    return BackgroundTask(work).advance(sys.maxsize)
