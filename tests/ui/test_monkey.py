"""A seeded monkey at the mouse and the keys. Nothing that it does may raise, or leave the game stuck."""

from random import Random

import pygame
import pytest
from hypothesis import Phase, given, settings

from game.input.key_names import key_named
from game.input.keys import COMMANDS
from game.level.terms import RulesName
from game.ui.hud.preview import preview_of
from game.ui.screens.battle import BattleScreen
from game.ui.screens.dialog import Dialog
from game.ui.screens.title import TitleScreen
from tests.pilot import Pilot
from tests.strategies import battlefields, seeds

SIZES = ((320, 180), (400, 300), (200, 360), (480, 120), (33, 17))
BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
KEYS = [key_named(name) for command in COMMANDS.values() for name in command.keys]
LEAVING = ("Quit", "Title screen", "Leave for the title screen")
DEEPEST_SCREEN = 4
HALL = """
    2B 2  2  2  0  0  3U 3
    2  2- 2  1= 0  0# 3  3
    0# 0  1^ 0  0+ 0  .  2/
    0A 0C 0D 0  0  0T 0V 1/
"""
PARTY = {"A": "fighter", "C": "caster", "D": "scout", "T": "fighter", "V": "crawler"}


class Monkey:
    def __init__(self, pilot, seed):
        self.pilot, self.app, self.rng = pilot, pilot.app, Random(seed)
        self.habits = {
            self.press_any_key: 6,
            self.give_an_order: 4,
            self.click_a_control: 4,
            self.click_a_tile: 5,
            self.click_anywhere: 1,
            self.rest_on_a_tile: 2,
            self.end_the_turn: 1,
            self.drag: 1,
            self.scroll: 1,
            self.resize: 0.3,
            self.lose_focus: 0.5,
        }

    def play(self, deeds):
        for habit in self.rng.choices(list(self.habits), list(self.habits.values()), k=deeds):
            habit()
            # Some deeds share a frame, and many land in the middle of an animation.
            for seconds in self.rng.choice(((), (0.02,), (0.1,), (0.1,) * 8)):
                self.app.update(seconds)
            if self.rng.random() < 0.8:
                self.app.draw(self.pilot.surface)
            self.check_nothing_is_stale()

    @property
    def seat(self):
        return self.app.screen.seat if isinstance(self.app.screen, BattleScreen) else None

    def check_nothing_is_stale(self):
        if (seat := self.seat) and seat.commanding:
            assert seat.orders.view.units == seat.view.units
            shown = seat.preview
            assert shown == preview_of(seat.orders, far_ways=bool(shown.journeys))

    def find_the_way_back(self):
        """Prove that a few keys lead to the title, a result, or a battle that takes orders."""
        self.lose_focus()
        for _ in range(DEEPEST_SCREEN):
            self.pilot.settle()
            screen = self.app.screen
            if self.seat and self.seat.commanding:
                return
            if isinstance(screen, TitleScreen) or "Rematch" in self.pilot.text:
                return
            handing_over = isinstance(screen, Dialog) and screen.under is None
            self.tap(pygame.K_RETURN if handing_over else pygame.K_ESCAPE)
        raise AssertionError(f"stuck at: {self.pilot.text}")

    def tap(self, *keys):
        for key in keys:
            self.pilot.send(pygame.KEYDOWN, key=key, mod=0)
            self.pilot.send(pygame.KEYUP, key=key, mod=0)

    def click(self, pixel, button=pygame.BUTTON_LEFT):
        self.pilot.send(pygame.MOUSEMOTION, pos=pixel)
        self.app.update(0.02)
        self.pilot.send(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.pilot.send(pygame.MOUSEBUTTONUP, pos=pixel, button=button)

    def any_pixel(self):
        return tuple(self.rng.randrange(-5, side + 5) for side in self.pilot.surface.size)

    def any_tile(self):
        if self.seat is None:
            return self.any_pixel()
        view = self.seat.view
        offered = [option.tile for option in self.seat.orders.options]
        occupied = [unit.tile for unit in view.units.values()]
        tiles = self.rng.choice((offered, occupied, [])) or list(view.board.standable_tiles())
        return self.pilot.pixel_of(self.rng.choice(tiles))

    def press_any_key(self):
        key = self.rng.choice([*KEYS, pygame.K_LSHIFT])
        mod = self.rng.choice((0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LALT))
        self.pilot.send(pygame.KEYDOWN, key=key, mod=mod)
        if self.rng.random() < 0.95:
            self.pilot.send(pygame.KEYUP, key=key, mod=mod)

    def give_an_order(self):
        aim = self.rng.choice((pygame.K_f, pygame.K_1 + self.rng.randrange(6)))
        self.tap(aim, *self.rng.choices((pygame.K_RETURN, pygame.K_TAB), (3, 1), k=self.rng.randrange(3)))

    def end_the_turn(self):
        self.tap(pygame.K_t, pygame.K_t)

    def click_a_control(self):
        canvas = self.app.canvas
        if canvas is None:
            return
        # The title is slow to load, and has a test of its own.
        exits = [rect for rect, line in canvas.lines if line in LEAVING]
        controls = [rect for rect, intent in canvas.hotspots if intent and rect.collidelist(exits) < 0]
        if controls:
            self.click(self.rng.choice(controls).center)

    def click_a_tile(self):
        self.click(self.any_tile(), *self.rng.choices(BUTTONS, (8, 2, 1)))

    def click_anywhere(self):
        self.click(self.any_pixel(), self.rng.choice(BUTTONS))

    def rest_on_a_tile(self):
        self.pilot.send(pygame.MOUSEMOTION, pos=self.any_tile())
        for _ in range(6):
            self.app.update(0.1)

    def drag(self):
        start, button = self.any_pixel(), self.rng.choice(BUTTONS)
        end = tuple(along + self.rng.randint(-30, 30) for along in start)
        self.pilot.send(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        self.pilot.send(pygame.MOUSEMOTION, pos=end)
        if self.rng.random() < 0.9:
            self.pilot.send(pygame.MOUSEBUTTONUP, pos=end, button=button)

    def scroll(self):
        self.pilot.send(pygame.MOUSEWHEEL, y=self.rng.choice((-2, -1, -1, 0, 1)))

    def resize(self):
        self.pilot.surface = pygame.Surface(self.rng.choice(SIZES))

    def lose_focus(self):
        self.pilot.send(pygame.WINDOWFOCUSLOST)


def romp(pilot, seed, deeds):
    """Let a monkey loose, with the seeds of rematches and skirmishes as fixed as its own."""
    monkey = Monkey(pilot, seed)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("secrets.randbelow", monkey.rng.randrange)
        monkey.play(deeds)
        monkey.find_the_way_back()


@pytest.mark.parametrize("hotseat", [False, True])
@pytest.mark.parametrize("rules", RulesName)
def test_a_battle_with_every_way_survives_a_monkey(rules, hotseat):
    romp(Pilot.in_battle(HALL, SIZES[0], PARTY, rules=rules, hotseat=hotseat), seed=1, deeds=80)


@pytest.mark.parametrize("rules", RulesName)
@settings(max_examples=3, phases=[Phase.generate])
@given(board=battlefields(max_side=6), seed=seeds)
def test_a_battle_on_any_board_survives_a_monkey(rules, board, seed):
    romp(Pilot.in_battle(board, SIZES[0], seed=seed, rules=rules, hotseat=seed % 3 == 1), seed, deeds=30)


@pytest.mark.parametrize("way_in", ["Saves and replays", "Skirmish", "How to play", "Settings"])
def test_the_menus_survive_a_monkey(way_in):
    pilot = Pilot(size=SIZES[0])
    pilot.click_on(way_in)
    romp(pilot, seed=2, deeds=8)
