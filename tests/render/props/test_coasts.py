"""Which rock becomes a sea stack, and that a stack is still its own tile to the pointer."""

from dataclasses import replace

import pytest

from game.level.board import MAX_HEIGHT
from game.level.looks import Looks
from game.render.camera import Spot
from game.render.props.stacks import ON_WATER, ROCK, STACKS
from game.render.terrain.tile_art import STACK_ROCKS, TileArt
from game.terms import Biome, Cover
from tests.render.drawing import SHEETS, camera_on, draw
from tests.sketch import sketch_board


def islet(middle="4~", east="0~", biome=Biome.COAST):
    drawing = f"""
        0~ 0~       0~     0
        0~ {middle} {east} 0
        0~ 0~       0~     0
    """
    return sketch_board(drawing, biome=biome)


def stacks(board):
    art = TileArt(board)
    return {art.cells.tile(cell) for cell in art.stack.nonzero()[0].tolist()}


@pytest.mark.parametrize("biome", [Biome.COAST, Biome.BRINE_SHORE])
def test_blocked_rock_that_stands_in_the_sea_is_a_stack(biome):
    assert stacks(islet(biome=biome)) == {(1, 1)}


@pytest.mark.parametrize(
    "board",
    [
        islet(middle="4"),
        islet(east="0"),
        islet(biome=Biome.CANYON),
        replace(islet(), covers={(1, 1): Cover.FULL}),
        replace(islet(), looks=Looks({(1, 1): "flagstone"})),
    ],
    ids=["standable", "joined to the land", "another rock", "with a piece on top", "built"],
)
def test_other_ground_keeps_its_flat_top(board):
    assert stacks(board) == set()


@pytest.mark.parametrize("rotation", range(4))
@pytest.mark.parametrize("height", range(1, MAX_HEIGHT + 1))
def test_a_stack_is_picked_from_its_foot_to_its_own_level(height, rotation):
    board = islet(f"{height}~")
    camera = camera_on(board, 0.5, rotation)
    frame = draw(board, camera)[1]
    pixels = [tuple(map(round, camera.to_screen(Spot(1, 1, level)))) for level in range(height + 1)]
    assert {frame.pick(pixel).tile for pixel in pixels} == {(1, 1)}


def test_no_rock_or_reflection_reaches_past_where_it_would_be_culled():
    names = SHEETS.names(STACKS)
    assert {name.split("/")[0] for name in names} == {*STACK_ROCKS, "foam"}
    for name in names:
        beside, up, down = (ON_WATER if "reflection" in name or "foam" in name else ROCK).reach
        rect = SHEETS.frame(STACKS, name).rect_at((0, 0))
        assert max(-rect.left, rect.right) <= beside, name
        assert -up <= rect.top < rect.bottom <= down, name
