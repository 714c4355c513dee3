"""Draws one tile of a tileset: the game's art, with the signs that only an author needs."""

from functools import cache
from pathlib import Path

import font_source_sans_pro
from PIL import Image, ImageDraw, ImageFont

from game.level.scenery import scenery
from game.render.camera import HALF_HEIGHT, HALF_WIDTH
from game.render.playback.resting import SIDE_COLOURS
from game.terms import Cover, Side
from game.tiled.catalogue import BIOME_ART, RISES, Row, way_row
from sprites.bake.tilesets import stills
from sprites.bake.tilesets.frames import SHRINK, frame_of

X, Y = stills.MIDDLE
INK, PAPER = "#1c2130", "#f7f2e4"
NUMBER_COLOURS = ("#79ad6a", "#b9c96e", "#ecd077", "#e89f62", "#d9705f")
PROP_COLOUR = (236, 208, 119)
MARK_COLOURS = {"blocked": "#e5484d", "open": "#46c07a"}


def picture(tileset: str, row: Row, height: int) -> Image.Image:
    painters = {
        "columns": _column,
        "numbers": _number,
        "ways": _way,
        "pieces": _piece,
        "marks": _mark,
        "units": _unit,
        "props": _prop,
    }
    still = painters[tileset](row, height)
    frame = frame_of(tileset, height)
    x, y = frame.spot(0 if tileset == "numbers" else height)
    left, top = X - x * SHRINK, Y - y * SHRINK
    return still.crop((left, top, left + frame.width * SHRINK, top + frame.height * SHRINK)).reduce(SHRINK)


def _column(row: Row, height: int) -> Image.Image:
    is_chosen_by_game = row.name == BIOME_ART
    ground = scenery().biomes[stills.HOME].grounds[0] if is_chosen_by_game else row.name
    still = stills.column(ground, height)
    _cut_foot(still, height)
    signs, draw = _canvas()
    # A tile cannot know where its plateau ends, so each has a far edge.
    if height:
        draw.line([(x, y + 2) for x, y in _diamond(1)[:3]], f"{INK}70", 2)
    if is_chosen_by_game:
        draw.text((X, Y), str(height), PAPER, _font(30), "mm", stroke_width=2, stroke_fill=f"{INK}90")
    return Image.alpha_composite(still, signs)


def _cut_foot(still: Image.Image, height: int) -> None:
    """End a column a little under the ground, however deep the game's rock goes."""
    tip = Y + height * stills.LEVEL_PIXELS + frame_of("columns", height).below * SHRINK
    beneath = [(0, tip - X // 2), (X, tip), (2 * X, tip - X // 2), (2 * X, 2 * Y), (0, 2 * Y)]
    ImageDraw.Draw(still).polygon(beneath, (0, 0, 0, 0))


def _number(_: Row, height: int) -> Image.Image:
    still, draw = _canvas()
    draw.polygon(_diamond(1), NUMBER_COLOURS[height], INK)
    draw.text((X, Y - 2), str(height), INK, _font(42), "mm")
    return still


def _way(row: Row, _: int) -> Image.Image:
    name = str(row.properties["way"])
    rise = next(rise for rise in RISES if way_row(name, rise) == row.name)
    still = _way_still(name, rise).copy()
    _badge(still, name)
    return still


@cache
def _way_still(name: str, rise: tuple[int, int]) -> Image.Image:
    return stills.way(name, rise)


def _piece(row: Row, _: int) -> Image.Image:
    if row.properties["piece"] != BIOME_ART:
        return stills.piece(row.name)
    still = stills.piece({Cover.HALF: "boulder", Cover.FULL: "standing_stone"}[Cover(row.name)])
    _badge(still, f"cover_{row.name}")
    return still


def _mark(row: Row, _: int) -> Image.Image:
    still, draw = _canvas()
    colour = MARK_COLOURS[row.name]
    draw.polygon(_diamond(0.86), f"{colour}55", colour, width=3)
    _badge(still, "cross" if row.name == "blocked" else "check", colour, drop=0)
    return still


def _unit(row: Row, height: int) -> Image.Image:
    side, role = Side(str(row.properties["side"])), row.properties["role"]
    return _object(f"squad_{side}_{role}", "idle/1/0", SIDE_COLOURS[side], height)


def _prop(row: Row, height: int) -> Image.Image:
    return _object(f"prop_{row.name}", "idle/0/0", PROP_COLOUR, height)


def _object(figure: str, frame: str, colour: tuple[int, int, int], height: int) -> Image.Image:
    foot = Y + height * stills.LEVEL_PIXELS
    still, draw = _canvas()
    if height:
        # The object itself lies at the foot of the column.
        for y in range(Y + 20, foot, 14):
            draw.line((X, y, X, y + 7), colour, 4)
        draw.ellipse((X - 12, foot - 6, X + 12, foot + 6), colour, INK, 2)
    draw.ellipse((X - 38, Y - 19, X + 38, Y + 19), (*colour, 70), colour, 4)
    still.alpha_composite(stills.sprite(f"figures/{figure}", frame))
    return still


def _badge(still: Image.Image, icon: str, colour: str = INK, drop: int = 8) -> None:
    """Name a tile with one of the game's icons, as its art alone may be hidden or easy to mistake."""
    ImageDraw.Draw(still).ellipse((X - 19, Y + drop - 19, X + 19, Y + drop + 19), colour, PAPER, 2)
    sign = stills.sprite("ui/icons", icon)
    sign = sign.crop(sign.getbbox())
    sign.thumbnail((24, 24), Image.Resampling.LANCZOS)
    still.alpha_composite(sign, (X - sign.width // 2, Y + drop - sign.height // 2))


def _canvas() -> tuple[Image.Image, ImageDraw.ImageDraw]:
    still = Image.new("RGBA", stills.SIZE)
    return still, ImageDraw.Draw(still)


def _diamond(size: float) -> list[tuple[float, float]]:
    across, down = HALF_WIDTH * size, HALF_HEIGHT * size
    return [(X - across, Y), (X, Y - down), (X + across, Y), (X, Y + down)]


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    file = Path(font_source_sans_pro.font_directory, "SourceSansPro-Bold.ttf")
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
