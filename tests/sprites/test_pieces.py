"""The committed sheets of cover pieces and scatter."""

import json
from collections import Counter
from functools import cache

import numpy as np
import pygame
import pytest

from game.assets import SPRITES
from game.level.scenery import scenery
from game.render.props import groves
from game.render.props.pieces import RUIN_VARIANTS, RUINS
from game.terms import Cover

PIECES = scenery().pieces
JOINING = ("wall", "low_wall", "fence", "hedge")
TURNING = ("tent", "hut", "crates", "pillar", "statue", "throne", "tomb", "chest", "log", "root_plate")
MOVING = ("campfire", "brazier", "sinter_cone", "sinter_chimney")
# Pixels above the tile's centre. The far side of a piece stands up to 25 higher on screen than its middle.
HEIGHTS = {Cover.HALF: range(35, 76), Cover.FULL: range(90, 196)}
WIDTHS = range(48, 141)
# The older half of a grove stands over its neighbours, and a landmark's pieces run into theirs.
GREAT_HEIGHTS, GREAT_WIDTHS = range(90, 241), range(70, 171)
MERGING = ("tor_stack", "bough")


@cache
def sheet(name):
    """Return each frame's RGBA pixels, as columns, and its anchor."""
    path = SPRITES / (name if "/" in name else f"pieces/{name}")
    image = pygame.image.load(path.with_suffix(".png"))
    rows = np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8).reshape(image.height, image.width, 4)
    frames = json.loads(path.with_suffix(".json").read_text())["frames"]
    return {
        frame: (rows[y : y + h, x : x + w].swapaxes(0, 1), anchor)
        for frame, (x, y, w, h, *anchor) in frames.items()
    }


def stills(name):
    return [frame for frame in sheet(name) if frame.count("/") == 1]


def solid(name, frame):
    """Return how far right of the anchor, and how far above it, each solid pixel is."""
    pixels, (anchor_x, anchor_y) = sheet(name)[frame]
    x, y = np.nonzero(pixels[..., 3] > 200)
    return x - anchor_x, anchor_y - y


def test_the_sheets_are_those_of_the_catalogue():
    assert {path.stem for path in (SPRITES / "pieces").glob("*.png")} == {*PIECES, "scatter"}


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_has_every_frame_and_no_other(name):
    if name in JOINING:
        expected = {f"join/{mask}" for mask in range(16)}
    else:
        variants = len({frame.split("/")[0] for frame in stills(name)})
        turns = 4 if name in TURNING or "0/1" in sheet(name) else 1
        expected = {f"{variant}/{turn}" for variant in range(variants) for turn in range(turns)}
    endings = ["", "/shadow", *(f"/{step}" for step in range(8) if name in MOVING)]
    assert set(sheet(name)) == {frame + ending for frame in expected for ending in endings}


@pytest.mark.parametrize("name", PIECES)
def test_a_pieces_size_tells_its_cover(name):
    for frame in stills(name):
        right, up = solid(name, frame)
        is_great = name in groves.PIECES and int(frame[0]) >= len(stills(name)) / 2
        assert up.max() in (GREAT_HEIGHTS if is_great else HEIGHTS[PIECES[name]]), frame
        assert (
            np.ptp(right) in (GREAT_WIDTHS if is_great or name in MERGING else WIDTHS) or name in JOINING
        ), frame
        assert right.min() < 0 < right.max(), frame
        assert -40 < up.min() < 0, frame


@pytest.mark.parametrize("name", PIECES)
def test_a_shadow_is_translucent_and_stays_by_its_tile(name):
    for frame in stills(name):
        pixels, (anchor_x, anchor_y) = sheet(name)[f"{frame}/shadow"]
        x, y = np.nonzero(pixels[..., 3])
        assert 60 < pixels[..., 3].max() < 180, frame
        assert np.hypot(x - anchor_x, 2 * (y - anchor_y)).max() < 72, frame


@pytest.mark.parametrize("name", groves.PIECES)
def test_a_groves_variants_run_from_small_to_great(name):
    heights = [solid(name, frame)[1].max() for frame in stills(name)]
    assert max(heights[:2]) < min(heights[-2:])
    assert max(heights) > 1.4 * min(heights)


@pytest.mark.parametrize("name", groves.PIECES)
def test_a_groves_variants_differ_in_outline(name):
    outlines = [set(zip(*solid(name, frame), strict=True)) for frame in stills(name)]
    assert len(outlines) >= 8
    for index, first in enumerate(outlines):
        for second in outlines[:index]:
            assert len(first & second) < 0.9 * len(first | second)


def test_a_ruined_wall_is_still_as_tall_as_full_cover():
    heights = [solid(RUINS, frame)[1].max() for frame in stills(RUINS)]
    assert len(heights) == 16 * RUIN_VARIANTS
    assert set(heights) <= set(HEIGHTS[Cover.FULL])


@pytest.mark.parametrize("name", JOINING)
@pytest.mark.parametrize(("bit", "side"), [(1, 1), (2, -1), (4, -1), (8, 1)])
def test_a_joining_piece_reaches_its_neighbour(name, bit, side):
    """The middle of each edge of a tile is 32 pixels to one side of its centre."""
    right, _ = solid(name, f"join/{bit}")
    assert (right * side).max() >= 30


@pytest.mark.parametrize("name", MOVING)
def test_fire_and_steam_move(name):
    assert len({sheet(name)[f"0/0/{step}"][0].tobytes() for step in range(8)}) == 8


def test_scatter_is_numbered_for_the_grounds_of_every_biome():
    counts = Counter(frame.split("/")[0] for frame in sheet("scatter"))
    natural = {ground for dress in scenery().biomes.values() for ground in dress.grounds} - {"carpet"}
    assert natural <= set(counts) <= set(scenery().grounds)
    assert min(counts.values()) >= 4
    assert set(sheet("scatter")) == {
        f"{ground}/{n}" for ground, count in counts.items() for n in range(count)
    }


def test_scatter_is_too_low_to_be_taken_for_cover():
    for frame in sheet("scatter"):
        assert solid("scatter", frame)[1].max() < 26, frame
