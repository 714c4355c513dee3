"""Unpacks a tile layer's data in any of Tiled's encodings, never to more than the layer holds."""

import re
import zlib
from base64 import b64decode
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import msgspec
import numpy as np
import zstandard
from numpy.typing import NDArray

from game.text import tr, trn
from game.tiled.errors import MapError, quoted
from game.tiled.limits import MAX_SIDE
from game.tiled.read.parse.values import damaged, fold, int_attribute
from game.tiled.read.parse.xml_parser import check_size

GID_BYTES = 4
MAX_GID = 0xFFFFFFFF
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
GID_BITS = (1 << 28) - 1
# The chunks around a board of the greatest size may overhang it.
MAX_CHUNKED_CELLS = (2 * MAX_SIDE) ** 2
ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


@dataclass(frozen=True)
class Box:
    """A rectangle of cells, in the coordinates that Tiled shows."""

    left: int
    top: int
    columns: int
    rows: int

    def joined(self, other: "Box") -> "Box":
        left, top = min(self.left, other.left), min(self.top, other.top)
        right = max(self.left + self.columns, other.left + other.columns)
        bottom = max(self.top + self.rows, other.top + other.rows)
        return Box(left, top, right - left, bottom - top)


def painted_patches(layer: Element, whole: Box | None) -> Iterator[tuple[Box, NDArray[np.uint32]]]:
    """Yield a layer's gids, or each of its chunks', without empty borders. An infinite map has no `whole`."""
    data = layer.find("data")
    if data is None:
        raise damaged(tr("it has no data"))
    for box, text in _parts(layer, data, whole):
        gids = _decode(text, data, box.columns * box.rows).reshape(box.rows, box.columns)
        if gids.max() > GID_BITS:
            # A cell can hold flip flags and no tile.
            gids = np.where(gids & GID_BITS, gids, 0)
        rows, columns = np.flatnonzero(gids.any(axis=1)).tolist(), np.flatnonzero(gids.any(axis=0)).tolist()
        if rows:
            gids = gids[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
            yield Box(box.left + columns[0], box.top + rows[0], gids.shape[1], gids.shape[0]), gids


def _parts(layer: Element, data: Element, whole: Box | None) -> list[tuple[Box, str]]:
    chunks = [(_box(chunk, None), chunk.text or "") for chunk in data.iterfind("chunk")]
    if sum(box.columns * box.rows for box, _ in chunks) > MAX_CHUNKED_CELLS:
        raise MapError(
            tr(
                "its chunks spread past the limit of {max_side} tiles a side. Make the map smaller",
                max_side=MAX_SIDE,
            )
        )
    if chunks or (whole is None and not (data.text or "").strip()):
        return chunks
    box = _box(layer, whole)
    check_size(box.columns, box.rows)
    return [(box, data.text or "")]


def _box(node: Element, default: Box | None) -> Box:
    return Box(
        int_attribute(node, "x", 0, least=None),
        int_attribute(node, "y", 0, least=None),
        int_attribute(node, "width", default.columns if default else None, least=1),
        int_attribute(node, "height", default.rows if default else None, least=1),
    )


def _decode(text: str, data: Element, count: int) -> NDArray[np.uint32]:
    encoding = fold(data.get("encoding", ""))
    if encoding in ("csv", ""):
        return _decode_csv(text.strip().removesuffix(","), count)
    if encoding != "base64":
        raise MapError(
            tr(
                "its encoding {encoding} is unknown. Set the map's Tile Layer Format to CSV",
                encoding=quoted(encoding),
            )
        )
    try:
        packed = b64decode(text.encode("ascii").translate(None, b" \t\r\n"), validate=True)
        raw = _inflate(packed, fold(data.get("compression", "")), count * GID_BYTES)
    except (ValueError, zlib.error, zstandard.ZstdError):
        raise damaged(tr("its data is damaged")) from None
    _check_count(len(raw) / GID_BYTES, count)
    return np.frombuffer(raw, dtype="<u4")


def _inflate(packed: bytes, compression: str, size: int) -> bytes:
    """Unpack at most one byte more than is wanted, which is enough to know that there is too much."""
    if not compression:
        return packed
    if compression == "zstd":
        with zstandard.ZstdDecompressor().stream_reader(packed, read_across_frames=True) as reader:
            return reader.read(size + 1)
    if compression not in ("zlib", "gzip"):
        raise MapError(
            tr(
                "its compression {compression} is unknown. Use zlib, gzip or zstd",
                compression=quoted(compression),
            )
        )
    stream = zlib.decompressobj(ZLIB_OR_GZIP)
    raw = stream.decompress(packed, size + 1)
    if len(raw) <= size and (not stream.eof or stream.unused_data):
        raise zlib.error
    return raw


def _decode_csv(text: str, count: int) -> NDArray[np.uint32]:
    _check_count(text.count(",") + 1 if text else 0, count)
    try:
        # The quickest parser at hand. It takes everything that Tiled itself writes.
        return np.array(msgspec.json.decode(f"[{text}]", type=list[int]), dtype=np.uint32)
    except (msgspec.DecodeError, OverflowError):
        return np.array([_gid(entry.strip()) for entry in text.split(",")], dtype=np.uint32)


def _gid(entry: str) -> int:
    if not re.fullmatch(r"[0-9]{1,10}", entry) or int(entry) > MAX_GID:
        raise damaged(tr("its data holds {entry}, which is not a tile's number", entry=quoted(entry)))
    return int(entry)


def _check_count(found: float, wanted: int) -> None:
    if found > wanted:
        raise damaged(
            trn(
                "its data holds more than its {count} cell",
                "its data holds more than its {count} cells",
                wanted,
            )
        )
    if found < wanted:
        raise damaged(
            trn(
                "its data holds only {found} of its {count} cell",
                "its data holds only {found} of its {count} cells",
                wanted,
                found=int(found),
            )
        )
