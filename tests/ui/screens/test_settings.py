"""What each setting does, as a player meets it."""

from itertools import combinations

import pygame
import pytest

from game.input.buttons import make_of
from game.input.gamepad import FULL_TILT
from game.input.intents import Choose
from game.input.keys import Bindings
from game.ui.screens.dialog import Dialog
from game.ui.screens.saving import save_dialog
from game.ui.screens.settings import settings
from game.ui.toolkit.menu import Button, Menu
from tests.pilot import Pilot
from tests.screenshots import screens
from tests.sketch import sketch_board
from tests.ui.test_layout import MELEE, assert_legible

OPEN = "0 0 0 0 0T\n0 0 0 0 0\n0 0 0A 0 0\n0 0 0 0 0\n0 0 0 0 0"


def words(pilot):
    return [text for _, text in pilot.app.canvas.lines]


def in_settings(size=(1280, 720)):
    pilot = Pilot.in_battle(OPEN, size)
    battle = pilot.app.screen
    pilot.app.screen = settings(pilot.app.context, battle, lambda: battle)
    pilot.frame()
    return pilot


def in_keys():
    pilot = in_settings()
    pilot.click_on("Keys")
    return pilot, pilot.app.context.preferences.bindings


def pad(pilot, button):
    pilot.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
    pilot.send(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)
    pilot.frame()


def test_a_rebound_key_works_and_is_named_in_the_battle_and_the_help():
    pilot, _ = in_keys()
    pilot.click_on("T")
    pilot.press(pygame.K_F9, pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_t)
    assert "F9" in words(pilot)
    assert "can still act" not in pilot.text
    pilot.press(pygame.K_h)
    assert ("F9" in words(pilot), "T" in words(pilot)) == (True, False)
    pilot.press(pygame.K_h, pygame.K_F9)
    assert "can still act" in pilot.text


def test_the_key_that_opens_a_place_is_not_bound_by_being_held():
    pilot, bindings = in_keys()
    pilot.press(*[pygame.K_s] * 6)
    for _ in range(3):
        pilot.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    pilot.press(pygame.K_LSHIFT)
    assert "cannot be bound" in pilot.text
    pilot.press(pygame.K_F11)
    assert (bindings.keys["next"], bindings.keys["fullscreen"]) == (["F11"], ["Tab"])
    assert 'F11 was taken from "Fullscreen", which now has Tab.' in pilot.text
    assert not pilot.app.context.preferences.fullscreen


def test_a_place_can_be_left_alone_emptied_and_reset():
    pilot, bindings = in_keys()
    for leave in (lambda: pilot.press(pygame.K_ESCAPE), lambda: pad(pilot, pygame.CONTROLLER_BUTTON_B)):
        pilot.click_on("G")
        leave()
        assert "G" in words(pilot)
    for key in ("G", "Esc"):
        pilot.click_on(key)
        pilot.press(pygame.K_DELETE)
    assert (bindings.keys["waypoint"], bindings.keys["back"]) == ([], ["Esc"])
    assert "which the menus need" in pilot.text
    pilot.click_on("Reset all")
    pilot.click_on("Reset")
    assert bindings == Bindings()


def test_a_pad_rebinds_its_own_buttons():
    pilot = in_settings()
    pilot.click_on("Gamepad buttons")
    pilot.pad(*["↓"] * 12, "A", "LT+X")
    assert 'LT+X was taken from "Threat map", which now has Y.' in pilot.text
    pilot.pad("B", "B", "Y")
    assert ("LT+X" in words(pilot), "can still act" in pilot.text) == (True, False)
    pilot.pad("LT+X")
    assert "can still act" in pilot.text


@pytest.mark.parametrize(
    ("guid", "names"),
    [
        ("030000005e0400008e02000014010000", ("Y", "LT+RB", "Start")),
        ("030000004c050000e60c000011810000", ("△", "L2+R1", "Opt")),
        ("050000007e0500000920000001800000", ("Y", "ZL+R", "+")),
    ],
)
def test_buttons_carry_their_makers_names(guid, names):
    pilot = Pilot.in_battle(OPEN)
    pilot.app.context.devices.makes[0] = make_of(guid)
    pilot.pad("R3")
    assert names[-1] in words(pilot)
    pilot.pad("Back")
    assert set(names) <= set(words(pilot))


def test_a_save_can_be_named_when_letters_work_the_menus(tmp_path):
    pilot = Pilot.in_battle(OPEN, saves=tmp_path)
    pilot.app.context.preferences.bindings.keys |= {"confirm": ["P"], "back": ["O"]}
    pilot.app.screen = save_dialog(pilot.app.context, pilot.app.screen)
    pilot.press(pygame.K_p, pygame.K_o)
    pilot.send(pygame.TEXTINPUT, text="po")
    pilot.press(pygame.K_RETURN)
    assert "po is under" in pilot.text


@pytest.mark.parametrize("rotation", range(4))
def test_the_cursor_goes_the_way_that_the_stick_leans(rotation):
    pilot = Pilot.in_battle(OPEN, (320, 180))
    pilot.seat.camera_controller.rotate(rotation)
    for lean in [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]:
        pilot.orders.cursor = (2, 2)
        for x, y in (lean, (0, 0)):
            pilot.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=0, value=x * FULL_TILT)
            pilot.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=1, value=y * FULL_TILT)
            pilot.app.update(0)
        moved = pygame.Vector2(pilot.pixel_of(pilot.orders.cursor)) - pilot.pixel_of((2, 2))
        assert tuple((way > 1) - (way < -1) for way in moved) == lean


def test_a_long_menu_scrolls_with_the_focus_the_wheel_and_its_bar():
    pilot = Pilot.in_battle(OPEN)
    menu = Menu(pilot.app.context.sound, [Button(f"Row {n}", lambda: None) for n in range(40)])
    pilot.app.screen = Dialog("Long", [], menu, None)
    pilot.press(pygame.K_UP)
    assert words(pilot)[1:] == [f"Row {n}" for n in range(28, 40)]
    assert_legible(pilot)
    pilot.send(pygame.MOUSEWHEEL, y=1)
    pilot.frame()
    assert (words(pilot)[1], menu.focus) == ("Row 27", 38)
    bar = next(
        rect for rect, intent in pilot.app.canvas.hotspots if intent and not isinstance(intent, Choose)
    )
    pilot.click(bar.move(0, 5).midtop)
    pilot.click_on("Row 15")
    assert (words(pilot)[1], menu.focus) == ("Row 15", 15)


def test_the_scale_stops_at_what_fits_and_steps_down_from_there():
    pilot = in_settings()
    pilot.press(*[pygame.K_DOWN] * 5, *[pygame.K_RIGHT] * 4)
    assert (pilot.app.canvas.area.size, "125%, all that fits" in words(pilot)) == ((1024, 576), True)
    pilot.app.context.preferences.interface_scale = 150
    pilot.press(pygame.K_LEFT)
    assert pilot.app.canvas.scale == 1.1


def assert_panels_apart(pilot):
    panels = [rect for rect, _ in pilot.app.canvas.hotspots]
    assert all(map(pilot.surface.get_rect().contains, panels))
    crossing = [(a, b) for a, b in combinations(panels, 2) if min(a.clip(b).size) > 1]
    assert [
        (a, b) for a, b in crossing if not (a.inflate(2, 2).contains(b) or b.inflate(2, 2).contains(a))
    ] == []


@pytest.mark.parametrize("scale", [80, 150])
def test_the_menus_fit_at_any_scale(scale):
    pilot = Pilot()
    pilot.app.context.preferences.interface_scale = scale
    for way in (["How to play"], ["Skirmish"], ["Saves and replays"], ["Settings", "Keys"]):
        pilot.frame()
        for entry in way:
            assert_legible(pilot)
            pilot.click_on(entry)
        assert_legible(pilot)
        pilot.press(*[pygame.K_ESCAPE] * len(way))


@pytest.mark.parametrize("on_gamepad", [False, True])
@pytest.mark.parametrize("rules", ["squad", "dungeon"])
def test_a_battle_fits_at_the_largest_scale(rules, on_gamepad):
    units = {"A": {"role": "fighter", "rope": True}, "B": "caster", "C": "scout", "D": "lancer", "U": "brute"}
    pilot = Pilot.in_battle(sketch_board(MELEE, units, briefing="Hold the step. " * 12), rules=rules)
    pilot.app.context.preferences.interface_scale = 150
    looks = [pygame.K_f, pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_a]
    for key in [pygame.K_l, pygame.K_v, *looks * 4, pygame.K_ESCAPE]:
        pilot.send(pygame.KEYDOWN, key=key, mod=0)
        pilot.send(pygame.KEYUP, key=key, mod=0)
        pilot.app.context.devices.on_gamepad = on_gamepad
        # Long enough for the threat map to be worked out.
        pilot.wait(3)
        assert_legible(pilot)
        assert_panels_apart(pilot)


def test_the_tallest_forecast_fits_at_the_largest_scale():
    pilot = screens.ways_over_a_wall()
    pilot.app.context.preferences.interface_scale = 150
    pilot.press(pygame.K_RETURN)
    assert "Confirm" in words(pilot)
    assert_legible(pilot)
    assert_panels_apart(pilot)


def test_the_longest_key_names_keep_to_their_caps():
    pilot = screens.forecast()
    bindings = pilot.app.context.preferences.bindings
    for command, key in (
        ("back", "Backspace"),
        ("confirm", "NumEnter"),
        ("threat", "Insert"),
        ("cutaway", "PgDn"),
    ):
        bindings.bind(command, 0, key)
    for key in (pygame.K_p, pygame.K_h):
        pilot.press(key)
        assert_legible(pilot, whole=False)


def looks_still(pilot, seconds=0.3):
    before = pygame.image.tobytes(pilot.surface, "RGB")
    pilot.wait(seconds)
    return pygame.image.tobytes(pilot.surface, "RGB") == before


@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.parametrize("scene", [screens.title, screens.forecast])
def test_with_reduced_motion_nothing_moves_by_itself(scene, reduced):
    pilot = scene((640, 360))
    pilot.app.context.preferences.reduced_motion = reduced
    pilot.wait(2)
    assert looks_still(pilot) == reduced


@pytest.mark.parametrize("reduced", [False, True])
def test_with_reduced_motion_the_camera_cuts_and_dice_do_not_tumble(reduced):
    pilot = screens.in_the_hall((640, 360))
    pilot.app.context.preferences.reduced_motion = reduced
    pilot.press(pygame.K_RIGHT, pygame.K_PLUS)
    assert looks_still(pilot) == reduced
    for label in ("C", "Escape", "Confirm"):
        pilot.click_on(label)
    while "Escape: C needs" not in pilot.text:
        assert not pilot.seat.commanding
        pilot.frame()
    assert bool({"Success", "Failure"} & set(words(pilot))) == reduced


@pytest.mark.parametrize("stop", [pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST])
def test_an_edge_scrolls_while_the_pointer_is_there(stop):
    pilot = Pilot.in_battle(OPEN, (640, 360))

    def drift():
        before = pilot.pixel_of((2, 2))
        pilot.app.update(0.02)
        return tuple(pygame.Vector2(pilot.pixel_of((2, 2))) - before)

    pilot.point((639, 180))
    assert drift() == (0, 0)
    pilot.app.context.preferences.edge_scrolling = True
    assert drift() == pytest.approx((-8, 0), abs=1)
    pilot.point((320, 0))
    assert drift() == pytest.approx((0, 8), abs=1)
    pilot.send(stop)
    assert drift() == (0, 0)
