"""A seeded monkey at the mouse, the keys and a gamepad. The real window loop reads its events."""

from collections import Counter
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from types import SimpleNamespace

import pygame

from game.input.gamepad import BUTTONS as PAD_BUTTONS
from game.input.key_names import key_named
from game.input.keys import COMMANDS
from game.render.ground import standing_spot
from game.text import tr
from game.ui.app.app import App
from game.ui.app.loop import Loop
from game.ui.app.window import real_context
from game.ui.battle.ai_worker import AiWorker
from game.ui.battle.hud.preview import preview_of
from game.ui.battle.screen import BattleScreen
from game.ui.screens.dialog import Dialog
from game.ui.screens.title import first_screen
from game.ui.screens.tutorial.tutor import Tutor
from tests.soak.openings import OPENINGS
from tests.soak.places import places_of

SIZES = ((320, 180), (400, 300), (200, 360), (480, 120), (640, 360), (33, 17))
BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
KEYS = [key_named(name) for command in COMMANDS.values() for name in command.keys]
WINDOW_EVENTS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.WINDOWMINIMIZED)
LEAVING = ("Quit", "Title screen", "Leave for the title screen")


class Monkey:
    def __init__(self, window, seed, folder, opening=first_screen):
        self.window, self.rng, self._folder = window, Random(seed), folder
        self.events = 0
        self.screens = Counter()
        """How many frames each kind of screen has had."""
        self.places = Counter()
        self._launch(opening)
        self.habits = {
            self.press_any_key: 6,
            self.give_an_order: 4,
            self.click_a_control: 5,
            self.click_a_tile: 5,
            self.click_anywhere: 1,
            self.rest_on_a_tile: 0.5,
            self.end_the_turn: 1,
            self.take_advice: 1,
            self.drag: 1,
            self.scroll: 1,
            self.type_something: 0.3,
            self.press_a_pad_button: 3,
            self.push_a_stick: 1,
            self.unplug_the_pad: 0.1,
            self.resize: 0.1,
            self.disturb_the_window: 0.5,
            self.drop_a_file: 0.02,
        }

    def _launch(self, opening):
        context, settings = real_context(self.window)
        # Waiting for every thought keeps a run the same on a slow machine.
        context.ai_worker = AiWorker()
        self.app = App(context, opening, settings)
        self._loop = Loop(self.window, self.app)
        # The monkey's time passes without sleeping.
        self._loop._clock = SimpleNamespace(tick=lambda rate: 0)
        self.frame()

    def relaunch(self):
        self.close()
        pygame.event.clear()
        self._launch(first_screen)

    def close(self):
        self.app.context.save_writer.flush()
        self.app.context.sound.close()

    def frame(self, seconds=0.02):
        self._loop.rest()
        self._loop._seconds = seconds
        self._loop.step()
        screen = self.app.screen
        self.screens[screen.title if isinstance(screen, Dialog) else type(screen).__name__] += 1
        self.places.update(places_of(self.app))
        if not self.app.running:
            self.relaunch()

    def play(self, actions):
        for habit in self.rng.choices(list(self.habits), list(self.habits.values()), k=actions):
            habit()
            # Some deeds share a frame, and many land in the middle of an animation.
            for seconds in self.rng.choice(((), (), (0.02,), (0.1,), (0.6,))):
                self.frame(seconds)
            self._check_nothing_is_stale()

    @property
    def seat(self):
        return self.app.screen.seat if isinstance(self.app.screen, BattleScreen) else None

    def _check_nothing_is_stale(self):
        assert self.app.context.save_writer.trouble is None
        if (seat := self.seat) and seat.commanding:
            assert seat.orders.view.units == seat.view.units
            shown = seat.preview
            assert shown == preview_of(seat.orders, far_ways=bool(shown.journeys or shown.marches))

    def send(self, kind, **details):
        self.events += 1
        pygame.event.post(pygame.Event(kind, details))

    def tap(self, *keys):
        for key in keys:
            self.send(pygame.KEYDOWN, key=key, mod=0)
            self.send(pygame.KEYUP, key=key, mod=0)

    def tap_pad(self, button):
        self.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
        self.send(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)

    def click(self, pixel, button=pygame.BUTTON_LEFT):
        self.send(pygame.MOUSEMOTION, pos=pixel)
        self.send(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.send(pygame.MOUSEBUTTONUP, pos=pixel, button=button)

    def any_pixel(self):
        return tuple(self.rng.randrange(-5, side + 5) for side in self.window.size)

    def any_tile(self):
        if (seat := self.seat) is None:
            return self.any_pixel()
        offered = [option.tile for option in seat.orders.options]
        occupied = [unit.tile for unit in seat.view.units.values()]
        occupied += [prop.tile for prop in seat.view.props.values() if prop.shut]
        tiles = self.rng.choice((offered, occupied, [])) or list(seat.view.board.standable_tiles())
        return seat.camera_controller.camera.to_screen(standing_spot(seat.view.board, self.rng.choice(tiles)))

    def press_any_key(self):
        key = self.rng.choice([*KEYS, pygame.K_LSHIFT, pygame.K_UNKNOWN, pygame.K_DELETE])
        mod = self.rng.choice((0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LALT))
        self.send(pygame.KEYDOWN, key=key, mod=mod)
        if self.rng.random() < 0.95:
            self.send(pygame.KEYUP, key=key, mod=mod)

    def give_an_order(self):
        aim = self.rng.choice((pygame.K_f, pygame.K_1 + self.rng.randrange(9)))
        self.tap(aim, *self.rng.choices((pygame.K_RETURN, pygame.K_TAB), (3, 1), k=self.rng.randrange(3)))

    def end_the_turn(self):
        self.tap(pygame.K_t, pygame.K_t)

    def take_advice(self):
        """Or it would seldom win a battle, and see what follows. A lesson allows only its own orders."""
        screen = self.app.screen
        if self.seat and self.seat.commanding and not isinstance(screen._mode, Tutor):
            screen.carry_out(screen.session.advice())

    def click_a_control(self):
        if (canvas := self.app.canvas) is None:
            return
        # Other habits leave often enough, and the monkey has to stay somewhere to get deep into it.
        exits = [rect for rect, line in canvas.lines if line in map(tr, LEAVING)]
        controls = [rect for rect, intent in canvas.hotspots if intent and rect.collidelist(exits) < 0]
        if controls:
            self.click(self.rng.choice(controls).center)

    def click_a_tile(self):
        self.click(self.any_tile(), *self.rng.choices(BUTTONS, (8, 2, 1)))

    def click_anywhere(self):
        self.click(self.any_pixel(), self.rng.choice(BUTTONS))

    def rest_on_a_tile(self):
        self.send(pygame.MOUSEMOTION, pos=self.any_tile())
        for _ in range(4):
            self.frame(0.2)

    def drag(self):
        start, button = self.any_pixel(), self.rng.choice(BUTTONS)
        end = tuple(along + self.rng.randint(-30, 30) for along in start)
        self.send(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        self.send(pygame.MOUSEMOTION, pos=end)
        if self.rng.random() < 0.9:
            self.send(pygame.MOUSEBUTTONUP, pos=end, button=button)

    def scroll(self):
        self.send(pygame.MOUSEWHEEL, y=self.rng.choice((-2, -1, -1, 0, 1)))

    def type_something(self):
        self.send(
            pygame.TEXTINPUT,
            text=self.rng.choice(("a", " ", "高地", "../", "\u0301", "\U0001f3f0", "x" * 30)),
        )

    def press_a_pad_button(self):
        pad, button = self.rng.choice((0, 0, 1)), self.rng.choice([*PAD_BUTTONS, 20])
        self.send(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button)
        if self.rng.random() < 0.95:
            self.send(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=button)

    def push_a_stick(self):
        axis, value = self.rng.randrange(6), self.rng.choice((-32768, 32767, self.rng.randint(-32768, 32767)))
        self.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)
        self.press_a_pad_button()
        self.frame()
        if self.rng.random() < 0.9:
            self.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=0)

    def unplug_the_pad(self):
        self.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
        self.send(pygame.CONTROLLERDEVICEADDED, device_index=9)

    def resize(self):
        self.events += 1
        self.window.size = self.rng.choice(SIZES)

    def disturb_the_window(self):
        self.send(self.rng.choice(WINDOW_EVENTS))
        self.frame()
        self.send(pygame.WINDOWRESTORED)

    def new_file(self, opening):
        return OPENINGS[opening](Path(mkdtemp(dir=self._folder)), self.rng)

    def drop_a_file(self, opening=None):
        self.send(pygame.DROPFILE, file=str(self.new_file(opening or self.rng.choice(list(OPENINGS)))))
