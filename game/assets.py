"""Where the shipped maps and sprites are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the assets inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "maps").is_dir() else _PACKAGE.parent

MAPS = _ROOT / "maps"
SPRITES = _ROOT / "sprites"
CAMPAIGN = "campaign"


def shipped_maps() -> dict[str, Path]:
    """Return every playable shipped map by its name."""
    return {path.stem: path for path in sorted(MAPS.glob("*.tmx"))}


def shipped_campaign() -> Path | None:
    """Return the folder of the game's own campaign, which is a pack like any other."""
    return MAPS / CAMPAIGN if (MAPS / CAMPAIGN / "pack.toml").is_file() else None
