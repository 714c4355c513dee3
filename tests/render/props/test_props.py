"""Ways, landmarks and groves, as they are laid out on boards."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.assets import shipped_maps
from game.level.board import Board
from game.level.looks import Looks
from game.render.camera import Spot, turned
from game.render.props import beech, cladding, groves, stacks, tor, ways
from game.render.props.all import lay_all
from game.render.props.frames import frame
from game.render.scene.items import Recipes
from game.render.scene.layout import LayoutBuilder, TileBatch
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.sprite import Sprite, blank
from game.render.terrain.tile_art import TileArt
from game.terms import Biome, Cover
from game.tiled.read.loader import load_board
from tests.render.drawing import SHEETS, camera_on, changed, draw
from tests.sketch import sketch_board

LANDMARKS = ("tor", "mesa", "sea_stack", "fallen_beech", "hot_spring")


class Recorder(LayoutBuilder):
    """Keeps each item's layer, tile and arguments."""

    def __init__(self):
        super().__init__(Recipes())
        self.laid = []

    def add(self, layer, land, *arguments, **_):
        for index, cell in enumerate(land.at.tolist()):
            own = tuple(each[index].item() if isinstance(each, np.ndarray) else each for each in arguments)
            self.laid.append((layer, land.art.cells.tile(cell), own))


def laid(board, rotation=0, layer=None):
    recorder = Recorder()
    lay_all(recorder, TileBatch(TileArt(board), rotation), SHEETS)
    return [(tile, own) for each, tile, own in recorder.laid if each is layer] if layer else recorder.laid


def shipped(name):
    return load_board(shipped_maps()[name])


def step_with(mark):
    top = 2 if mark == "#" else 1
    return sketch_board(f"0 0 0 0\n0 0{mark} {top} 0\n0 0 0 0")


@pytest.mark.parametrize("rotation", range(4))
@pytest.mark.parametrize("name", [*LANDMARKS, "snowy tor", "throne_room"])
def test_every_frame_exists_and_stays_within_the_reach_that_it_is_culled_by(name, rotation):
    board = replace(shipped("tor"), biome=Biome.ALPINE) if name == "snowy tor" else shipped(name)
    context = PaintContext(SHEETS, 1)
    frames = {(layer, own) for layer, _, own in laid(board, rotation) if layer.painter in (frame, ways.slope)}
    assert frames
    for layer, own in frames:
        beside, up, down = layer.reach
        for tick in [(n,) for n in range(layer.frames)] if layer.frames > 1 else [()]:
            rect = layer.painter(context, *own, *tick).rect_at((0, 0))
            assert pygame.Rect(-beside, -up, 2 * beside, up + down).contains(rect), own


@pytest.mark.parametrize("rotation", range(4))
@pytest.mark.parametrize("mark", "/=^#")
def test_a_way_leaves_every_tile_to_the_pointer(mark, rotation, monkeypatch):
    def picked(board):
        shown = draw(board, camera_on(board, 0.5, rotation))[1]
        picks = (shown.pick((x, y)) for x in range(60, 340, 3) for y in range(60, 280, 3))
        return Counter(pick.tile for pick in picks if pick)

    board = step_with(mark)
    with_way = picked(board)
    # The way stays on the board, since it squares the cliff beside it.
    monkeypatch.setattr(ways, "lay", lambda *_: None)
    bare = picked(board)
    assert all(with_way[tile] >= count / 4 for tile, count in bare.items() if count > 8)


@pytest.mark.parametrize("rotation", range(4))
@pytest.mark.parametrize("mark", "/=^#")
def test_a_way_shows_its_accent_from_every_side(mark, rotation):
    def accent(board):
        red, green, blue = pygame.surfarray.array3d(draw(board, camera_on(board, 1, rotation))[0]).T.astype(
            int
        )
        return ((red > 190) & (green > 130) & (red - blue > 130)).sum()

    board = replace(step_with(mark), biome=Biome.HIGHLAND)
    assert accent(board) - accent(replace(board, ways={}, looks=Looks())) > 60


def test_ramps_side_by_side_have_no_rail_between_them():
    rails = laid(sketch_board("1 0/ 0\n1 0/ 0"), layer=ways.RAILS)
    assert {(tile, own[-1]) for tile, own in rails} == {((1, 0), 3), ((1, 1), 1)}


def test_ramps_that_face_away_have_their_outer_rails_on_the_landing():
    board = sketch_board("0 0/ 1\n0 0/ 1")
    rails = {(tile, own[-1]) for tile, own in laid(board, layer=ways.LANDINGS) if len(own) == 5}
    assert rails == {((2, 0), 3), ((2, 1), 1)}
    assert not laid(board, layer=ways.RAILS)


@pytest.mark.parametrize("name", ["tor", "mesa", "hot_spring"])
def test_cladding_keeps_off_the_ways(name):
    board = shipped(name)
    clad = {tile for tile, _ in laid(board, layer=cladding.CLADDING)}
    assert len(clad) > 20
    assert not clad & set(board.ways)


@pytest.mark.parametrize("rotation", range(4))
def test_cladding_leaves_no_gap_at_a_way_and_keeps_off_far_rims(rotation):
    board = sketch_board("0 0# 0\n0# 2 0#\n0 0# 0")
    board = replace(board, looks=Looks({(1, 1): "travertine"}))
    nearest_two = sorted(board.ways, key=lambda tile: sum(turned(*tile, rotation)))[2:]
    assert {tile for tile, _ in laid(board, rotation, cladding.FLUSH)} == set(nearest_two)


@pytest.mark.parametrize(("rotation", "is_tall"), [(0, True), (2, False)])
def test_a_tors_stack_is_cut_down_where_it_would_hide_the_summit(rotation, is_tall):
    board = sketch_board("4+! 4+! 4!\n4! 4! 4!\n4! 4! 4!")
    assert [own[-1] > 0 for _, own in laid(board, rotation, tor.CROWN)] == [True] * is_tall
    assert len(laid(board, rotation, tor.STUMP)) == (0 if is_tall else 2)


@pytest.mark.parametrize("rotation", range(4))
def test_no_stack_hides_a_figures_knees_on_the_summit(rotation):
    board = shipped("tor")
    camera = camera_on(board, 0.5, rotation, (2400, 1400))
    shown = draw(board, camera)[1]
    summit = [tile for tile in board.standable_tiles() if board.height(tile) == 4]
    assert len(summit) > 5
    for tile in summit:
        picked = shown.pick(camera.to_screen(Spot(*tile, 4.4))).tile
        assert board.looks.pieces.get(picked) != "tor_stack" or sum(turned(*picked, rotation)) <= sum(
            turned(*tile, rotation)
        )


@pytest.mark.parametrize(("beyond", "form"), [("0~", "arched"), ("0", "tower")])
def test_a_tower_has_an_arch_only_where_there_is_sea_for_it(beyond, form):
    sea = " ".join(["0~"] * 5)
    board = sketch_board(f"{sea}\n0~ 4~ 0~ 0~ {beyond}\n{sea}", biome=Biome.COAST)
    rocks = {own[2]: tile for tile, own in laid(board, layer=stacks.ROCK)}
    assert rocks == {form: (1, 1)} | ({"leg": (4, 1)} if form == "arched" else {})


@pytest.mark.parametrize("rotation", range(4))
def test_a_reflection_keeps_to_the_water(rotation, monkeypatch):
    heights = np.zeros((15, 15), int)
    heights[7, 7] = 4
    pond = frozenset((x, y) for x in range(6, 9) for y in range(6, 9))
    board = Board(heights, blocked=pond, biome=Biome.COAST)
    camera = camera_on(board, 0.5, rotation, (400, 500))
    reflecting, shown = draw(board, camera)
    monkeypatch.setattr(
        stacks, "ON_WATER", stacks.ON_WATER._replace(painter=lambda *_: Sprite(blank((1, 1)), (0, 0)))
    )
    tiles = {
        shown.pick(pixel).tile for pixel in np.argwhere(changed(reflecting, draw(board, camera)[0])).tolist()
    }
    assert tiles & pond
    assert max(max(abs(x - 7), abs(y - 7)) for x, y in tiles) <= 2


def test_the_beech_has_a_pit_and_limbs_from_its_trunk_to_its_boughs():
    board = shipped("fallen_beech")
    art, limbs = TileArt(board), laid(board, layer=beech.LIMBS)
    assert [own[1] for _, own in laid(board, layer=beech.ON_GROUND)].count("pit") == 1
    assert len(limbs) >= 3
    for (x, y), (*_, dx, dy) in limbs:
        assert art.pieces[x, y] == "bough"
        assert art.trunk[art.cells.of((x + dx, y + dy))]


@pytest.mark.parametrize(("far_side", "floor"), [("water", 0), ("moss", 2)])
def test_a_trunk_bridges_water_that_lies_on_both_sides_of_it(far_side, floor):
    rows = ("water", "bark", far_side)
    grounds = {(x, y): name for y, name in enumerate(rows) for x in range(3)}
    art = TileArt(Board(np.array([[0] * 3, [3] * 3, [0] * 3]), looks=Looks(grounds=grounds)))
    middle = art.cells.of((1, 1))
    assert (art.floor[middle], art.is_of("water")[middle]) == (floor, floor == 0)


def test_a_wood_has_trees_of_every_size_and_none_is_the_commonest_by_far():
    wood = Board(np.zeros((24, 24), int), covers=dict.fromkeys(np.ndindex(24, 24), Cover.FULL))
    land = TileBatch(TileArt(wood), 0)
    counts = np.bincount(groves.sizes(land.only((land.x + 2 * land.y) % 5 == 0), 8), minlength=8)
    assert 0 < counts.min() <= counts.max() < counts.sum() / 3
