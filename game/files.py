"""Where the player's own files live, and how any file is written so that an interruption loses nothing."""

import os
import secrets
import shutil
from pathlib import Path

from platformdirs import user_config_path, user_data_path

APPLICATION = "highground"
DRAFT_SUFFIX = ".part"


def settings_folder() -> Path:
    return _chosen_home() or user_config_path(APPLICATION, appauthor=False)


def data_folder() -> Path:
    """Return the folder that holds `saves`, `maps` and `reports`."""
    return _chosen_home() or user_data_path(APPLICATION, appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.parent / f".{secrets.token_hex(8)}{DRAFT_SUFFIX}"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _chosen_home() -> Path | None:
    home = os.environ.get("HIGHGROUND_HOME")
    return Path(home).expanduser() if home else None
