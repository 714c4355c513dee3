import math
import weakref
from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.level.board import Board
from game.level.grid import AROUND
from game.level.looks import Looks, TileImage
from game.level.scenery import scenery
from game.render import kit, scene
from game.render.board_renderer import BoardRenderer
from game.render.camera import Camera, Spot
from game.render.ground import fit_camera, standing_spot
from game.render.sprites.sheets import Sheets
from game.render.stage import Fog, Region, Stage, Tether
from game.render.terrain.slopes import Form, Slope, slope_of
from game.render.terrain.tile_art import FACES, GROUNDS, LIQUID
from game.terms import Biome, Way
from tests.render.drawing import SHEETS, camera_on, changed, draw, figure_on, pixels
from tests.sketch import sketch_board

BUSY = """
    0~ 0~ 0  1+ 2
    0~ 0  0/ 1  3
    0  0- 0^ 1# 3
    0  0# 2  2= 3
"""


def busy_stage(board, time=0.0):
    near = frozenset({(1, 1), (2, 1), (3, 1), (0, 2)})
    figures = (figure_on(board, (2, 1), ring=(90, 180, 255)), figure_on(board, (2, 2), "B"))
    return Stage(figures, (Region(near, (90, 180, 255)),), Fog(near), ((2, 2), (3, 2)), time=time)


@pytest.mark.parametrize("short_of_memory", [False, True])
def test_a_frame_does_not_depend_on_the_frames_before_it(short_of_memory, monkeypatch):
    board = sketch_board(BUSY)
    fresh, _ = draw(board, camera_on(board), busy_stage(board), BoardRenderer(board, Sheets()))
    if short_of_memory:
        monkeypatch.setattr(scene, "KEPT_BYTES", 0)
        monkeypatch.setattr(kit, "KEPT_BYTES", 4 << 20)
    renderer = BoardRenderer(board, Sheets())
    for turn, zoom in enumerate((0.75, 0.5, 0.6, 0.75)):
        stage = replace(busy_stage(board, turn), fog=Fog(frozenset({(turn, 0)})), faded=frozenset({(3, 0)}))
        draw(board, camera_on(board, zoom, turn).panned(90, 0), stage, renderer)[1].pick((200, 150))
    assert not changed(fresh, draw(board, camera_on(board), busy_stage(board), renderer)[0]).any()


@pytest.mark.parametrize("rotation", range(4))
def test_culling_loses_nothing_at_the_edges_of_the_window(rotation):
    board = sketch_board(BUSY, biome=Biome.FOREST)
    renderer, stage = BoardRenderer(board, SHEETS), busy_stage(board)
    camera = camera_on(board, 0.5, rotation, (360, 300))
    whole = draw(board, camera, stage, renderer)[1].drawn.rows.tolist()
    drawn = draw(board, camera, stage, renderer)[1].drawn
    for x in range(0, 360, 40):
        for y in range(0, 300, 30):
            part = replace(camera.panned(x + 20 - 180, y + 15 - 150), size=(40, 30))
            kept = draw(board, part, stage, renderer)[1].drawn.rows[:, :4].tolist()
            for index in drawn.touching(pygame.Rect(x, y, 40, 30)):
                ink = drawn.surfaces[index].get_bounding_rect().move(drawn.rect(index).topleft)
                assert whole[index][:4] in kept or not ink.colliderect(x, y, 40, 30)


@pytest.mark.parametrize("focus", [Spot(6, 6, 4), Spot(3, 3, 0), Spot(9.5, 9.5, 4), Spot(40, 40)])
@pytest.mark.parametrize("zoom", [0.6, 0.75])
def test_every_pixel_is_painted(focus, zoom):
    board = Board(np.random.default_rng(1).integers(0, 5, (12, 12)))
    renderer, pictures = BoardRenderer(board, SHEETS), []
    for colour in ("black", "magenta"):
        pictures.append(pygame.Surface((200, 140), 0, 32))
        pictures[-1].fill(colour)
        renderer.draw(pictures[-1], Camera((200, 140), focus, zoom), Stage())
    assert not changed(*pictures).any()


@pytest.mark.parametrize(
    ("shape", "size"), [((1, 1), (300, 200)), ((2, 30), (200, 300)), ((70, 70), (160, 90))]
)
@pytest.mark.parametrize("rotation", [0, 1])
def test_the_fitted_camera_shows_the_whole_board(shape, size, rotation):
    board = Board(np.full(shape, 4))
    frame = draw(board, fit_camera(board, size, rotation))[1]
    border = [(x, y) for x in range(size[0]) for y in (0, size[1] - 1)]
    border += [(x, y) for y in range(size[1]) for x in (0, size[0] - 1)]
    assert sum(frame.pick(pixel) is not None for pixel in border) == 0
    assert frame.pick((size[0] // 2, size[1] // 2))


@pytest.mark.parametrize("zoom", [0.5, 0.55])
def test_a_touched_up_picture_is_the_one_drawn_afresh(zoom):
    board = sketch_board(BUSY)
    renderer, fresh = BoardRenderer(board, SHEETS), BoardRenderer(board, SHEETS)
    chance = np.random.default_rng(3)
    camera, stage = camera_on(board, zoom, size=(260, 200)), busy_stage(board)
    red, green = (Region(frozenset({(1, 1), (1, 2)}), colour, 200) for colour in ((255, 0, 0), (0, 255, 0)))
    for _ in range(60):
        walker = figure_on(board, (1, 1), at=Spot(1 + chance.random() / 3, 1), flash=bool(chance.integers(2)))
        changes = {
            "figures": (walker, *stage.figures[-1:])[:: chance.choice([1, -1])],
            "regions": (red, green)[:: chance.choice([1, -1])],
            "fog": Fog(frozenset({(int(chance.integers(5)), 1)})),
            "time": chance.random(),
            "faded": frozenset({(3, int(chance.integers(2)))}),
        }
        stage = replace(stage, **{name: value for name, value in changes.items() if chance.random() < 0.3})
        camera = replace(
            camera.panned(*chance.integers(-1, 2, 2) * 13), size=(260 + chance.choice([0, 0, 9]), 200)
        )
        renderer.warm(camera, stage, 0)
        draw(board, replace(camera, rotation=1, size=(1, 1)), Stage(), fresh)
        assert not changed(
            draw(board, camera, stage, renderer)[0], draw(board, camera, stage, fresh)[0]
        ).any()


@pytest.mark.parametrize("change", [{"rotation": 1}, {"rotation": 3}, {"zoom": 0.25}, {"zoom": 0.5}], ids=str)
def test_after_warming_a_turn_or_a_zoom_paints_no_terrain(monkeypatch, change):
    board = sketch_board(BUSY)
    renderer, camera = BoardRenderer(board, SHEETS), camera_on(board, 0.375)
    assert renderer.warm(camera, Stage(), 0)
    assert not renderer.warm(camera, Stage(), math.inf)
    monkeypatch.delattr(kit.Kit, "get")
    assert draw(board, replace(camera, **change), renderer=renderer)[1].pick((200, 150))


def test_only_the_zooms_next_to_a_new_one_keep_their_sprites():
    board, sheets = sketch_board("0 1"), Sheets()
    renderer = BoardRenderer(board, sheets)
    sprites = [
        weakref.ref(draw(board, camera_on(board, zoom), renderer=renderer)[1].drawn.surfaces[0])
        for zoom in (0.5, 0.625, 0.75)
    ]
    assert [sprite() is not None for sprite in sprites] == [False, True, True]
    assert sorted(kit.kits_of(sheets)) == [0.625, 0.75]


def test_a_dropped_renderer_frees_its_sprites_at_once():
    board = sketch_board("0 1")
    renderer = BoardRenderer(board, SHEETS)
    sprite = weakref.ref(draw(board, camera_on(board), renderer=renderer)[1].drawn.surfaces[0])
    renderer.warm(camera_on(board), Stage(), 0)
    del renderer
    assert sprite() is None


@pytest.mark.parametrize("biome", [Biome.HIGHLAND, Biome.ALPINE])
def test_the_ground_behind_a_step_that_faces_away_is_clearly_darker(biome):
    stepped, level = (sketch_board(f"0 0 {height}\n" * 3, biome=biome) for height in (1, 0))
    camera = camera_on(stepped, 1.0, size=(500, 400))
    x, rim = camera.to_screen(Spot(1.5, 1, 1))
    behind, open_ground = (
        pixels(draw(board, camera)[0])[x, rim - 24 : rim - 16].mean() for board in (stepped, level)
    )
    assert behind < 0.8 * open_ground


def test_fog_dims_by_degrees_and_leaves_lit_ground_alone():
    board = sketch_board("0 0 0 0")
    camera, lit = camera_on(board), frozenset({(0, 0)})

    def brightness(fog, tile):
        return pixels(draw(board, camera, Stage(fog=fog))[0])[camera.to_screen(Spot(*tile))].sum()

    fading = [brightness(Fog(lit, lit | {(3, 0)}, fade), (3, 0)) for fade in (0, 0.35, 0.7, 1)]
    assert fading[0] == brightness(None, (3, 0))
    assert fading == sorted(set(fading), reverse=True)
    assert brightness(Fog(lit), (0, 0)) == brightness(None, (0, 0))


def test_water_moves_and_dry_land_does_not():
    for drawing, moves in (("0~ 0~\n0~ 0", True), ("0 1\n0 0", False)):
        board = sketch_board(drawing)
        pictures = [draw(board, camera_on(board), Stage(time=time))[0] for time in (0, 0.5)]
        assert changed(*pictures).any() == moves


@pytest.mark.parametrize("rotation", range(4))
@pytest.mark.parametrize(
    "drawing", ["0/ 1", "0= 1", "0^ 1", "0# 2", "0/ 0", "0= 0", "0^ 0", "0# 0", "0/ 0\n0 1"]
)
def test_every_way_shows_from_every_side(drawing, rotation):
    board = sketch_board(drawing)
    camera = camera_on(board, rotation=rotation)
    assert changed(draw(board, camera)[0], draw(replace(board, ways={}), camera)[0]).sum() > 250


@pytest.mark.parametrize("direction", AROUND)
def test_the_rope_shows_towards_every_neighbour(direction):
    upper, heights = (1 + direction[0], 1 + direction[1]), np.zeros((3, 3))
    heights[upper[::-1]] = 1
    board = Board(heights)
    camera = camera_on(board)
    assert (
        changed(
            draw(board, camera)[0], draw(board, camera, Stage(tethers=(Tether("rope", (1, 1), upper),)))[0]
        ).sum()
        > 80
    )


SLOPES = {
    "one side":           ("0 0 0\n0 0/ 1\n0 0 0", Slope(Form.PLANE, 0)),
    "in a notch":         ("1 1 1\n1 0/ 1\n0 0 0", Slope(Form.PLANE, 3)),
    "in a corner":        ("0 1 1\n0 0/ 1\n0 0 0", Slope(Form.HOLLOW, 3)),
    "half a wide notch":  ("1 1 1\n1 0/ 0/\n0 0 0", Slope(Form.PLANE, 3)),
    "between two":        ("0 0 0\n1 0/ 1\n0 0 0", Slope(Form.TROUGH, 0)),
    "only a diagonal":    ("0 0 0\n0 0/ 0\n1 0 0", Slope(Form.CORNER, 1)),
    "under a cliff only": ("0 0 0\n0 0/ 2\n0 0 0", Slope()),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "slope"), SLOPES.values(), ids=list(SLOPES))
def test_a_ramp_is_shaped_by_what_it_serves(drawing, slope):
    board = sketch_board(drawing)
    assert board.ways[1, 1] is Way.RAMP
    assert slope_of(board, (1, 1)) == slope
    assert standing_spot(board, (1, 1)).z == slope.rise(np.zeros(1), np.zeros(1))[0]


def test_everything_in_the_catalogue_has_art():
    catalogue = scenery()
    assert set(GROUNDS) == set(catalogue.grounds)
    assert set(LIQUID) == {name for name, ground in catalogue.grounds.items() if ground.liquid}
    assert {dress.face for dress in catalogue.biomes.values()} <= set(FACES)
    assert all(SHEETS.has(f"terrain/ground_{name}", "texture") for name in GROUNDS)
    assert all(SHEETS.has(f"terrain/face_{name}", "0/0") for name in FACES)


@pytest.mark.parametrize("rotation", [0, 1])
def test_every_piece_and_ground_can_be_drawn(rotation):
    tiles = [(x, y) for y in range(9) for x in range(9)]
    pieces = dict(zip(tiles, scenery().pieces, strict=False))
    looks = Looks(dict(zip(tiles, GROUNDS * 3, strict=False)), pieces)
    board = Board(
        np.arange(81).reshape(9, 9) % 5,
        covers={tile: scenery().pieces[name] for tile, name in pieces.items()},
        looks=looks,
    )
    camera = camera_on(board, 0.25, rotation)
    assert changed(draw(board, camera)[0], draw(replace(board, covers={}), camera)[0]).sum() > 5000


def test_unknown_names_and_unreadable_images_get_the_biomes_art(tmp_path):
    (tmp_path / "damaged.png").write_bytes(b"no picture")
    images = {(0, 0): (TileImage(tmp_path / "missing.png"),), (1, 0): (TileImage(tmp_path / "damaged.png"),)}
    board = sketch_board("0 1+")
    odd = replace(board, looks=Looks({(0, 0): "custard"}, {(1, 0): "spaceship"}, images=images))
    assert not changed(draw(board, camera_on(board))[0], draw(odd, camera_on(board))[0]).any()


@pytest.mark.parametrize("isometric", [True, False])
def test_a_tiles_own_image_lies_on_its_top(tmp_path, isometric):
    image = pygame.Surface((32, 16))
    image.fill("magenta")
    pygame.image.save(image, tmp_path / "tile.png")
    looks = Looks(
        images={(0, 0): (TileImage(tmp_path / "tile.png"),)}, cell_size=(32, 16), isometric=isometric
    )
    board = sketch_board("3", looks=looks)
    camera = camera_on(board)
    picture, _ = draw(board, camera)
    for spot in (Spot(0, 0, 3), Spot(0.4, -0.4, 3), Spot(0.4, 0.4, 3)):
        assert picture.get_at(camera.to_screen(spot))[:3] == (255, 0, 255)
    assert picture.get_at(camera.to_screen(Spot(0.5, 0, 1)))[:3] != (255, 0, 255)
