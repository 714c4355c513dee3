"""The folder of saves: an autosave for each recent game, and the slots that the player has named."""

import re
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import get_args

from game.files import DRAFT_SUFFIX
from game.saves.errors import SaveError
from game.saves.format import GameKind
from game.saves.labels import Label
from game.saves.store import read_label

AUTOSAVES_KEPT = 8
"""Of each kind of game, so that an evening of skirmishes never pushes out a campaign."""
AUTOSAVE = re.compile(r"autosave-(battle|expedition|campaign)-[0-9a-f]{8}\.json")
# A younger draft may be one that another window is writing.
STALE_DRAFT_SECONDS = 3600
# A network drive's clock may run this far ahead of ours.
CLOCK_SLACK_SECONDS = 300


@dataclass(frozen=True)
class Entry:
    path: Path
    saved_at: float
    label: Label | SaveError

    @property
    def automatic(self) -> bool:
        return is_autosave(self.path)


def is_autosave(path: Path) -> bool:
    return AUTOSAVE.fullmatch(path.name) is not None


class SaveFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def entries(self, pattern: str = "*.json") -> list[Entry]:
        """Return every save, good or bad, the latest first."""
        return [_entry(path, saved_at) for saved_at, path in self._files(pattern)]

    def latest(self) -> tuple[Entry | None, list[SaveError]]:
        """Return the last game played that is not over, and what is wrong with any autosaves after it."""
        faults = []
        for saved_at, path in self._files("autosave-*.json"):
            entry = _entry(path, saved_at)
            if isinstance(entry.label, SaveError):
                faults.append(entry.label)
            elif not entry.label.over:
                return entry, faults
        return None, faults

    def new_autosave(self, kind: GameKind) -> Path:
        return self.folder / f"autosave-{kind}-{secrets.token_hex(4)}.json"

    def slot(self, name: str) -> Path:
        """Return a name's file. Names in any script stay apart, on any file system."""
        plain = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:40]
        return self.folder / f"slot-{plain}-{sha256(name.encode()).hexdigest()[:8]}.json"

    def has_slot(self, name: str) -> bool:
        return bool(self._files(self.slot(name).name))

    def tidy(self) -> None:
        """Remove the oldest good autosaves, and the drafts that a killed process left."""
        for kind in get_args(GameKind):
            autosaves = [each for each in self.entries(f"autosave-{kind}-*.json") if each.automatic]
            good = [(each.label, each.path) for each in autosaves if isinstance(each.label, Label)]
            # Apart from the last two, whose replays may be wanted, finished games go first.
            by_worth = good[:2] + sorted(good[2:], key=lambda each: each[0].over)
            # However many packs are being played, none loses its latest game.
            latest = {label.campaign: path for label, path in reversed(good) if not label.over}
            for label, path in by_worth[AUTOSAVES_KEPT:]:
                if label.campaign is None or latest.get(label.campaign) != path:
                    _remove(path)
        for saved_at, path in self._files(f".*{DRAFT_SUFFIX}"):
            if time.time() - saved_at > STALE_DRAFT_SECONDS:
                _remove(path)

    def _files(self, pattern: str) -> list[tuple[float, Path]]:
        found = []
        with suppress(OSError):
            for path in self.folder.glob(pattern):
                with suppress(OSError):
                    found.append((path.stat().st_mtime, path))
        # A file from the future was written before the clock was put back, so it is not the latest.
        now = time.time() + CLOCK_SLACK_SECONDS
        return sorted(found, key=lambda each: (each[0] <= now, each), reverse=True)


def _entry(path: Path, saved_at: float) -> Entry:
    try:
        return Entry(path, saved_at, read_label(path))
    except SaveError as error:
        return Entry(path, saved_at, error)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
