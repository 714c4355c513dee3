import pygame
import pytest

from game.battle.session import Session
from game.rules.vision import side_sight
from game.terms import Side
from game.ui.screen import Go
from game.ui.screens.replay import ReplayScreen
from tests.pilot import Pilot
from tests.sketch import sketch_board

SIZE = (1280, 720)
YARD = "1S 1/ 0 0 0 0 0 0 0 0T\n0A 0 0 0- 0 0 0 0 0 0U"
UNITS = {name: {"sight": 4, "health": 12} for name in "SATU"}


def played(rounds=99):
    session = Session(sketch_board(YARD, UNITS), seed=4)
    while (view := session.view(Side.PLAYER)).winner is None and view.round <= rounds:
        order = session.advice()
        session.do(order) if order else session.end_turn()
    return session


def watching(session):
    pilot = Pilot(lambda context: ReplayScreen(context, session.record(), Go.QUIT), SIZE)
    pilot.press(pygame.K_SPACE)
    return pilot, pilot.app.screen


@pytest.fixture(scope="module")
def finished():
    return played()


def test_it_plays_to_the_saved_end_and_stops(finished):
    pilot, screen = watching(finished)
    pilot.wait(5)
    assert screen.position == 0
    pilot.press(pygame.K_SPACE)
    pilot.wait(200)
    assert (screen.spectator.view.units, screen.playing) == (finished.view(Side.PLAYER).units, False)
    assert " win" in pilot.text


def test_a_step_back_shows_what_the_step_forward_did(finished):
    pilot, screen = watching(finished)
    forward = []
    for _ in range(10):
        forward.append((screen.spectator.view.units, list(screen.spectator.log.lines)))
        pilot.press(pygame.K_d)
        pilot.wait(6)
    assert forward[0] != forward[-1]
    for shown in reversed(forward):
        pilot.press(pygame.K_a)
        assert (screen.spectator.view.units, list(screen.spectator.log.lines)) == shown


def test_rounds_are_reached_by_keys_clicks_and_dragging(finished):
    pilot, screen = watching(finished)
    pilot.press(pygame.K_s, pygame.K_s, pygame.K_s, pygame.K_w)
    assert screen.spectator.view.round == 3
    first, second = (
        next(rect for rect, line in reversed(pilot.app.canvas.lines) if line == n and rect.top > 500)
        for n in "12"
    )
    pilot.click(first.center)
    assert screen.spectator.view.round == 1
    pilot.send(pygame.MOUSEBUTTONDOWN, pos=first.center, button=pygame.BUTTON_LEFT)
    pilot.point(second.center)
    assert screen.spectator.view.round == 2


def test_the_other_sides_view_opens_at_the_same_moment_once_it_is_over(finished):
    pilot, screen = watching(finished)
    assert set(screen.spectator.view.units) == {"S", "A"}
    pilot.press(pygame.K_TAB)
    assert set(screen.spectator.view.units) == {"T", "U"}
    pilot.press(pygame.K_s, pygame.K_s, pygame.K_TAB)
    assert (screen.spectator.side, screen.spectator.view.round) == (Side.PLAYER, 3)


def test_an_unfinished_battle_keeps_its_secrets():
    pilot, screen = watching(played(rounds=1))
    pilot.press(pygame.K_TAB)
    assert screen.spectator.side is Side.PLAYER
    assert "hidden until the battle is over" in pilot.text


def test_the_pause_menu_leads_to_the_replay_and_back():
    pilot = Pilot.in_battle(YARD, units=UNITS)
    pilot.press(pygame.K_ESCAPE)
    menu = pilot.app.screen
    pilot.click_on("Watch the replay")
    pilot.click_on("Leave")
    assert pilot.app.screen is menu


def test_the_fog_follows_the_units(finished):
    pilot, screen = watching(finished)
    playback = screen.spectator.playback
    opening = playback.stage().fog.lit
    pilot.press(pygame.K_s)
    assert playback.stage().fog.lit == side_sight(finished.rules, playback.view) != opening
