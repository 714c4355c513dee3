"""The figures' models, and that the committed sheets were baked from them."""

import math

import numpy as np
import pytest

from tests.tools import HAS_EVERYTHING

if not HAS_EVERYTHING:
    pytest.importorskip("numba", reason="needs the bake dependency group")

from game.render.sprites.sheets import Sheets
from game.render.stage import Pose
from sprites.bake.figures import styles
from sprites.bake.figures.frames import strip
from sprites.bake.figures.looks import LOOKS
from sprites.bake.figures.motions import MOTIONS, RUNGS
from sprites.bake.figures.rig import Bone, Build, bones, joint
from sprites.bake.people import figures as people
from sprites.bake.people.wardrobe import ANIMALS, PEOPLE
from sprites.bake.sheet import read_sheet

STYLES = {name: style for name, style in vars(styles).items() if isinstance(style, styles.Style)}


def on_canvas(sprite):
    canvas = np.zeros((480, 480, 4))
    height, width, _ = sprite.pixels.shape
    left, top = 240 - sprite.anchor[0], 320 - sprite.anchor[1]
    canvas[top : top + height, left : left + width] = sprite.pixels
    canvas[..., :3] *= canvas[..., 3:] / 255
    return canvas


def difference(first, second):
    """The mean difference in a channel, over the pixels that either covers."""
    a, b = on_canvas(first), on_canvas(second)
    return np.abs(a - b)[(a + b)[..., 3] > 0].mean()


@pytest.mark.parametrize(("index", "name"), list(enumerate(LOOKS)))
def test_a_committed_frame_matches_a_fresh_bake(index, name):
    pose = list(Pose)[index % len(Pose)]
    committed = read_sheet(f"figures/{name}")
    fresh = strip(LOOKS[name](), pose, 2)[-1]
    last = max(key for key in committed if key.startswith(f"{pose}/2/"))
    # The palette accounts for what is allowed; a slip of one pixel must not pass.
    assert difference(committed[last], fresh) < 5
    assert difference(committed[last], fresh._replace(anchor=(fresh.anchor[0] + 1, fresh.anchor[1]))) > 5


@pytest.mark.parametrize("name", [*PEOPLE, *ANIMALS])
def test_a_persons_committed_layers_match_a_fresh_bake(name):
    pose, facing, number, body, extras = next(people.posed(name))
    frame, sheet = f"{pose}/{facing}/{number}", Sheets().layers(f"figures/{name}")
    for key, fresh in people.layers_of(
        body, extras, pose, facing, read_sheet(f"figures/{name}")[frame]
    ).items():
        committed = sheet.layer(f"{key}/{frame}")
        assert (committed.anchor, committed.entries.shape) == (fresh.anchor, fresh.used.shape), key
        assert ((committed.entries > 0) != fresh.used).mean() < 0.01, key
        assert np.abs(sheet.palette[committed.entries] - fresh.values * 255)[fresh.used].mean() < 8, key


def test_a_knee_keeps_both_bones_their_length_and_bends_the_way_it_is_told():
    hip, foot = np.array([0, 0, 0.4]), np.array([0.1, 0, 0.1])
    knee = joint(hip, foot, 0.2, (1, 0, 0))
    assert [math.dist(hip, knee), math.dist(knee, foot)] == pytest.approx([0.2, 0.2])
    assert knee[0] > 0.1


def test_a_climber_has_both_hands_on_the_rungs():
    for stance in MOTIONS[Pose.CLIMB](styles.BLADE):
        hands = [matrix[0, 3] for bone, matrix in bones(Build(), stance) if bone is Bone.HAND]
        assert hands == pytest.approx([RUNGS, RUNGS], abs=0.05)


@pytest.mark.parametrize("pose", [Pose.IDLE, Pose.WALK, Pose.ATTACK, Pose.CAST, Pose.HIT, Pose.CROUCH])
@pytest.mark.parametrize("facing", range(8))
def test_a_pavise_faces_the_way_its_bearer_does(pose, facing):
    look = LOOKS["squad_pavisier"]()
    style = look.style.presented(facing)
    for stance in MOTIONS[pose](style):
        frames = dict(bones(look.build, style.steadied(stance)))
        assert frames[Bone.OFF_HAND][:3, 0] / look.build.size == pytest.approx([1, 0, 0])
        assert frames[Bone.OFF_HAND][0, 3] > frames[Bone.CHEST][0, 3] + 0.1


@pytest.mark.parametrize("name", STYLES)
@pytest.mark.parametrize("facing", range(8))
def test_a_weapon_at_rest_never_points_at_the_camera(name, facing):
    held = dict(bones(Build(), STYLES[name].presented(facing).ready))[
        Bone.OFF_HAND if name == "BOW" else Bone.WEAPON
    ]
    bearing = math.atan2(held[1, 2], held[0, 2]) + math.radians(45 * facing - 45)
    assert abs(math.sin(bearing)) > 0.3
