"""The game as a guest: other keyboards, other displays, and the window's state."""

import subprocess

from tests.journeys.desktop import desktop
from tests.tools import require

# X11's numbers for the keys that are S and - on a US keyboard.
PLACE_OF_S, PLACE_OF_MINUS = 39, 20


def run(window, tool, *arguments):
    command = [require(tool), *arguments]
    return subprocess.run(command, env=window.environment, check=True, capture_output=True, text=True).stdout


def test_keys_keep_their_places_as_the_layout_changes(tmp_path):
    with desktop(tmp_path, "play", "ford") as window:
        window.press("Return")
        window.settle()
        for layout, turn_left in (("ru", "Й"), ("fr", "A")):
            run(window, "setxkbmap", layout)
            window.press(PLACE_OF_S)
            window.until(lambda label=turn_left: label in window.text.split(), "the new labels")
            window.settle()
            before = window.battle
            window.press(PLACE_OF_S, PLACE_OF_MINUS)
            window.settle()
            assert window.battle["cursor"] == [before["cursor"][0], before["cursor"][1] + 1]
            assert window.battle["camera"] != before["camera"]


def test_a_battle_on_a_16_bit_display(tmp_path):
    with desktop(tmp_path, "play", "ford", depth=16) as window:
        window.press("Return")
        window.settle()
        window.press("v", "e", "minus", "z")
        window.give(window.battle["advice"])
        assert window.quit() == (0, "")


def test_the_compositor_stays_on_and_a_maximised_window_comes_back_from_fullscreen(tmp_path):
    with desktop(tmp_path, managed=True) as window:
        assert "_NET_WM_BYPASS_COMPOSITOR(" not in run(window, "xprop", "-id", window.id)
        assert window.shown["screensaver"]
        small = window.shown["size"]
        run(window, "wmctrl", "-i", "-r", window.id, "-b", "add,maximized_vert,maximized_horz")
        window.until(lambda: window.shown["size"] != small, "the window to be maximised")
        window.next_frames()
        large = window.shown["size"]
        window.press("F11")
        window.until(lambda: window.shown["size"] == [1920, 1080], "fullscreen")
        window.press("F11")
        window.until(lambda: window.shown["size"] != [1920, 1080], "the window to come back")
        window.next_frames(20)
        assert window.shown["size"] == large
