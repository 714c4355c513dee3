"""Where the shipped maps and sprites are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the assets inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "maps").is_dir() else _PACKAGE.parent

MAPS = _ROOT / "maps"
SPRITES = _ROOT / "sprites"


def shipped_maps() -> dict[str, Path]:
    """Return every playable shipped map by its name."""
    return {path.stem: path for path in sorted(MAPS.glob("*.tmx"))}
