"""The Campaigns screen, dropping a pack on the window, `play PACK`, and Skirmish's lists of maps."""

import pygame
import pytest

from game import assets
from game.cli import play
from game.cli.main import main
from game.packs.installed import installed_folders, packs_folder
from game.packs.listing import maps_of_pack
from game.ui.screens.packs.screen import CampaignsScreen
from game.ui.screens.setup.board_sources import Maps, own_maps, pack_maps
from game.ui.screens.title import TitleScreen
from tests.pilot import Pilot
from tests.sharing.small_packs import manifest, pack_files, tmx, write_files, write_zip
from tests.tools import symlink
from tests.ui.screens.test_codex import Blank

SKIRMISHES = {
    "pack.toml": manifest("Duels", start=""),
    "a.tmx": tmx(title="Yard"),
    "b/c.TMX": tmx(title="Barn"),
}


def campaigns(home):
    return Pilot(lambda context: CampaignsScreen(context, Blank()), saves=home / "saves")


@pytest.fixture(autouse=True)
def _no_shipped_campaign(monkeypatch):
    monkeypatch.setattr(assets, "CAMPAIGN", "none")


def drop(pilot, *paths):
    pilot.send(pygame.DROPBEGIN)
    for path in paths:
        pilot.send(pygame.DROPFILE, file=str(path))
    pilot.send(pygame.DROPCOMPLETE)
    pilot.frame()


def test_a_dropped_zip_is_installed_begun_resumed_and_removed(home, tmp_path):
    pilot = campaigns(home)
    assert "No campaign is installed" in pilot.text
    drop(pilot, write_zip(tmp_path / "road.ZIP", pack_files(about="Two {short} lanes.")))
    assert all(words in pilot.text for words in ("The Road", "By Ann", "Two {short} lanes.", "Not begun"))
    pilot.press(pygame.K_RETURN, pygame.K_RETURN)
    pilot.click_on("Begin")
    pilot.settle()
    assert pilot.seat.view.board.title == "One"
    pilot.app.context.save_writer.flush()

    pilot = campaigns(home)
    assert "One, round 1" in pilot.text
    pilot.press(pygame.K_RETURN)
    pilot.click_on("Continue")
    assert pilot.seat.view.board.title == "One"

    pilot = campaigns(home)
    pilot.press(pygame.K_RETURN)
    pilot.click_on("Remove")
    pilot.press(pygame.K_RETURN)
    assert len(installed_folders()) == 1
    pilot.click_on("Remove")
    pilot.click_on("Remove")
    assert (installed_folders(), "No campaign is installed" in pilot.text) == ([], True)


@pytest.mark.parametrize(
    ("answer", "abouts"), [("Replace", ["New"]), ("Keep both", ["Old", "New"]), ("Cancel", ["Old"])]
)
def test_a_namesake_is_asked_about(home, tmp_path, answer, abouts):
    pilot = campaigns(home)
    drop(pilot, *(write_zip(tmp_path / f"{about}.zip", pack_files(about=about)) for about in ("Old", "New")))
    pilot.click_on(answer)
    assert [(each / "pack.toml").read_text() for each in installed_folders()] == [
        manifest(about=about) for about in abouts
    ]
    assert abouts[-1] in pilot.text
    assert isinstance(pilot.app.screen.back, Blank)


def test_a_bad_zip_or_a_broken_pack_says_why_and_the_others_work(home, tmp_path):
    write_files(packs_folder() / "broken", pack_files() | {"content/a.toml": "[squad.units.a]\nhelth = 1"})
    (tmp_path / "torn.zip").write_text("PK")
    pilot = campaigns(home)
    assert 'Did you mean "health"?' in pilot.text
    drop(pilot, tmp_path / "torn.zip", write_zip(tmp_path / "duels.zip", SKIRMISHES))
    assert "torn.zip: it is not a zip" in pilot.text
    pilot.click_on("OK")
    assert "Does not load" in pilot.text
    pilot.click_on("Maps for Skirmish")
    pilot.click_on("Choose a map")
    pilot.click_on("List the maps")
    pilot.click_on("Yard")
    pilot.click_on("Fight")
    assert pilot.seat.view.board.title == "Yard"


def test_the_games_own_campaign_follows_the_tutorial_and_cannot_be_removed(home, tmp_path, monkeypatch):
    monkeypatch.setattr(assets, "CAMPAIGN", write_files(tmp_path / "ours", pack_files(title="Our Tale")))
    write_files(packs_folder() / "duels", SKIRMISHES)
    monkeypatch.setattr(TitleScreen, "_draw_board", lambda *_: None)
    pilot = Pilot()
    assert "Tutorial Our Tale Expedition" in pilot.text
    pilot.click_on("Campaigns")
    pilot.press(pygame.K_RETURN)
    assert ("New campaign" in pilot.text, "Remove" in pilot.text) == (True, False)
    pilot.app.context.preferences.lessons_done = ["first_steps"]
    pilot.app.screen = TitleScreen(pilot.app.context)
    pilot.press(pygame.K_RETURN)
    assert all(words in pilot.text for words in ("Our Tale", "By Ann", "Begin"))
    assert [path.name for path in pack_maps()] == ["a.tmx", "c.TMX"]


def test_high_water_is_offered_after_the_tutorial_and_not_in_skirmish(home, monkeypatch):
    monkeypatch.setattr(assets, "CAMPAIGN", "campaign")
    monkeypatch.setattr(TitleScreen, "_draw_board", lambda *_: None)
    assert "Tutorial High Water Expedition" in Pilot().text
    story, offered = maps_of_pack(assets.shipped_campaign()), [*assets.shipped_maps().values(), *pack_maps()]
    assert story
    assert set(story).isdisjoint(offered)


@pytest.fixture
def played(home, monkeypatch):
    """Run `highground play` with a pilot in place of the window."""

    def run(*arguments):
        pilots = []
        monkeypatch.setattr(play, "show", lambda opening, size: pilots.append(Pilot(opening)) or 0)
        assert main(["play", *map(str, arguments)]) == 0
        return pilots[0]

    return run


def test_play_opens_a_folder_where_it_is_and_installs_a_zip(played, tmp_path):
    pilot = played(write_files(tmp_path / "mine", pack_files()))
    pilot.click_on("Begin")
    assert (pilot.seat.view.board.title, installed_folders()) == ("One", [])
    assert "Barn" in played(write_zip(tmp_path / "a.zip", SKIRMISHES)).text
    assert len(installed_folders()) == 1


def test_play_with_reload_notices_a_new_content_file(played, tmp_path):
    folder = write_files(tmp_path / "mine", pack_files())
    pilot = played(folder, "--reload")
    battle = pilot.app.screen
    write_files(folder, {"content/.units.toml.swp": "x"})
    pilot.wait(0.5)
    assert pilot.app.screen is battle
    write_files(folder, {"content/new/more.toml": "[squad.units.sabreur]\nhelth = 31"})
    pilot.wait(0.5)
    assert "helth" in pilot.text
    write_files(folder, {"content/new/more.toml": "[squad.units.sabreur]\nhealth = 31"})
    pilot.wait(0.5)
    assert pilot.seat.view.units["Wren"].health == 31
    (folder / "content/new/more.toml").unlink()
    pilot.wait(0.5)
    assert pilot.seat.view.units["Wren"].health < 31


def test_skirmish_lists_maps_by_title_at_any_depth(home):
    files = {
        "z.tmx": tmx(Title=" Abbey\n steps "),
        "a/b/c/deep.TMX": tmx(title="Well"),
        "a/well.tmx": tmx(title="Well"),
        "no_title.tmx": tmx(),
        "torn.tmx": b"\xff<map",
        "wide.tmx": tmx(title="Caf\u00e9").encode("utf-16"),
        **dict.fromkeys(("a/templates/t.tmx", "a/automap/r.tmx", "a/._well.tmx", "folder.tmx/a.txt"), tmx()),
    }
    symlink(write_files(home / "maps", files) / "a" / "loop", home / "maps")
    assert list(Maps(own_maps).paths) == [
        "Abbey steps",
        "Caf\u00e9",
        "No title",
        "Torn",
        "Well (b/c/deep.TMX)",
        "Well (well.tmx)",
    ]
