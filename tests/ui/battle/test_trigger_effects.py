"""What a trigger does, as it is seen in the window: tiles, units that leave, and a new objective."""

import pytest

from game.ui.battle.hud.objectives import flagged_tiles
from tests import scripted_maps as maps
from tests.tiled.sample_maps import objects
from tests.ui.dialogues import opened, trigger
from tests.ui.scenes import end_turn, log_of, unread

LANE = "0" * 24
CAST = maps.friend("Wren", 0, sight=12), maps.foe("Grub", 23, move=0, sight=1)


def fire(pilot):
    """Step onto the trigger, and return the stage of each frame until the next order."""
    pilot.app.screen.carry_out(
        next(each for each in pilot.orders.options if each.path and each.tile == (1, 0))
    )
    stages = []
    while not pilot.seat.commanding and len(stages) < 100:
        pilot.frame(0.1)
        stages.append((pilot.seat.playback.stage(), pilot.seat.camera_controller.camera))
    return stages


@pytest.mark.parametrize(("column", "seen"), [(12, True), (20, False)])
@pytest.mark.parametrize("change", ["show", "hide"])
def test_the_camera_goes_to_changing_tiles_only_if_they_are_seen(tmp_path, change, column, seen):
    wall = maps.tiles("." * column + "3" + "." * (23 - column), "wall")
    pilot = opened(
        tmp_path,
        wall,
        trigger("enter", at=(1, 0), **{change: "wall"}),
        ground=LANE,
        cast=CAST,
        size=(640, 360),
    )
    changing = [(stage.new_room, camera) for stage, camera in fire(pilot) if stage.new_room]
    assert len(changing) > 2
    room, camera = changing[-1]
    assert room.tiles == ({(column, 0)} if change == "show" else set())
    assert (
        pilot.surface.get_rect()
        .scale_by(0.6)
        .collidepoint(camera.to_screen(camera.focus._make((column, 0, 3))))
        == seen
    )
    assert log_of(pilot)[-1] == "The ground changes."


def test_units_that_leave_fade_together_and_the_unseen_go_unmentioned(tmp_path):
    leavers = maps.foe("Snag", 4), maps.foe("Mudge", 5), maps.foe("Pinch", 20)
    layer = maps.group("band", maps.objects(*leavers))
    pilot = opened(
        tmp_path, layer, trigger("enter", at=(1, 0), hide="band"), ground=LANE, cast=CAST, size=(640, 360)
    )
    fading = [{each.name for each in stage.figures if 0 < each.opacity < 1} for stage, _ in fire(pilot)]
    assert fading.count({"Snag", "Mudge"}) > 3
    assert log_of(pilot)[-2:] == ["Snag leaves the battle.", "Mudge leaves the battle."]


def test_a_new_objective_is_announced_and_the_header_and_the_marks_follow(tmp_path):
    change = trigger("enter", at=(1, 0), objective="escape")
    pilot = opened(tmp_path, maps.zone("exit", 6), change, ground=LANE, cast=CAST)
    assert not flagged_tiles(pilot.seat.view)
    fire(pilot)
    assert pilot.text.count("Get everyone to the exit: 0 of 1") >= 2
    assert unread(pilot, "New objective", "Defeat all") == ["Defeat all"]
    assert {(6, 0)} in [region.tiles for region in pilot.app.screen._board_view._marked[1].regions]


@pytest.mark.parametrize(
    ("change", "marked"),
    [({"hide": "orders"}, []), ({"next": "other.tmx"}, [20]), ({"name": "alarm"}, [20, 21])],
)
def test_the_marks_of_a_wave_follow_what_a_trigger_makes_of_it(tmp_path, change, marked):
    waves = [objects(maps.foe(f"Foe {x}", x, move=0, sight=1), name=f"wave {x}") for x in (20, 21)]
    pilot = opened(
        tmp_path,
        *waves,
        objects(maps.trigger("round", round=2, show="wave 20"), name="orders"),
        maps.trigger("round", round=2, show="wave 21", after="alarm"),
        maps.trigger("enter", at=(1, 0), **change),
        *([] if "name" in change else [maps.trigger("round", "alarm", round=9)]),
        ground=LANE,
        cast=CAST,
        size=(640, 360),
    )
    fire(pilot)
    assert [each.tile[0] for each in pilot.seat.view.arrivals] == marked
    assert "Reinforcements have arrived." not in log_of(pilot)
    end_turn(pilot)
    assert log_of(pilot).count("Reinforcements have arrived.") == bool(marked)
