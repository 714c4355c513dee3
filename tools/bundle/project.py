"""What pyproject.toml says of the game: its version, and the files that a wheel would hold."""

import platform
import sys
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).resolve().parents[2]
_WHEEL = WheelBuilder(str(ROOT))

VERSION: str = _WHEEL.metadata.version
DESCRIPTION: str = _WHEEL.metadata.core.description
COPYRIGHT = next(line for line in (ROOT / "LICENSE").read_text("utf-8").splitlines() if "(c)" in line)
_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_PROCESSOR = {"amd64": "x86_64", "aarch64": "arm64"}.get(
    platform.machine().lower(), platform.machine().lower()
)
NAME = f"highground-{VERSION}-{_SYSTEM}-{_PROCESSOR}"
"""Of the bundle's folder, and of its archive."""


def data_files() -> dict[str, Path]:
    """Return every file but the code, by its place in the bundle."""
    files = {Path(each.distribution_path): Path(each.path) for each in _WHEEL.recurse_included_files()}
    return {place.as_posix(): path for place, path in files.items() if place.suffix != ".py"}


def modules() -> list[str]:
    """Return them all, since commands and migrations are imported by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in sorted((ROOT / "game").rglob("*.py")))
    return [".".join(path.parts) for path in paths if not path.name.startswith("__")]


def metadata() -> str:
    """Return what `importlib.metadata` reads the version from."""
    return f"Metadata-Version: 2.1\nName: highground\nVersion: {VERSION}\n"
