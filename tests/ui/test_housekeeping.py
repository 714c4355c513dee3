"""What the game has finished with does not pile up."""

import gc
import platform
import weakref

import pygame
import pytest

from game.battle.scenario import Scenario
from game.render.sheets import Sheets
from game.ui.app.app import App
from game.ui.app.housekeeping import Housekeeper
from game.ui.screen import Context
from game.ui.screens.skirmish import start_skirmish
from tests.sketch import sketch_board
from tests.soak.roaming import choose, loose_monkey, megabytes


def duel(context):
    return start_skirmish(context, Scenario(sketch_board("0A 0 0 0T"), seed=1))


@pytest.fixture
def no_chance_collection():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("way_out", ["Restart the battle", "Leave for the title screen"])
def test_a_battle_is_freed_as_soon_as_another_board_opens(home, no_chance_collection, way_out):
    with loose_monkey(home, 1, duel) as monkey:
        battle = weakref.ref(monkey.app.screen)
        # Some screens and their hosts refer to each other.
        battle().itself = battle()
        monkey.tap_pad(pygame.CONTROLLER_BUTTON_START)
        monkey.frame()
        assert choose(monkey, [way_out])
        assert battle() is None


def test_a_menu_over_a_battle_opens_without_a_collection(home, monkeypatch):
    with loose_monkey(home, 1, duel) as monkey:
        battle, collections = monkey.app.screen, []
        monkeypatch.setattr(gc, "collect", lambda: collections.append(monkey.app.screen))
        monkey.tap_pad(pygame.CONTROLLER_BUTTON_START)
        monkey.frame()
        assert monkey.app.screen is not battle
        assert not collections


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only this allocator can be asked")
def test_the_memory_of_freed_sprites_goes_back_to_the_system(monkeypatch):
    monkeypatch.setattr(gc, "set_threshold", lambda *_: None)
    sheets = Sheets()
    housekeeper = Housekeeper(sheets)
    # One in fifty stays, as parts do among a board's sprites, so the heap cannot simply shrink.
    kept = [pygame.Surface((128, 128), 0, 32) for _ in range(1600)][::50]
    before = megabytes()
    sheets.boards += 1
    housekeeper.between_screens()
    assert before - megabytes() > 80
    del kept


def test_no_panel_keeps_the_sprites_of_a_game_that_is_closed():
    app = App(Context((333, 187)), duel)
    app.draw(pygame.Surface((333, 187)))
    kept = [weakref.ref(each) for each in (app.screen._field._renderer, app.context.sheets)]
    del app
    gc.collect()
    assert [each() for each in kept] == [None, None]
