"""An author's own picture as a save holds it: where its file is, and how it is drawn."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict

from game.level.board import MAX_HEIGHT
from game.level.looks import UNTINTED, AnimationFrame, Area, Placement, TileImage
from game.saves.records.units import Count, Record

Byte = Annotated[int, Meta(ge=0, le=255)]
Length = Annotated[float, Meta(gt=0, le=1e15)]
Distance = Annotated[float, Meta(ge=-1000, le=1000)]


class SavedFrame(Record, frozen=True):
    path: str
    area: Area | None
    milliseconds: Count
    data: bytes | None = None


class SavedImage(Record, frozen=True):
    path: str
    area: Area | None
    offset: tuple[int, int]
    flip_x: bool
    flip_y: bool
    flip_diagonal: bool
    transparent: str | None
    size: tuple[Length, Length] | None = None
    rotation: Annotated[float, Meta(ge=0, le=360)] = 0
    tint: tuple[Byte, Byte, Byte, Byte] = UNTINTED
    frames: tuple[SavedFrame, ...] = ()
    data: bytes | None = None
    placement: Placement = Placement.GROUND
    level: Annotated[int, Meta(ge=0, le=MAX_HEIGHT)] | None = None
    spot: tuple[Distance, Distance] = (0, 0)
    repeats: tuple[bool, bool] = (False, False)

    @classmethod
    def of(cls, image: TileImage) -> "SavedImage":
        frames = tuple(
            SavedFrame(_text(each.path), each.area, each.milliseconds, each.data) for each in image.frames
        )
        parts: dict[str, Any] = {name: getattr(image, name) for name in cls.__struct_fields__}
        parts.update(path=_text(image.path), frames=frames)
        return cls(**parts)

    def image(self) -> TileImage:
        frames = tuple(
            AnimationFrame(Path(each.path), each.area, each.milliseconds, each.data) for each in self.frames
        )
        return replace(TileImage(**asdict(self)), path=Path(self.path), frames=frames)


def _text(path: Path) -> str:
    # JSON cannot hold a path that is not UTF-8, and losing a picture is better than losing the save.
    return str(path.absolute()).encode(errors="replace").decode()
