import pygame
import pytest

from game.input.buttons import PAD_COMMANDS
from game.input.devices import Devices
from game.input.gamepad import FULL_TILT
from game.input.intents import Nudge, Pan, Signal, Slot
from game.input.keys import COMMANDS

LEFT_X, LEFT_Y, RIGHT_X, RIGHT_Y, LT, RT = range(6)


def tilt(devices, axis, share, pad=0):
    value = round(share * FULL_TILT)
    devices.read(pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value))


def press(devices, button, pad=0):
    return devices.read(pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button))


def sent_in(devices, seconds):
    return [intent for _ in range(round(seconds * 100)) for intent in devices.update(0.01)]


def test_a_pad_sends_all_that_the_keys_do():
    # A stick pans, and fullscreen is in the settings.
    missing = {command.intent for command in COMMANDS.values()} - {
        each.intent for each in PAD_COMMANDS.values()
    }
    assert {intent for intent in missing if not isinstance(intent, Pan)} == {Signal.FULLSCREEN}


def test_a_trigger_changes_the_buttons_until_it_is_well_released():
    devices, meant = Devices(), []
    for axis, share in ((RT, 0.4), (RT, 0.6), (RT, 0.4), (LT, 1), (LT, 0), (RT, 0.2)):
        tilt(devices, axis, share)
        meant.append(press(devices, pygame.CONTROLLER_BUTTON_B))
    assert meant == [Signal.BACK, Slot(1), Slot(1), Signal.UNDO, Slot(1), Signal.BACK]


def test_drifting_sticks_do_nothing():
    devices = Devices()
    for axis in (LEFT_X, LEFT_Y, RIGHT_X, RIGHT_Y):
        tilt(devices, axis, 0.17)
    assert (sent_in(devices, 1), devices.panning, devices.on_gamepad) == ([], (0, 0), False)


def test_a_held_stick_steps_once_then_repeats_until_let_go():
    devices = Devices()
    tilt(devices, LEFT_Y, 1)
    assert sent_in(devices, 0.3) == [Nudge(0, 1)]
    assert sent_in(devices, 0.54) == [Nudge(0, 1)] * 5
    tilt(devices, LEFT_Y, 0)
    assert sent_in(devices, 1) == []


def test_the_d_pad_repeats_and_confirm_does_not():
    devices = Devices()
    press(devices, pygame.CONTROLLER_BUTTON_A)
    assert sent_in(devices, 1) == []
    assert press(devices, pygame.CONTROLLER_BUTTON_DPAD_UP) == Nudge(0, -1)
    assert sent_in(devices, 0.4) == [Nudge(0, -1)]
    devices.read(
        pygame.Event(pygame.CONTROLLERBUTTONUP, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_UP)
    )
    assert sent_in(devices, 1) == []


def test_the_right_stick_pans_as_far_as_it_leans():
    devices = Devices()
    tilt(devices, RIGHT_X, -0.625)
    assert devices.panning == pytest.approx((-0.5, 0), abs=0.001)


@pytest.mark.parametrize("loss", [pygame.CONTROLLERDEVICEREMOVED, pygame.WINDOWFOCUSLOST])
def test_losing_the_pad_releases_everything(loss):
    devices = Devices()
    press(devices, pygame.CONTROLLER_BUTTON_DPAD_UP)
    for axis in (LEFT_X, RIGHT_X, RT):
        tilt(devices, axis, 1)
    devices.read(pygame.Event(loss, instance_id=0))
    assert (sent_in(devices, 1), devices.panning) == ([], (0, 0))
    assert press(devices, pygame.CONTROLLER_BUTTON_A) is Signal.CONFIRM


def test_two_pads_hold_their_own_triggers():
    devices = Devices()
    tilt(devices, RT, 1, pad=1)
    assert [press(devices, pygame.CONTROLLER_BUTTON_A, pad) for pad in (0, 1)] == [Signal.CONFIRM, Slot(0)]


def test_names_follow_the_device_used_last():
    devices, names = Devices(), []
    button = pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=0)
    others = (
        pygame.Event(pygame.KEYDOWN, key=pygame.K_p),
        pygame.Event(pygame.MOUSEMOTION, pos=(1, 1)),
        pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0),
    )
    for other in others:
        for event in (button, other):
            devices.read(event)
            names.append(devices.name_of(Signal.UNDO))
    assert names == ["LT+B", "U"] * 3
