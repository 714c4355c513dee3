import weakref
from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.level.board import Board
from game.level.grid import AROUND
from game.level.looks import Looks, TileImage
from game.level.scenery import scenery
from game.render.board_renderer import BoardRenderer
from game.render.camera import Camera, Spot
from game.render.ground import fit_camera, standing_spot
from game.render.scene import draw_list, picture
from game.render.scene.layout import ItemList
from game.render.sprites import paint_context
from game.render.sprites.sheets import Sheets
from game.render.stage import Fog, Region, Stage, Tether
from game.render.terrain import painter
from game.render.terrain.slopes import Form, Slope, slope_of
from game.render.terrain.tile_art import FACES, GROUNDS, LIQUID
from game.terms import Biome, Way
from tests.render.drawing import SHEETS, camera_on, changed, draw, figure_on, pixels
from tests.render.test_odd_boards import jumble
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
    return Stage(
        figures, (Region(near, (90, 180, 255)),), Fog(near), (Tether("rope", (2, 2), (3, 2)),), time=time
    )


@pytest.mark.parametrize("short_of_memory", [False, True])
def test_a_frame_does_not_depend_on_the_frames_before_it(short_of_memory, monkeypatch):
    board = sketch_board(BUSY)
    fresh, _ = draw(board, camera_on(board), busy_stage(board), BoardRenderer(board, Sheets()))
    if short_of_memory:
        monkeypatch.setattr(draw_list, "KEPT_BYTES", 0)
        monkeypatch.setattr(paint_context, "KEPT_BYTES", 4 << 20)
    renderer = BoardRenderer(board, Sheets())
    for turn, zoom in enumerate((0.75, 0.5, 0.6, 0.75)):
        stage = replace(busy_stage(board, turn), fog=Fog(frozenset({(turn, 0)})), faded=frozenset({(3, 0)}))
        draw(board, camera_on(board, zoom, turn).panned(90, 0), stage, renderer)[1].pick((200, 150))
    assert not changed(fresh, draw(board, camera_on(board), busy_stage(board), renderer)[0]).any()


@pytest.mark.parametrize("rotation", range(4))
@pytest.mark.parametrize("seed", range(5))
def test_culling_loses_nothing(rotation, seed, monkeypatch):
    board = jumble(seed + 5 * rotation)
    camera = camera_on(board, 1.0, rotation, (700, 700))
    culled = draw(board, camera)[0]
    monkeypatch.setattr(ItemList, "within", lambda self, area: self.rows)
    assert not changed(culled, draw(board, camera)[0]).any()


@pytest.mark.parametrize(
    ("biome", "zoom"), [("marsh", 0.25), ("canyon", 0.75), ("dungeon", 1.0), ("coast", 2.0)]
)
def test_no_seam_shows_where_chunks_meet(biome, zoom, monkeypatch):
    board = sketch_board(BUSY, biome=Biome(biome))
    camera, stage = camera_on(board, zoom, size=(600, 500)), busy_stage(board)
    first = pixels(draw(board, camera, stage)[0])
    chunks_over = picture.chunks_over
    monkeypatch.setattr(
        picture, "chunks_over", lambda area: ((x + 104, y + 72) for x, y in chunks_over(area.move(-104, -72)))
    )
    assert np.abs(first - pixels(draw(board, camera, stage)[0])).max() <= 6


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
    for _ in range(25):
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
        draw(board, replace(camera, rotation=1, size=(1, 1)), Stage(), fresh)
        assert not changed(
            draw(board, camera, stage, renderer)[0], draw(board, camera, stage, fresh)[0]
        ).any()


def test_while_zooming_the_last_picture_is_scaled_and_picked_and_nothing_is_painted(monkeypatch):
    board = sketch_board("2 2 2\n" * 3)
    renderer, closer = BoardRenderer(board, SHEETS), camera_on(board, 0.9)
    exact = pixels(draw(board, closer)[0])
    draw(board, camera_on(board), renderer=renderer)
    monkeypatch.delattr(painter, "paint")
    surface = pygame.Surface(closer.size)
    frame = renderer.draw(surface, closer, Stage(), zooming=True)
    assert np.abs(pixels(surface) - exact).mean() < 6
    assert frame.pick(closer.to_screen(Spot(2, 1, 2))).tile == (2, 1)


def test_a_long_pan_keeps_only_the_chunks_lately_in_view():
    board = Board(np.zeros((40, 40)))
    renderer, camera = BoardRenderer(board, SHEETS), camera_on(board, size=(8, 8))
    chunks = [
        weakref.ref(draw(board, camera.panned(256 * n, 0), renderer=renderer)[1].chunks[0][0])
        for n in range(9)
    ]
    assert chunks[0]() is None
    assert chunks[-1]() is not None


def test_a_dropped_renderer_frees_its_pictures_at_once():
    board = sketch_board("0 1")
    renderer = BoardRenderer(board, SHEETS)
    chunk = weakref.ref(draw(board, camera_on(board), renderer=renderer)[1].chunks[0][0])
    del renderer
    assert chunk() is None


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


@pytest.mark.parametrize("rotation", range(4))
def test_neither_a_figure_nor_a_cliff_hides_the_rope(rotation):
    board = Board(np.array([[1, 1, 1], [1, 1, 1], [0, 0, 0]]))
    camera, tied = camera_on(board, 1.0, rotation), (Tether("rope", (1, 2), (1, 1)),)
    crowd = tuple(figure_on(board, tile, str(tile)) for tile in np.ndindex(3, 3))
    bare, roped = (draw(board, camera, Stage(crowd, tethers=each)) for each in ((), tied))
    shown = changed(bare[0], roped[0])
    x, top = camera.to_screen(Spot(1, 1.6, 1))
    foot = camera.to_screen(Spot(1, 1.6, 0))[1]
    assert shown[x - 8 : x + 8, top:foot].any(axis=0).all()
    # Each end's tile is outlined, here along the side that is furthest from the rope.
    for y, z in ((2.43, 0), (0.57, 1)):
        assert sum(shown[camera.to_screen(Spot(1 + along / 40, y, z))] for along in range(-8, 9)) > 4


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
    drawn, _ = draw(board, camera)
    for spot in (Spot(0, 0, 3), Spot(0.4, -0.4, 3), Spot(0.4, 0.4, 3)):
        red, green, blue, _ = drawn.get_at(camera.to_screen(spot))
        assert green == 0
        assert min(red, blue) > 200
    assert drawn.get_at(camera.to_screen(Spot(0.5, 0, 1))).g > 20


def test_the_sides_of_an_own_block_cover_its_cliff_and_no_ground_in_front(tmp_path):
    image = pygame.Surface((32, 24))
    image.fill("magenta")
    pygame.image.save(image, tmp_path / "block.png")
    images = {(0, 0): (TileImage(tmp_path / "block.png", offset=(0, 8)),)}
    board = sketch_board("1 1\n0 0", looks=Looks(images=images, cell_size=(32, 16), level_pixels=32))
    camera = camera_on(board)
    drawn, _ = draw(board, camera)
    assert drawn.get_at(camera.to_screen(Spot(0, 0.5, 0.5))).g == 0
    assert drawn.get_at(camera.to_screen(Spot(0.8, 0.2, 1))).g > 60
