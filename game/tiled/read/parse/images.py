"""Measures an image file, or finds why it cannot be drawn."""

import os
import re
import stat
import warnings
from base64 import b64decode
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from game.text import tr, tr_noop

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PCX", "PPM", "QOI", "ICO")
"""Those that Pillow measures and that pygame draws, whatever the file's suffix."""
UNMEASURED = (b"<svg", b"gimp xcf", b"/* XPM */", b"ILBM")
"""Marks of the other formats that pygame draws."""
HEAD_BYTES = 4096
MISSING = tr_noop("it is missing. Put it back, or locate it in Tiled")
CUT_SHORT = tr_noop("it is damaged or cut short. Export it again, or restore an earlier copy")
LFS_START = b"version https://git-lfs"
LFS_POINTER = tr_noop('it is a Git LFS pointer, not the file itself. Run "git lfs pull"')
WEB_PAGE = tr_noop("it is a web page, not a picture. Download the picture itself")
LINE_ENDS = tr_noop("its line ends were converted, as if it were text. Copy it again as a binary file")
FAULTS = {
    LFS_START: LFS_POINTER,
    b"\x89PNG\r\n\x1a\n": CUT_SHORT,
    b"\x89PNG\n": LINE_ENDS,
    b"\x89PNG\r\r\n": LINE_ENDS,
    b"\x89PNG\r\n\x1a\r\n": LINE_ENDS,
    b"\x89P": CUT_SHORT,
    b"\xff\xd8": CUT_SHORT,
    b"GIF8": CUT_SHORT,
    b"8BPS": tr_noop("it is a Photoshop document. Export it as a PNG"),
    b"PK\x03\x04": tr_noop("it is a zip, or a paint program's own document. Export the picture as a PNG"),
    b"<!doctype html": WEB_PAGE,
    b"<html": WEB_PAGE,
}
"""Why a file cannot be read, by how it starts."""


@dataclass(frozen=True)
class ImageFile:
    size: tuple[int, int] | None = None
    """None if it is not known."""
    fault: str | None = None
    """Why it cannot be drawn, and what to do."""


def inspect_image(path: Path) -> ImageFile:
    if not os.path.exists(path):  # noqa: PTH110
        return ImageFile(fault=tr(MISSING))
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            return ImageFile(fault=tr("it is a folder or a device, not a file. Locate the picture in Tiled"))
        with path.open("rb") as file:
            head = file.read(HEAD_BYTES)
    except OSError as error:
        return ImageFile(
            fault=tr("it cannot be opened ({reason}). Check its name and permissions", reason=error.strerror)
        )
    if not head:
        return ImageFile(fault=tr("the file is empty. Export it again, or restore an earlier copy"))
    return _decoded(path) or _undecoded(head)


def embedded(image: Element) -> bytes | None:
    """Return the file that an `<image>` holds in place of a `source`. Damaged data is returned as it is."""
    text = "" if image.get("source") else image.findtext("data", "").strip()
    try:
        return b64decode(text) or None
    except ValueError:
        return text.encode()


def clear_colour(image: Element) -> str | None:
    match = re.fullmatch(r"#?([0-9a-f]{6})", image.get("trans", "").strip().lower())
    return match[1] if match else None


def _decoded(path: Path) -> ImageFile | None:
    """Return None if the file is in none of the formats."""
    # A map in the game's own art does not pay for the import.
    from PIL import Image, UnidentifiedImageError

    # A TGA file has no signature, so pygame goes by its suffix.
    formats = (*FORMATS, "TGA") if path.suffix.lower() == ".tga" else FORMATS
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            with Image.open(path, formats=formats) as image:
                if image.format == "PNG":
                    # Its checksums show damage far sooner than decoding would.
                    image.verify()
                else:
                    image.load()
                return ImageFile(image.size)
    except UnidentifiedImageError:
        return None
    except (Image.DecompressionBombWarning, Image.DecompressionBombError):
        return ImageFile(fault=tr("it has too many pixels. Cut it into smaller pictures"))
    except (OSError, SyntaxError, ValueError, IndexError, EOFError):
        return ImageFile(fault=tr(CUT_SHORT))


def _undecoded(head: bytes) -> ImageFile:
    for start, fault in FAULTS.items():
        if head.lstrip().lower().startswith(start.lower()):
            return ImageFile(fault=tr(fault))
    if any(mark in head for mark in UNMEASURED):
        return ImageFile()
    return ImageFile(fault=tr("it is not a picture in a format that the game reads. Export it as a PNG"))
