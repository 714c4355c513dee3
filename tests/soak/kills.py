"""Kills a process with SIGKILL while it saves. All must then open, as it was before that save or after it."""

import os
import signal
import sys
import time
import traceback
from collections import Counter
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.ai.difficulty import Difficulty
from game.assets import shipped_campaign, shipped_maps
from game.battle.session import Session
from game.campaign.story.progress import begin
from game.files import DRAFT_SUFFIX
from game.saves.format import Game, saved_game
from game.saves.hall import Hall
from game.saves.listing import SaveFolder
from game.saves.store import read_save
from game.tiled.read.loader import load_board
from game.ui.preferences import LOUDEST, Preferences
from game.ui.save_writer import SaveWriter
from game.ui.settings_file import FILE_NAME, SettingsFile
from tests.campaign.expedition import stages, steward
from tests.campaign.story import tales
from tests.soak.tally import arguments, report

MOST_SAVES = 4
"""Before a kill. With 0, it falls on the first save of all."""
MOMENTS = ("while writing a draft", "at another moment")


def _turns(session):
    records = [session.record()]
    for _ in range(2):
        session.end_turn()
        records.append(session.record())
    return records


@cache
def battle_games():
    return [Game(record) for record in _turns(Session(load_board(shipped_maps()["pit"]), seed=1))]


@cache
def expedition_games():
    camped = stages.seasoned()
    marching = stages.with_stop(camped)
    return [Game(None, camped), *(Game(record, marching) for record in _turns(steward.session_of(marching)))]


@cache
def campaign_games():
    begun = begin(shipped_campaign(), Difficulty.NORMAL, seed=1)
    marching, session = tales.marched(begun)
    return [*(Game(each, campaign=marching) for each in _turns(session)), Game(campaign=tales.after(begun))]


class Autosaves:
    """Each kind of file has `saving`, which yields after every save, and says what it should then hold."""

    def __init__(self, games):
        self.games = games

    def saving(self, home):
        writer = SaveWriter(home)
        for number in count():
            writer.keep(self.games[number % len(self.games)])
            writer.flush()
            assert writer.trouble is None
            yield

    def expected(self, saves):
        return [saved_game(self.games[(saves - 1) % len(self.games)])] if saves else []

    def found(self, home):
        return [saved_game(read_save(entry.path)) for entry in SaveFolder(home).entries()]


class NamedSaves(Autosaves):
    def saving(self, home):
        writer = SaveWriter()
        for number in count():
            writer.keep(self.games[number % len(self.games)])
            writer.save_as(SaveFolder(home).slot("Mine"), "Mine")
            yield


class FinishedRuns:
    """A run is either to be continued or in the hall: never both, and never neither."""

    def __init__(self):
        self.stages = stages.seasoned(), stages.victorious()

    def saving(self, home):
        writer = SaveWriter(home)
        for seed in count():
            writer.start()
            for run in self.stages:
                writer.keep(Game(expedition=replace(run, seed=seed)))
                writer.flush()
                assert writer.trouble is None
                yield

    def expected(self, saves):
        return list(range(saves // 2)), saves // 2 if saves % 2 else None

    def found(self, home):
        (runs, faults), (latest, passed_over) = Hall(SaveFolder(home)).read(), SaveFolder(home).latest()
        assert not faults
        assert not passed_over
        return sorted(run.seed for run in runs), latest and read_save(latest.path).expedition.seed


class Settings:
    def saving(self, home):
        file = SettingsFile(home / FILE_NAME)
        for saves in count(1):
            vars(file.preferences).update(vars(self.expected(saves)))
            file.keep()
            assert not file.troubles
            yield

    def expected(self, saves):
        if not saves:
            return Preferences()
        return Preferences(music_volume=saves % LOUDEST, language=("fr", "ru")[saves % 2])

    def found(self, home):
        file = SettingsFile(home / FILE_NAME)
        assert not file.troubles
        return file.preferences


def kinds_of_file():
    return {
        "a battle": Autosaves(battle_games()),
        "an expedition": Autosaves(expedition_games()),
        "a campaign": Autosaves(campaign_games()),
        "a named save": NamedSaves([*battle_games(), *expedition_games(), *campaign_games()]),
        "the hall": FinishedRuns(),
        "the settings": Settings(),
    }


def _save_for_ever(kind, home, pipe):
    try:
        for _ in kind.saving(home):
            os.write(pipe, b".")
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def _has_a_draft(home):
    return any(home.rglob(f".*{DRAFT_SUFFIX}"))


def _freeze_while_writing(child, home, rng):
    """Writing is a small part of a save, so a kill at a random moment would seldom fall on it."""
    while True:
        os.kill(child, signal.SIGSTOP)
        assert os.WIFSTOPPED(os.waitpid(child, os.WUNTRACED)[1]), "the process ended by itself"
        if _has_a_draft(home):
            return
        os.kill(child, signal.SIGCONT)
        time.sleep(rng.random() / 2000)


def kill_once(kind, home, rng, aimed):
    """Return how many saves the process had finished."""
    reading, writing = os.pipe()
    # A fork starts a hundred times sooner than a new Python.
    if (child := os.fork()) == 0:
        os.close(reading)
        _save_for_ever(kind, home, writing)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        try:
            saves = len(pipe.read(rng.randint(0, MOST_SAVES)))
            time.sleep(rng.random() / 100)
            if aimed:
                _freeze_while_writing(child, home, rng)
        finally:
            os.kill(child, signal.SIGKILL)
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "the process ended by itself"
        return saves + len(pipe.read())


def soak(kills, seed):
    """Print where the kills fell, and return whether each kind of file was killed in mid-write."""
    rng, kinds, fell, states = Random(seed), list(kinds_of_file().items()), Counter(), Counter()
    for number in range(kills):
        turn, (name, kind) = number // len(kinds), kinds[number % len(kinds)]
        with TemporaryDirectory() as folder:
            saves = kill_once(kind, home := Path(folder), rng, aimed=turn % 2 == 0)
            fell[MOMENTS[not _has_a_draft(home)], name] += 1
            found, old, new = kind.found(home), kind.expected(saves), kind.expected(saves + 1)
            assert found in (old, new), f"{name} is neither as it was after {saves} saves, nor after the next"
            states["old" if found == old else "new"] += 1
    print(f"{kills} kills left the old state {states['old']} times, and the new {states['new']} times")
    print({moment: sum(fell[moment, name] for name, _ in kinds) for moment in MOMENTS})
    return not report({(MOMENTS[0], name) for name, _ in kinds}, fell)


if __name__ == "__main__":
    asked = arguments(__doc__, "kills", 3000)
    sys.exit(not soak(asked.size, asked.seed))
