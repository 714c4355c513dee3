import gc
import json
import weakref

import pygame
import pytest

from game.assets import SPRITES
from game.generate.generator import generate
from game.render.board_renderer import BoardRenderer
from game.render.ground import fit_camera
from game.render.sprites.paint_context import scaled
from game.render.sprites.sheets import Sheets
from game.render.sprites.sprite import Sprite
from game.render.sprites.store import Store
from game.render.stage import Stage


@pytest.mark.parametrize("sheet", ["pieces/pine", "terrain/surf", "terrain/ground_sea", "pieces/scatter"])
def test_a_frame_has_the_pixels_of_its_file(sheet):
    image = pygame.image.load(SPRITES / f"{sheet}.png")
    name, (*area, anchor_x, anchor_y) = next(
        iter(json.loads((SPRITES / f"{sheet}.json").read_bytes())["frames"].items())
    )
    frame, wanted = Sheets().frame(sheet, name), image.subsurface(area)
    assert frame.anchor == (anchor_x, anchor_y)
    for y in range(0, wanted.height, 3):
        for x in range(wanted.width):
            assert frame.surface.get_at((x, y)) == wanted.get_at((x, y))


def test_a_missing_frame_is_named_and_a_missing_sheet_is_empty():
    with pytest.raises(KeyError, match="ui/icons has no frame 'teapot'"):
        Sheets().frame("ui/icons", "teapot")
    assert Sheets().names("ui/teapots") == ()


@pytest.mark.parametrize("zoom", [0.125, 0.375, 0.75, 0.875, 1.25, 2.0])
def test_scaling_keeps_solid_pixels_solid_and_clear_ones_clear(zoom):
    surface = pygame.Surface((96, 96), pygame.SRCALPHA, 32)
    surface.fill((9, 99, 199), (0, 0, 48, 96))
    sprite = scaled(Sprite(surface, (24, 48)), zoom)
    assert sprite.surface.get_at(sprite.anchor).a == 255
    assert sprite.surface.get_at((sprite.surface.width - 1, sprite.anchor[1])).a == 0


def test_a_store_forgets_the_longest_unused_once_it_is_over_its_bytes():
    made, store = [], Store(5, len)
    for word in ("ab", "cd", "ab", "ef", "ab", "cd", "far too long", "far too long", "cd"):
        assert store.get(word, lambda text: made.append(text) or text, word) == word
    assert made == ["ab", "cd", "ef", "cd", "far too long", "cd"]


def test_a_trimmed_sprite_keeps_its_faintest_pixel_in_the_same_place():
    surface = pygame.Surface((10, 8), pygame.SRCALPHA)
    surface.set_at((2, 3), (9, 9, 9, 1))
    surface.set_at((6, 4), "red")
    assert Sprite(surface, (5, 5)).trimmed().rect_at((5, 5)) == (2, 3, 5, 2)


def test_no_cache_keeps_sheets_that_are_no_longer_drawn_with():
    board = generate("coast", seed=1)

    def drawn_with(sheets):
        BoardRenderer(board, sheets).draw(pygame.Surface((320, 200)), fit_camera(board, (320, 200)), Stage())
        return weakref.ref(sheets)

    first, _ = drawn_with(Sheets()), drawn_with(Sheets())
    gc.collect()
    assert first() is None
