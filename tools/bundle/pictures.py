"""Takes the deflating out of PNG files, so that an archive's stronger compression can reach their pixels."""

import zlib
from pathlib import Path

# Not the figures, which would take 130 MB more of the player's disk.
FOLDERS = ("game/sprites/people/", "game/sprites/pieces/", "game/sprites/terrain/")
SIGNATURE_BYTES = 8


def with_stored_pictures(files: dict[str, Path], work: Path) -> dict[str, Path]:
    """Return the same files, with copies in `work` in place of some."""
    copies = {place: work / place for place in files if place.startswith(FOLDERS) and place.endswith(".png")}
    for place, copy in copies.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(stored(files[place].read_bytes()))
    return files | copies


def stored(png: bytes) -> bytes:
    """Pillow would choose new filters for the rows, which pack worse than the baker's."""
    head, pixels, start = png[:SIGNATURE_BYTES], b"", SIGNATURE_BYTES
    # A chunk is its length, its name, its contents and a checksum.
    while (name := png[start + 4 : start + 8]) not in (b"IEND", b""):
        end = start + 12 + int.from_bytes(png[start : start + 4])
        if name == b"IDAT":
            pixels += png[start + 8 : end - 4]
        else:
            head += png[start:end]
        start = end
    chunk = b"IDAT" + zlib.compress(zlib.decompress(pixels), level=0)
    return head + (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) + png[start:]
