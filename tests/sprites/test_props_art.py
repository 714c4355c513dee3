"""The committed sheets of props, missiles and bursts."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from tests.tools import HAS_EVERYTHING

if not HAS_EVERYTHING:
    pytest.importorskip("numba", reason="needs the bake dependency group")

from game.content.packs import built_in
from game.render.camera import HALF_HEIGHT, HALF_WIDTH, LEVEL
from game.terms import RulesName, Side
from sprites.bake.props import PROPS, bursts, flat, missiles
from sprites.bake.props.prop import ROLL_FRAMES, idle
from sprites.bake.sheet import SPRITES, read_sheet


@pytest.fixture(scope="module")
def burst_sheet():
    return read_sheet("effects/bursts")


def strip(sheet, prefix):
    return [sprite for name, sprite in sheet.items() if name.startswith(f"{prefix}/")]


def spots(sprite, alpha=128):
    """Return how far right of the anchor and below it each pixel of at least this alpha is."""
    rows, columns = np.nonzero(sprite.pixels[..., 3] >= alpha)
    return columns + 0.5 - sprite.anchor[0], rows + 0.5 - sprite.anchor[1]


def all_differ(sprites):
    return len({sprite.pixels.tobytes() for sprite in sprites}) == len(sprites)


def test_every_prop_sheet_has_a_recipe():
    assert {path.stem for path in SPRITES.glob("figures/prop_*.png")} == {f"prop_{name}" for name in PROPS}


@pytest.mark.parametrize(("name", "prop"), PROPS.items(), ids=list(PROPS))
def test_a_prop_has_its_frames_and_is_as_its_recipe_makes_it(name, prop):
    sheet = read_sheet(f"figures/prop_{name}")
    more = {f"walk/{facing}/{n}" for facing in (0, 2, 4, 6) for n in range(ROLL_FRAMES) if prop.rolling}
    if prop.in_wall:
        for front, back in ("04", "26"):
            assert np.array_equal(sheet.pop(f"idle/{back}/0").pixels, sheet[f"idle/{front}/0"].pixels)
        more.add("idle/2/0")
    assert set(sheet) == {"portrait", *(f"idle/0/{n}" for n in range(prop.frames)), *more}
    assert sheet["portrait"].pixels.shape == (96, 96, 4)
    assert all_differ(list(sheet.values()))
    fresh, kept = idle(prop, 0), sheet["idle/0/0"]
    assert fresh.anchor == kept.anchor
    assert np.abs(fresh.pixels.astype(int) - kept.pixels).mean() < 4


@pytest.mark.parametrize("name", sorted(set(flat.PROPS) - {"smoke"}))
def test_a_flat_prop_is_low_and_keeps_to_its_tile(name):
    for sprite in strip(read_sheet(f"figures/prop_{name}"), "idle"):
        x, y = spots(sprite, 200)
        assert (np.abs(x) / HALF_WIDTH + np.maximum(y, 0) / HALF_HEIGHT).max() < 1.06
        assert -y.min() < 1.5 * LEVEL


@pytest.mark.parametrize("facing", [0, 2])
def test_the_floor_behind_shows_through_an_open_door_and_not_through_a_shut_one(facing):
    def alpha_in_the_gap(name):
        pixels, (x, y) = read_sheet(f"figures/prop_{name}")[f"idle/{facing}/0"]
        return pixels[y - 70 : y - 30, x - 4 : x + 4, 3]

    assert alpha_in_the_gap("door").min() == 255
    assert alpha_in_the_gap("open_door").mean() < 64


def test_smoke_is_wider_than_a_tile_and_can_be_seen_through():
    for sprite in strip(read_sheet("figures/prop_smoke"), "idle"):
        x, y = spots(sprite, 40)
        assert 2 * HALF_WIDTH < np.ptp(x) < 2.6 * HALF_WIDTH
        assert 1.1 * LEVEL < -y.min() < 1.5 * LEVEL
        assert sprite.pixels[..., 3].max() < 160


def test_missiles_turn_about_their_anchor():
    sheet = read_sheet("effects/missiles")
    for name in (*missiles.TUMBLING, *missiles.POINTED):
        sprites = strip(sheet, name)
        assert len(sprites) == (1 if name in missiles.POINTED else missiles.FRAMES), name
        assert all_differ(sprites), name
        assert max(np.hypot(*np.mean(spots(sprite), axis=1)) for sprite in sprites) < 9, name


@pytest.mark.parametrize("name", bursts.BURSTS)
def test_a_burst_swells_and_dies_away(name, burst_sheet):
    weights = [sprite.pixels[..., 3].sum() for sprite in strip(burst_sheet, name)]
    assert len(weights) == bursts.FRAMES
    assert 0 < weights[0] < max(weights)
    assert 0 < weights[-1] < max(weights) / 3


def test_no_two_icons_are_alike_at_20_pixels():
    small = {
        name: np.array(Image.fromarray(icon.pixels[..., 3]).resize((20, 20), Image.Resampling.BOX)) / 255
        for name, icon in read_sheet("ui/icons").items()
    }
    alike = [(a, b) for a, b in combinations(small, 2) if np.abs(small[a] - small[b]).sum() < 20]
    # One is the other's eye, with rays.
    assert alike == [("revealed", "sight")]


def test_no_two_buttons_that_a_warrior_can_hold_share_an_icon():
    content = built_in(RulesName.DUNGEON)
    warriors = [by_side[Side.PLAYER] for by_side in content.units.values()]
    held = {name for warrior in warriors if warrior.downs for name in warrior.abilities}
    held |= {ability.id for ability in content.abilities.values() if ability.given_to}
    held |= {"jump", "climb", "collect", "escape"}
    assert {"fireburst", "open"} <= held
    # An item's button stands for its abilities too, and the Rope's for the move.
    buttons = [*(content.abilities[name] for name in held), *content.items.values()]
    uses = Counter(button.icon for button in buttons)
    assert [button.id for button in buttons if uses[button.icon] > 1] == []
    for item in content.items.values():
        assert {content.abilities[name].icon for name in item.abilities} <= {item.icon}


def test_the_sheets_keep_to_their_share_of_the_download():
    paths = [*SPRITES.glob("figures/prop_*"), *SPRITES.glob("effects/*")]
    assert sum(path.stat().st_size for path in paths) < 2.25 * 2**20
