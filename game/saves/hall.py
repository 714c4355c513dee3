"""The hall: a folder with a save for each finished expedition, which is written once and never changed."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.campaign.expedition.state import Expedition
from game.campaign.party.state import Ending
from game.saves.errors import SaveError
from game.saves.format import Game
from game.saves.labels import Label
from game.saves.listing import SaveFolder
from game.saves.store import read_save, write_save
from game.text import tr

FOLDER = "hall"


class PastRuns(NamedTuple):
    runs: tuple[Expedition, ...] = ()
    """The latest first."""
    faults: tuple[SaveError, ...] = ()

    @property
    def wins(self) -> int:
        return sum(run.ending is Ending.WON for run in self.runs)


class Hall:
    def __init__(self, saves: SaveFolder) -> None:
        self._saves, self._own = saves, SaveFolder(saves.folder / FOLDER)
        self._gathered: set[tuple[Path, float]] = set()

    def add(self, run: Expedition) -> None:
        """Keep a run if it is over and saw a battle, unless it is kept already. Raises SaveError."""
        if run.over and run.battles:
            path = self._own.folder / f"run-{_fingerprint(run)}.json"
            if not self._own.entries(path.name):
                write_save(path, Game(expedition=run))

    def gather(self) -> list[SaveError]:
        """Add any run whose last autosave was written and whose entry was not. Return what went wrong."""
        faults = []
        for entry in reversed(self._saves.entries("autosave-expedition-*.json")):
            seen = entry.path, entry.saved_at
            if isinstance(entry.label, Label) and entry.label.over and seen not in self._gathered:
                try:
                    if run := _finished(entry.path):
                        self.add(run)
                except SaveError as error:
                    faults.append(error)
                else:
                    self._gathered.add(seen)
        return faults

    def read(self) -> PastRuns:
        faults, runs = self.gather(), dict[str, Expedition]()
        for entry in self._own.entries():
            try:
                run = read_save(entry.path).expedition
                if run is None or not run.over:
                    raise SaveError(entry.path, tr("it holds no finished expedition"))
            except SaveError as error:
                faults.append(error)
            else:
                # A copy under another name is the same run.
                runs.setdefault(_fingerprint(run), run)
        return PastRuns(tuple(runs.values()), tuple(faults))


def _finished(autosave: Path) -> Expedition | None:
    """A damaged autosave is for the list of saves to complain of."""
    with suppress(SaveError):
        return read_save(autosave).expedition
    return None


def _fingerprint(run: Expedition) -> str:
    """Tell runs apart by facts that no later format will add to, so that an old save is not kept twice."""
    battles = [(each.outcome, each.rounds, each.kills) for each in run.battles]
    people = [(each.name, each.kills, each.wounds) for each in run.members]
    facts = (
        run.rules,
        run.difficulty,
        run.seed,
        run.ending,
        [each.lane for each in run.history],
        battles,
        people,
    )
    return sha256(msgspec.json.encode(facts)).hexdigest()[:16]
