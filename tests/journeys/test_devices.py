"""Whole battles by the keyboard alone and by a gamepad alone, and settings that outlast the window."""

import json

import pygame

from game.input.gamepad import BUTTONS, FULL_TILT, TRIGGERS
from game.tiled.write.writer import write_board
from tests.journeys.desktop import desktop
from tests.packs import write_pack
from tests.sketch import sketch_board

# The enemies start behind a ridge, so the battle needs moves, attacks and more than one turn.
RIDGE = """
    0A 0  0  0  2  0  0  0T
    0  0  0  0  2  0  0  0
    0B 0  0  0  0  0  0  0
    0  0  0  0  2  0  0  0
    0  0  0  0  2  0  0  0U
"""
HERO = {"role": "shooter", "aim": 100, "health": 40}
WEAKLING = {"role": "fighter", "health": 1, "move": 2}
# It can only shoot, so the advice that the journeys follow does not change with the built-in abilities.
SENTRY = """
[squad.units.sentry]
role = "shooter"
title = "Sentry"
figure = "squad_player_shooter"
health = 7
move = 6
sight = 10
aim = 65
ranged = { title = "Rifle", kind = "gun", damage = "1d3+2" }
abilities = ["shoot"]
downs = true
"""
MOST_ORDERS = 60
# Frames are what a journey waits on, and small ones come quickly.
SMALL = [640, 360]


def prepare(folder):
    write_pack(folder / "maps", SENTRY)
    units = {"A": HERO, "B": HERO, "T": WEAKLING, "U": WEAKLING}
    write_board(sketch_board(RIDGE, units), folder / "maps" / "ridge.tmx")
    (folder / "settings.json").write_text(json.dumps({"tutorial_offered": True}))


class Hands:
    """Plays through one device. A subclass gives its names for things, and `press`."""

    def __init__(self, window):
        self.window = window

    def choose(self, label):
        while (menu := self.window.shown["menu"])["labels"][menu["focus"]] != label:
            self.press(self.DOWN if menu["labels"].index(label) > menu["focus"] else self.UP)
        self.press(self.CONFIRM)

    def open_the_ridge(self):
        self.window.xdotool("windowsize", self.window.id, *SMALL)
        self.window.until(lambda: self.window.shown["size"] == SMALL, "the smaller window")
        self.choose("Skirmish")
        self.press(self.LEFT)
        assert "Ridge" in self.window.text
        self.choose("Your squad")
        # A pack's type is the last of all. It goes in both slots.
        self.press(
            self.RIGHT, *[self.DOWN] * 5, self.RIGHT, self.RIGHT, self.CONFIRM, self.CONFIRM, self.BACK
        )
        self.choose("Place units")
        self.press(self.CONFIRM, self.DOWN, self.CONFIRM, self.END_TURN)
        self.window.settle()
        assert (self.window.battle["units"]["A"]["tile"], self.window.battle["abilities"]) == (
            [0, 1],
            ["shoot"],
        )

    def cycle_until(self, found):
        for _ in range(MOST_ORDERS):
            if found(self.window.battle):
                return
            self.press(self.NEXT)
        raise AssertionError("cycling never came to what was wanted")

    def give(self, order):
        self.cycle_until(lambda battle: battle["selected"] == order["unit"])
        battle = self.window.battle
        if order["action"] == "move":
            x, y = battle["cursor"] or battle["units"][order["unit"]]["tile"]
            right, down = order["tile"][0] - x, order["tile"][1] - y
            self.press(*[self.RIGHT] * right, *[self.LEFT] * -right, *[self.DOWN] * down, *[self.UP] * -down)
            self.press(self.CONFIRM)
        else:
            self.press(self.ABILITIES[battle["abilities"].index(order["action"])])
            self.cycle_until(lambda battle: battle["pending"] == order)
        if self.window.battle and self.window.battle["pending"]:
            self.press(self.CONFIRM)

    def fight_to_the_end(self):
        window, given = self.window, []
        self.press(self.SPEED, self.SPEED)
        while battle := window.battle:
            assert len(given) < MOST_ORDERS, f"the battle goes nowhere: {given}"
            given.append(battle["advice"]["action"] if battle["advice"] else "end")
            if battle["advice"]:
                self.give(battle["advice"])
            else:
                self.press(self.END_TURN)
                if "can still act" in window.text:
                    self.choose("End the turn")
            window.settle()
        assert "Victory" in window.text
        assert {"move", "shoot"} <= set(given)

    def leave_the_result(self):
        # The result is deaf for a moment, so that a press meant for the battle does not dismiss it.
        def heard():
            self.press(self.DOWN)
            return self.window.shown["menu"]["focus"] > 0

        self.window.until(heard, "the result to listen")
        self.choose("Title screen")
        self.quit()

    def quit(self):
        self.choose("Quit")
        assert (self.window.game.wait(30), self.window.game.stderr.read()) == (0, "")


class Keyboard(Hands):
    UP, LEFT, DOWN, RIGHT, BACK = *"wasd", "Escape"
    CONFIRM, NEXT, END_TURN, SPEED, ABILITIES = "Return", "Tab", "t", "x", "123456789"

    def press(self, *keys):
        self.window.press(*keys)


class Pad(Hands):
    UP, LEFT, DOWN, RIGHT, BACK = "↑←↓→B"
    CONFIRM, NEXT, END_TURN, SPEED = "A", "RB", "Y", "LT+RB"
    ABILITIES = tuple(f"RT+{name}" for name in "ABXY↑→↓←")

    def __init__(self, window, folder):
        super().__init__(window)
        self._folder, self._actions = folder, 0

    def do(self, *actions):
        with (self._folder / "pad.txt").open("a", encoding="utf-8") as file:
            file.write("".join(f"{option}\n" for option in actions))
        self._actions += len(actions)
        tally, game = self._folder / "pad.done", self.window.game
        self.window.until(
            lambda: game.poll() == 0 or (tally.exists() and tally.read_text("utf-8") == str(self._actions)),
            "the gamepad",
        )
        self.window.next_frames()

    def press(self, *chords):
        for chord in chords:
            held, _, name = chord.rpartition("+")
            axes = [axis for axis, trigger in TRIGGERS.items() if trigger == held]
            button = next(number for number, each in BUTTONS.items() if each == name)
            self.do(
                *(f"axis {axis} {FULL_TILT}" for axis in axes),
                f"button {button} 1",
                f"button {button} 0",
                *(f"axis {axis} {-FULL_TILT}" for axis in axes),
            )


def test_a_battle_by_the_keyboard_alone(tmp_path):
    prepare(tmp_path)
    with desktop(tmp_path) as window:
        keyboard = Keyboard(window)
        keyboard.open_the_ridge()
        keyboard.fight_to_the_end()
        keyboard.leave_the_result()


def test_a_battle_by_a_gamepad_alone_that_is_pulled_out_and_put_back(tmp_path):
    prepare(tmp_path)
    with desktop(tmp_path, script="virtual_pad.py") as window:
        pad = Pad(window, tmp_path)
        pad.do("plug")
        pad.open_the_ridge()
        assert "LT+" in window.text

        pad.do(
            f"axis {pygame.CONTROLLER_AXIS_LEFTX} {FULL_TILT}",
            f"axis {pygame.CONTROLLER_AXIS_LEFTY} {FULL_TILT}",
        )
        window.until(lambda: (window.battle["cursor"] or [0])[0] == 7, "the stick to carry the cursor across")
        pad.do("unplug")
        assert "LT+" not in window.text
        pad.do("plug")
        pad.press(pad.LEFT)
        window.next_frames(30)
        assert window.battle["cursor"][0] == 6

        pad.fight_to_the_end()
        pad.leave_the_result()


def test_fullscreen_and_a_rebound_key_outlast_the_window(tmp_path):
    prepare(tmp_path)
    with desktop(tmp_path, managed=True) as window:
        keyboard = Keyboard(window)
        keyboard.choose("Settings")
        keyboard.choose("Keys")
        window.press("Up", "Up", "Return", "F5", "Escape")
        keyboard.choose("Fullscreen")
        window.until(lambda: window.shown["size"] == [1920, 1080], "fullscreen")
        window.press("Escape")
        keyboard.quit()
    with desktop(tmp_path, managed=True) as window:
        window.until(lambda: window.shown["size"] == [1920, 1080], "fullscreen to be remembered")
        window.press("F5")
        window.until(lambda: window.shown["size"] == [1600, 900], "the window to come back")
        Keyboard(window).quit()
    assert json.loads((tmp_path / "settings.json").read_text("utf-8"))["fullscreen"] is False
