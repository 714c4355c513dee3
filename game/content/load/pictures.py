"""Reads an author's own figure: one PNG, or a sheet with its JSON beside it."""

from io import BytesIO
from pathlib import Path, PureWindowsPath
from typing import Annotated

import msgspec

from game.content.library import Picture
from game.content.limits import MAX_FILE_KB, MAX_PICTURE_MB, MAX_PICTURE_SIDE
from game.content.load.errors import Place, quoted
from game.content.load.files import child, read_inside
from game.text import tr

Pixels = Annotated[int, msgspec.Meta(ge=-MAX_PICTURE_SIDE, le=MAX_PICTURE_SIDE)]


class _Sheet(msgspec.Struct):
    frames: dict[str, tuple[Pixels, Pixels, Pixels, Pixels, Pixels, Pixels]]


def read_picture(root: Path, figure: str, place: Place, sources: set[Path]) -> Picture:
    png_path = _find(root, figure, place, sources)
    png = read_inside(root, png_path, MAX_PICTURE_MB * 2**20, place)
    width, height = _size(png, figure, place)
    index = child(png_path.parent, f"{png_path.stem}.json")
    sources.add(index or png_path.with_suffix(".json"))
    if index is None:
        return Picture(png)
    try:
        text = read_inside(root, index, MAX_FILE_KB * 1024, place).decode("utf-8-sig")
        frames = msgspec.json.decode(text, type=_Sheet).frames
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise place.error(
            tr("{file} is not a sheet's index: {reason}.", file=index.name, reason=error)
        ) from None
    if "idle/0/0" not in frames:
        raise place.error(tr('{file} has no frame "idle/0/0", which every sheet needs.', file=index.name))
    for name, (x, y, across, down, _, _) in frames.items():
        if not (0 <= x < x + across <= width and 0 <= y < y + down <= height):
            fault = tr(
                "the frame {name} of {file} lies outside its picture.", name=quoted(name), file=index.name
            )
            raise place.error(fault)
    return Picture(png, frames)


def _find(root: Path, figure: str, place: Place, sources: set[Path]) -> Path:
    # Read as Windows reads it, so that either kind of slash serves.
    given = PureWindowsPath(figure)
    if given.anchor or not given.name or ".." in given.parts:
        fault = tr("{value} leaves the pack. Give its path from the pack's own folder.", value=quoted(figure))
        raise place.error(fault)
    suffix = given.suffix.lower()
    name = given.name if suffix not in ("", ".json") else f"{given.stem}.png"
    path = root
    for part in (*given.parts[:-1], name):
        found = child(path, part)
        if found is None:
            sources.add(path / part)
            beside = [each.relative_to(root).as_posix() for each in path.glob("*")]
            fault = tr("the pack has no file {value}.", value=quoted(figure))
            raise place.unknown(fault, given.as_posix(), beside)
        path = found
    sources.add(path)
    return path


def _size(png: bytes, figure: str, place: Place) -> tuple[int, int]:
    # Only a pack with pictures pays for the import.
    from PIL import Image, PngImagePlugin

    try:
        # Not Image.open, which would warn of a huge picture before it could be refused.
        image = PngImagePlugin.PngImageFile(BytesIO(png))
        if max(image.size) > MAX_PICTURE_SIDE:
            fault = tr("{value} is over {most} pixels a side.", value=quoted(figure), most=MAX_PICTURE_SIDE)
            raise place.error(fault)
        image.verify()
        Image.open(BytesIO(png)).load()
    except (OSError, SyntaxError, ValueError) as error:
        fault = tr("{value} cannot be read as a PNG picture: {reason}.", value=quoted(figure), reason=error)
        raise place.error(fault) from None
    return image.size
