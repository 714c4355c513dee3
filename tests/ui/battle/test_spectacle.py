"""Debris, damage numbers and the enemy's turn, in the window."""

from dataclasses import replace

import pygame
import pytest

from game.battle.session import Session
from game.input.intents import Nudge
from game.render.playback.effects import Number
from game.terms import Side
from game.ui.battle.floating_text import place_of
from game.ui.battle.player_seat import Seat
from game.ui.screens.replay import ReplayScreen
from tests.forcing import option_for
from tests.pilot import Pilot
from tests.render.drawing import camera_on, changed, draw

KEG = "1S 1k 0 0- 0 0 0T"


def give(pilot, *order):
    screen = pilot.app.screen
    screen.carry_out(option_for(screen.session._referee, *order))


def debris(spectator):
    return {each.tile: each.look for each in spectator.playback.stage().debris}


def test_debris_stays_through_a_load_a_seek_and_a_turn_of_the_camera():
    pilot, left = Pilot.in_battle(KEG, (640, 360)), {(2, 0): "prop_keg", (3, 0): "prop_boulder"}
    give(pilot, "S", "heave", (1, 0))
    pilot.wait(0.5)
    assert debris(pilot.seat) == {}
    pilot.settle()
    assert debris(pilot.seat) == left

    context, record = pilot.app.context, pilot.app.screen.session.record()
    assert debris(Seat(context, Session.resume(record), Side.PLAYER)) == left
    replay = ReplayScreen(context, record, pilot.app.screen)
    for nudge, shown in ((Nudge(0, 1), left), (Nudge(-1, 0), {})):
        replay.handle(nudge)
        assert debris(replay.spectator) == shown

    board, stage = pilot.seat.view.board, pilot.seat.playback.stage()
    for rotation in (0, 1):
        camera = camera_on(board, 0.5, rotation)
        pictures = (draw(board, camera, each)[0] for each in (stage, replace(stage, debris=())))
        x, y = camera.to_screen(stage.debris[-1].at)
        assert changed(*pictures)[x - 12 : x + 12, y - 6 : y + 6].mean() > 0.5


def test_an_undo_takes_its_debris_back():
    pilot = Pilot.in_battle("0S 0o 0 0 0T", (640, 360), {"T": {"health": 30}})
    give(pilot, "S", "heave", (1, 0))
    pilot.settle()
    assert debris(pilot.seat)
    pilot.seat.undo()
    assert not debris(pilot.seat)


@pytest.mark.parametrize("size", [(1280, 720), (2560, 1440)])
def test_in_a_crowd_a_number_is_on_its_own_unit(size):
    crowd = "0 0 0 0U 0V\n0S 0 0 0W 0X\n0 0 0 0T 0Y"
    pilot = Pilot.in_battle(crowd, size, {"S": {"role": "shooter", "aim": 100}, "W": {"health": 30}})
    give(pilot, "S", "shoot", None, "W")
    pilot.wait(1.2)
    [number] = [each for each, _ in pilot.seat.playback.effects() if isinstance(each, Number)]
    field, canvas = pilot.app.screen._board_view, pilot.app.canvas
    pixel = tuple(round(each * canvas.scale) for each in place_of(canvas, field.camera, number))
    assert field.pick(pixel, frozenset()) == pilot.seat.view.units["W"].tile


def test_the_enemies_walk_together_and_a_stray_key_does_not_skip_them():
    field = "0S 0 0 0 0 0 0 0 0T\n0 0 0 0 0 0 0 0 0U"
    pilot = Pilot.in_battle(field, (640, 360), {"S": {"health": 99}, "T": "fighter", "U": "fighter"})
    pilot.app.screen.carry_out(None)
    for _ in range(100):
        pilot.app.update(1 / 30)
        if sum(bool(each.step) for each in pilot.seat.playback.stage().figures) == 2:
            break
    else:
        pytest.fail("they never walked together")
    pilot.press(pygame.K_TAB)
    assert pilot.seat.view.acting is Side.ENEMY
