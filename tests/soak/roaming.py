"""Puts a monkey in a real window, and steers it between the title and the rest of the game."""

import re
import weakref
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import pygame
import pytest

from game.battle.map_watcher import MapWatcher
from game.battle.scenario import Scenario
from game.text import tr
from game.tiled.read.loader import read_map
from game.tiled.write.writer import write_board
from game.ui.app.window import open_window
from game.ui.screens.skirmish import start_skirmish
from game.ui.screens.title import TitleScreen, first_screen
from tests.soak.monkey import SIZES, Monkey
from tests.soak.openings import OPENINGS, crawl_board

MENU_PATHS = (
    "Tutorial", "High Water", "Expedition", "Expedition > Hall of fame", "Campaigns", "Skirmish",
    "Saves and replays", "How to play", "Codex", "Settings", "Settings > Language", "Settings > Keys",
    "Settings > Gamepad buttons", "Skirmish > Place units", "Skirmish > Your squad",
)  # fmt: skip
WAYS_OUT = ("Title screen", "Leave for the title screen")
DEEPEST_SCREEN = 12
LONGEST_TURN_FRAMES = 2000


@contextmanager
def loose_monkey(home, seed, opening=first_screen):
    (home / "maps").mkdir(parents=True)
    write_board(crawl_board(), home / "maps" / "crawl.tmx")
    (home / "maps" / "torn.tmx").write_text("<map>", "utf-8")
    (home / "dropped").mkdir()
    window = open_window(SIZES[0])
    window.minimum_size = (1, 1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HIGHGROUND_HOME", str(home))
        try:
            with closing(Monkey(window, seed, home / "dropped", opening)) as monkey:
                # The seeds of rematches and skirmishes are as fixed as the monkey's own.
                patch.setattr("secrets.randbelow", monkey.rng.randrange)
                yield monkey
        finally:
            window.destroy()
            pygame.display.quit()


def menu_of(screen):
    """Return a menu's labels and its focus, and not the menu, which would keep the screen alive."""
    menu = getattr(screen, "menu", None) or getattr(screen, "_menu", None)
    return ([row.label for row in menu._rows], menu.focus) if menu else ([], 0)


def choose(monkey, labels):
    """Press one of some buttons by gamepad, and say whether any was there."""
    rows, focus = menu_of(monkey.app.screen)
    wanted = next((index for index, label in enumerate(rows) if label in map(tr, labels)), None)
    if wanted is None:
        return False
    for _ in range((wanted - focus) % len(rows)):
        monkey.tap_pad(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    monkey.tap_pad(pygame.CONTROLLER_BUTTON_A)
    monkey.frame()
    return True


def _reset_bindings(monkey):
    monkey.app.context.preferences.bindings.reset()
    monkey.app.context.preferences.buttons.reset()


def find_the_title(monkey):
    """Prove that nothing is stuck: the computer's turn ends, and a few presses lead to the title."""
    monkey.send(pygame.WINDOWFOCUSLOST)
    for attempt in range(2 * DEEPEST_SCREEN):
        _reset_bindings(monkey)
        for _ in range(LONGEST_TURN_FRAMES):
            monkey.frame(1.0)
            if monkey.seat is None or monkey.seat.commanding:
                break
            if monkey.seat.dialogue:
                monkey.tap_pad(pygame.CONTROLLER_BUTTON_A)
        else:
            raise AssertionError("the battle never came back to the player")
        monkey.frame(1.0)
        if isinstance(monkey.app.screen, TitleScreen):
            return
        if choose(monkey, WAYS_OUT):
            continue
        # The focus may be on a button that only leads back here, such as a result's "Watch the replay".
        if attempt >= DEEPEST_SCREEN and choose(monkey, menu_of(monkey.app.screen)[0][:1]):
            continue
        screen = weakref.ref(monkey.app.screen)
        # The first press may only cancel something within the screen.
        buttons = [pygame.CONTROLLER_BUTTON_START] if monkey.seat else [pygame.CONTROLLER_BUTTON_B] * 2
        for button in [*buttons, pygame.CONTROLLER_BUTTON_A]:
            if monkey.app.screen is screen():
                monkey.tap_pad(button)
                monkey.frame()
                # The press may have been taken as a new binding.
                _reset_bindings(monkey)
    raise AssertionError(f"stuck at {monkey.app.screen}")


def ways_in():
    return [*OPENINGS, *STARTS]


def visit(monkey, way_in, actions):
    find_the_title(monkey)
    if way_in in OPENINGS:
        monkey.drop_a_file(way_in)
    else:
        STARTS[way_in](monkey)
    monkey.frame()
    monkey.play(actions)


def _from_the_command_line(monkey, watched=False, hotseat=False):
    loaded = read_map(path := monkey.new_file("a small map"))
    scenario, watcher = Scenario(loaded.board, hotseat=hotseat), MapWatcher(path, loaded) if watched else None
    monkey.app.screen, monkey.app.canvas = start_skirmish(monkey.app.context, scenario, watcher), None


def _marching_on(monkey):
    # In the smallest windows, the button has no room for its words.
    monkey.window.size = (640, 360)
    monkey.drop_a_file("a short campaign")
    monkey.frame()
    monkey.frame()
    monkey.click(next(rect.center for rect, line in monkey.app.canvas.lines if line == tr("March on")))


def _by_menus(monkey, labels):
    for label in labels:
        assert choose(monkey, [label]), label


STARTS = {
    "play --reload": partial(_from_the_command_line, watched=True),
    "a campaign's next battle": _marching_on,
    "two players": partial(_from_the_command_line, hotseat=True),
    **{path: partial(_by_menus, labels=path.split(" > ")) for path in MENU_PATHS},
}


def megabytes(field="VmRSS"):
    """Return what Linux says that this process holds, or with VmHWM the most that it ever has."""
    return int(re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text("utf-8"))[1]) / 1024
