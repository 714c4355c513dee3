"""The baker's core: projection, shapes, light, sheets and the command."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.tools import HAS_EVERYTHING

if not HAS_EVERYTHING:
    pytest.importorskip("numba", reason="needs the bake dependency group")

from game.render.camera import Spot, project
from sprites.bake.__main__ import main
from sprites.bake.material import Material, Pattern
from sprites.bake.palette import indexed
from sprites.bake.render import render, render_shadow
from sprites.bake.shapes import ball, box, cone, crag, cylinder, limb, plate, torus
from sprites.bake.sheet import read_sheet, write_sheet
from sprites.bake.space import LEVEL_HEIGHT, PIXELS_PER_UNIT
from sprites.bake.sprite import Sprite, downsample
from sprites.bake.ui.emblem import emblem
from sprites.bake.ui.icons import ICONS
from sprites.bake.ui.marks import draw

GREY = "909090"
BALL = ball((0, 0, 0), 0.2, GREY)


def bare(*parts, turn=0):
    return render(list(parts), turn, outline=0, floor=False)


def at(sprite, right=0, down=0):
    return sprite.pixels[sprite.anchor[1] + down, sprite.anchor[0] + right].astype(int)


def middle(sprite):
    alpha = sprite.pixels[..., 3]
    rows, columns = np.indices(alpha.shape) + 0.5
    return np.subtract([np.average(columns, weights=alpha), np.average(rows, weights=alpha)], sprite.anchor)


@pytest.mark.parametrize("spot", [Spot(1, 0, 0), Spot(0, 1, 0), Spot(0, 0, 1), Spot(-2, 0.5, 4)])
@pytest.mark.parametrize("rotation", range(4))
def test_a_point_is_baked_where_the_camera_puts_it(spot, rotation):
    sprite = bare(ball((spot.x, spot.y, spot.z * LEVEL_HEIGHT), 0.1, GREY), turn=90 * rotation)
    assert middle(sprite) == pytest.approx(project(spot, rotation, 1), abs=0.2)


@pytest.mark.parametrize(
    ("part", "width"),
    [
        (BALL, 0.4),
        (box((0, 0, 0), (0.5, 0.5, 0.1), GREY, 0), 2**0.5),
        (limb((-0.2, 0.2, 0), (0.2, -0.2, 0), 0.1, 0.05, GREY), 0.4 * 2**0.5 + 0.15),
        (cylinder((0, 0, 0), (0, 0, 0.3), 0.25, GREY), 0.5),
        (cone((0, 0, 0), (0, 0, 0.5), 0.3, 0, GREY), 0.6),
        (torus((0, 0, 0), 0.3, 0.05, GREY), 0.7),
        (plate([(-0.3, 0), (0.3, 0), (0.3, 0.2), (-0.3, 0.4)], 0.02, GREY).turned(yaw=-45), 0.6),
        (BALL.stretched(2, 2, 1), 0.8),
    ],
)
def test_a_shape_is_as_wide_as_its_measures(part, width):
    assert bare(part).pixels.shape[1] == pytest.approx(width * PIXELS_PER_UNIT, abs=2)


def test_the_sun_is_warm_and_on_the_left():
    cube = bare(box((0, 0, 0), (0.3, 0.3, 0.3), GREY))
    left, right = at(cube, -20, 15), at(cube, 20, 15)
    assert left[0] > right[0] + 30
    assert left[0] > left[2]
    assert right[2] > right[0]


def test_a_shadow_falls_to_the_right_and_stays_within_reach():
    shadow = render_shadow([cylinder((0, 0, 0), (0, 0, 3), 0.1, GREY)], reach=0.7)
    assert middle(shadow)[0] > 15
    assert shadow.pixels.shape[1] - shadow.anchor[0] <= 0.7 * PIXELS_PER_UNIT + 1


def test_a_cut_opens_a_hole_and_a_clip_keeps_one_side():
    assert at(bare(BALL))[3] == 255
    assert at(bare(BALL.cut(cylinder((-1, -1, -0.816), (1, 1, 0.816), 0.08))))[3] == 0
    assert middle(bare(BALL.clipped(box((0, 0, 1), (1, 1, 1)))))[1] < -3


def test_paint_colours_only_what_is_inside_its_tool():
    sprite = bare(BALL.painted(box((0, 0, 1.1), (1, 1, 1), "00ff00")))
    assert at(sprite, down=-10)[1] > at(sprite, down=-10)[0] + 100
    assert abs(at(sprite, down=10)[1] - at(sprite, down=10)[0]) < 20


def test_soft_parts_melt_across_a_gap():
    pair = [ball((0, 0, z), 0.1, GREY) for z in (-0.13, 0.13)]
    assert at(bare(*pair))[3] == 0
    assert at(bare(*(part.soft(0.2) for part in pair)))[3] == 255


def test_a_rough_part_leaves_no_seam_in_the_part_it_melts_into():
    parts = [ball((x, -x, 0), 0.2, "ffffff").rough(0.002, 3).soft(0.1) for x in (-0.1, 0.1)]
    sprite = bare(*parts)
    row = np.array([at(sprite, right)[0] for right in range(-15, 15)])
    assert np.abs(np.diff(row, 2)).max() < 12


def test_the_floor_hides_what_is_under_it():
    assert render([BALL]).pixels.shape[0] < render([BALL], floor=False).pixels.shape[0] - 6


def test_clear_samples_do_not_darken_an_edge():
    samples = np.zeros((2, 2, 4))
    samples[0, 0] = 1
    assert downsample(samples, 2).tolist() == [[[255, 255, 255, 64]]]


def mossy_rock():
    finish = Material(GREY, "508030", Pattern.TOP, grain=0.1)
    return render([crag((0, 0, 0.1), 0.3, finish, seed=3).rough(0.01)])


@pytest.mark.parametrize("colours", [None, 64])
def test_baking_twice_writes_the_same_bytes(tmp_path, colours):
    for name in ("first", "second"):
        write_sheet(name, {"rock": mossy_rock()}, colours=colours, root=tmp_path)
    assert (tmp_path / "first.png").read_bytes() == (tmp_path / "second.png").read_bytes()


def test_a_sheet_reads_back_as_it_was_written(tmp_path):
    chance = np.random.default_rng(1)
    frames = {
        f"frame/{n}": Sprite(chance.integers(1, 256, (*chance.integers(1, 30, 2), 4), np.uint8), (n, -n))
        for n in range(25)
    }
    write_sheet("folder/name", frames, root=tmp_path)
    read = read_sheet("folder/name", root=tmp_path)
    assert list(read) == list(frames)
    for name, sprite in frames.items():
        assert read[name].anchor == sprite.anchor
        assert np.array_equal(read[name].pixels, sprite.pixels)


def test_a_palette_keeps_the_colours_close_and_the_silhouette_exact():
    pixels = mossy_rock().pixels
    reduced = np.array(indexed(pixels, 96).convert("RGBA"))
    for alpha in (0, 255):
        assert np.array_equal(reduced[..., 3] == alpha, pixels[..., 3] == alpha)
    assert np.abs(reduced.astype(int) - pixels)[pixels[..., 3] == 255].mean() < 3


def test_bad_input_is_refused_before_anything_is_written(tmp_path):
    with pytest.raises(ValueError, match="at least one part"):
        render([])
    with pytest.raises(ValueError, match="no frames"):
        write_sheet("empty", {}, root=tmp_path)
    with pytest.raises(ValueError, match="3 to 256"):
        write_sheet("gaudy", {"rock": mossy_rock()}, colours=300, root=tmp_path)
    assert not list(tmp_path.iterdir())


def test_the_command_takes_folders_full_names_and_bare_names(capsys):
    assert main(["--list", "ui/", "ui/icons", "squad_enemy_brute"]) == 0
    listed = capsys.readouterr().out.split()
    assert listed == ["ui/icons", "ui/emblem", "figures/squad_enemy_brute", "portraits/squad_enemy_brute"]


@pytest.mark.parametrize("jobs", ["1", "3"])
def test_people_and_tilesets_are_baked_after_the_sheets_that_they_are_made_from(jobs, monkeypatch):
    baked = []
    monkeypatch.setattr("sprites.bake.__main__.ProcessPoolExecutor", ThreadPoolExecutor)
    monkeypatch.setattr("sprites.bake.__main__.bake", baked.append)
    person = "people/figures/squad_enemy_brute"
    assert main(["--jobs", jobs, "tilesets/units", person, "ui/icons", "figures/squad_enemy_brute"]) == 0
    assert sorted(baked[:2]) == ["figures/squad_enemy_brute", "ui/icons"]
    assert baked[2:] == [person, "tilesets/units"]


def test_an_unknown_name_bakes_nothing_and_suggests_another(capsys):
    assert main(["ui/emblem", "ui/icon"]) == 1
    assert capsys.readouterr() == (
        "",
        "bake: no sheet or folder is called 'ui/icon'; did you mean ui/icons?\n",
    )


def test_the_committed_icons_match_their_drawings():
    committed = read_sheet("ui/icons")
    assert list(committed) == list(ICONS)
    for name, marks in ICONS.items():
        assert np.abs(committed[name].pixels[..., 3].astype(int) - draw(marks).pixels[..., 3]).mean() < 1, (
            name
        )


def test_the_committed_emblem_matches_its_model():
    committed = read_sheet("ui/emblem")["emblem"].pixels
    assert committed.shape == (256, 256, 4)
    assert np.abs(committed.astype(int) - emblem().pixels).mean() < 1
