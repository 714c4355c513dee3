"""Where the player's own files live, and how any file is written so that an interruption loses nothing."""

import errno
import os
import secrets
import shutil
import stat
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_path, user_data_path

from game.text import tr

APPLICATION = "highground"
DRAFT_SUFFIX = ".part"
# Windows refuses to replace a file while a virus scanner or another window is reading it.
RETRY_SECONDS = (0.02, 0.05, 0.1, 0.3)


def settings_folder() -> Path:
    return _chosen_home() or user_config_path(APPLICATION, appauthor=False)


def data_folder() -> Path:
    """Return the folder that holds `saves`, `maps` and `reports`."""
    return _chosen_home() or user_data_path(APPLICATION, appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    # Not `resolve`, whose error for a loop of links is no OSError before Python 3.13.
    target = Path(os.path.realpath(path))
    if is_read_only(target):
        raise PermissionError(errno.EACCES, tr("The file is read-only"), str(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.parent / f".{secrets.token_hex(8)}{DRAFT_SUFFIX}"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # The target may be new, and some drives have no permissions to copy.
        with suppress(OSError):
            shutil.copymode(target, draft)
        rename(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def is_read_only(path: Path) -> bool:
    try:
        return not path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)
    except FileNotFoundError:
        return False


def rename(draft: Path, target: Path) -> None:
    for seconds in RETRY_SECONDS:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(seconds)
    draft.replace(target)


def _chosen_home() -> Path | None:
    home = os.environ.get("HIGHGROUND_HOME")
    return Path(home).expanduser() if home else None
