"""The props of a battle, at rest."""

from dataclasses import replace

import pygame
import pytest

from game.render.board_renderer import BoardRenderer
from game.render.camera import Camera
from game.render.ground import standing_spot
from game.render.playback.resting import opening_stage, unmanned_stage
from game.render.scene.items import KIND, OWNER, Kind
from game.render.scene.scene import Scene
from game.render.sprites.sheets import Sheets
from game.render.stage import Build, Fog, PropFigure, Stage
from game.terms import Biome
from tests.packs import pack_of
from tests.render.drawing import SHEETS, SIZE, changed, draw, figure_on, pixels
from tests.sketch import sketch_board

FLAT = "0 0 0\n0 0 0\n0 0 0"
MIDDLE = (1, 1)
LOOKS = {
    Build.SOLID: "prop_war_totem",
    Build.FLAT: "prop_fire",
    Build.SMOKE: "prop_smoke",
    Build.OPEN: "prop_open_door",
    Build.DEBRIS: "prop_keg",
}


def with_prop(board, build, **parts):
    return Stage(props=(PropFigure(1, LOOKS[build], build, standing_spot(board, MIDDLE)),), **parts)


def camera_at(board, zoom=1.0, rotation=0):
    return Camera(SIZE, standing_spot(board, MIDDLE), zoom, rotation)


def test_a_board_opens_with_its_props_and_without_what_arrives_later():
    board = sketch_board("0S 0o 0w 0s 0k@2 0U@2 0T")
    stage = opening_stage(board)
    assert [each.build for each in stage.props] == [Build.SOLID, Build.FLAT, Build.SMOKE]
    assert [each.name for each in stage.figures] == ["S", "T"]
    assert unmanned_stage(board, SHEETS) == Stage(props=stage.props)


@pytest.mark.parametrize("build", Build)
def test_only_a_solid_prop_takes_the_pointer_and_never_as_a_unit(build):
    board = sketch_board(FLAT)
    camera = camera_at(board)
    pixel = (SIZE[0] // 2, SIZE[1] // 2 - 42)
    pick = draw(board, camera, with_prop(board, build))[1].pick(pixel)
    assert (pick.tile, pick.unit) == (MIDDLE if build is Build.SOLID else (0, 0), None)


@pytest.mark.parametrize("build", Build)
def test_only_a_solid_prop_shows_through_a_cliff(build):
    board = sketch_board("0 0 0\n0 0 4\n0 4 4")
    camera = camera_at(board)
    assert changed(draw(board, camera)[0], draw(board, camera, with_prop(board, build))[0]).any() == (
        build is Build.SOLID
    )


@pytest.mark.parametrize(("build", "covers"), [(Build.FLAT, False), (Build.SMOKE, True)])
def test_a_unit_stands_on_a_flat_prop_and_in_smoke_and_is_still_picked(build, covers):
    board = sketch_board(FLAT)
    camera, figures, knee = camera_at(board), (figure_on(board, MIDDLE),), (SIZE[0] // 2, SIZE[1] // 2 - 28)
    both, frame = draw(board, camera, with_prop(board, build, figures=figures))
    assert changed(both, draw(board, camera, Stage(figures))[0])[knee] == covers
    assert changed(both, draw(board, camera, with_prop(board, build))[0])[knee]
    assert frame.pick(knee).unit == "A"


@pytest.mark.parametrize("rotation", range(4))
@pytest.mark.parametrize("zoom", [0.25, 1.0])
def test_a_ramp_hides_nothing_that_is_on_it(rotation, zoom):
    def area(drawing, build):
        board = sketch_board(drawing)
        camera, renderer = camera_at(board, zoom, rotation), BoardRenderer(board, SHEETS)
        shown = draw(board, camera, with_prop(board, build), renderer)[0]
        return changed(draw(board, camera, None, renderer)[0], shown).sum()

    for build in (Build.FLAT, Build.SMOKE):
        assert area("0 0 1\n0 0/ 1\n0 0 1", build) > 0.85 * area(FLAT, build)


def test_fog_takes_a_props_colour_and_leaves_it_in_sight():
    board = sketch_board(FLAT)
    camera, dark, flame = camera_at(board), Fog(frozenset()), (SIZE[0] // 2, SIZE[1] // 2 - 10)
    lit, fogged = (draw(board, camera, with_prop(board, Build.FLAT, fog=fog))[0] for fog in (None, dark))
    spreads = [max(pixels(each)[flame]) - min(pixels(each)[flame]) for each in (lit, fogged)]
    assert 0 < spreads[1] < spreads[0] / 2
    assert changed(fogged, draw(board, camera, Stage(fog=dark))[0]).sum() > 2000


@pytest.mark.parametrize("biome", [Biome.ALPINE, Biome.SALT_FLAT, Biome.DUNGEON])
def test_smoke_shows_on_pale_ground_and_on_dark(biome):
    board = sketch_board(FLAT.replace("0", "3"), biome=biome)
    camera = camera_at(board)
    difference = abs(
        pixels(draw(board, camera, with_prop(board, Build.SMOKE))[0]) - pixels(draw(board, camera)[0])
    )
    assert (difference.max(axis=2) > 20).sum() > 4000


def test_a_packs_own_picture_is_drawn_and_stands_still():
    pack = pack_of('[squad.props.idol]\ntitle = "Idol"\nhealth = 3\nfigure = "art/slinger.png"')
    board, sheets = sketch_board("0 0 0\n0 0i 0\n0 0 0", legend={"i": "idol"}, pack=pack), Sheets()
    stage, renderer = unmanned_stage(board, sheets), BoardRenderer(board, sheets)
    first, later = (
        draw(board, camera_at(board), replace(stage, time=time), renderer)[0] for time in (0, 0.25)
    )
    red, green, blue = pixels(first)[SIZE[0] // 2, SIZE[1] // 2 - 20]
    assert min(red, blue) > 2 * green
    assert not changed(first, later).any()


def test_a_plate_clears_a_bosss_head_but_not_a_spears_tip():
    assert SHEETS.stature("squad_player_lancer") <= 122 < 145 < SHEETS.stature("squad_siege_master")


def test_nothing_grows_through_a_flat_prop():
    board = sketch_board("\n".join(["0 " * 12] * 12), biome=Biome.HIGHLAND)
    scene, area = Scene(board, SHEETS), pygame.Rect(-2000, -2000, 4000, 4000)

    def littered(*props):
        rows = scene.items_in(area, 0, Stage(props=props))
        return {scene.art.cells.tile(cell) for cell in rows[rows[:, KIND] == Kind.LITTER, OWNER].tolist()}

    tile = min(littered())
    assert littered(PropFigure(1, "prop_fire", Build.FLAT, standing_spot(board, tile))) == littered() - {tile}
