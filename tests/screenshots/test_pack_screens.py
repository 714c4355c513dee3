"""The Campaigns screen."""

import pygame
import pytest

from game.packs.installed import packs_folder
from game.tiled.write.project import TEMPLATES
from tests.sharing.small_packs import manifest, pack_files, write_files
from tests.ui.screens.test_campaigns_screen import SKIRMISHES, campaigns

ABOUT = "The salt carts have stopped coming down from the pass, and Wren is sent to find out why."


@pytest.mark.parametrize(("name", "downs"), [("list", 2), ("broken", 3)])
def test_campaigns(home, match_reference, name, downs):
    hill = (TEMPLATES / "starter.tmx").read_text().replace("../tilesets", "../../tilesets")
    write_files(packs_folder() / "a", {"pack.toml": manifest("Salt Road", about=ABOUT), "one.tmx": hill})
    write_files(packs_folder() / "b", SKIRMISHES)
    write_files(packs_folder() / "c", pack_files(title="Winter Siege", start="onw.tmx", author="Bo"))
    pilot = campaigns(home)
    pilot.press(*[pygame.K_DOWN] * downs)
    match_reference(f"campaigns_{name}", pilot.surface)
