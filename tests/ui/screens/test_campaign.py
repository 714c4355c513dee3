"""A pack's campaign in the window, from its first screen to its last."""

import shutil

import pygame
import pytest

from game.api import Battle
from game.files import data_folder
from game.input.intents import Signal, Zoom
from game.rules.model.events import Died, Hurt
from game.saves.records.battle import save_battle
from game.saves.store import read_save
from game.terms import Side
from game.ui.battle.screen import BattleScreen
from game.ui.screen import Go
from game.ui.screens.camp.screen import CampScreen
from game.ui.screens.campaign.entry import campaign_save, open_campaign
from game.ui.screens.opening import open_replay, open_save
from game.ui.screens.replay import ReplayScreen
from tests.campaign.policy import fought
from tests.campaign.story.tales import after, begun, marched, member, tale, unit, zone
from tests.pilot import Pilot
from tests.screenshots.campaign import laden, opened
from tests.ui.screens.test_expedition import BACK, DOWN, RIGHT, UP, YES, click, continued, intend
from tests.ui.test_layout import assert_legible

SMALL = (1024, 576)


def kept(pilot):
    return pilot.app.context.save_writer.game.campaign


def reopened(pilot, saves):
    writer = pilot.app.context.save_writer
    writer.flush()
    return Pilot(lambda context: open_save(context, None, writer.autosave), SMALL, saves)


def win(pilot):
    """Let the AI fight the battle, and reopen it at its end, which spares the test its playback."""
    record = fought(pilot.app.screen.session).record()
    ended = opened(kept(pilot), record, SMALL)
    ended.settle()
    return ended


def test_from_the_outset_to_the_ending(tmp_path):
    pilot = Pilot(lambda context: open_campaign(context, Go.TITLE, tale(tmp_path), seed=1), SMALL)
    assert "The Long Climb By A. Walker" in pilot.text
    click(pilot, "Opponent", "Begin")
    assert (pilot.app.screen.session.board.title, pilot.app.screen.session.difficulty) == ("The Ford", "hard")
    pilot = win(pilot)
    assert "4 supplies gained." in pilot.text
    click(pilot, "To camp")
    assert "Won at The Ford" in pilot.text
    click(pilot, "March on", "March anyway", "Begin")
    pilot = win(pilot)
    click(pilot, "The party's record")
    assert "It ended at The Tor, and 2 of the 2 who marched came home." in pilot.text
    assert_legible(pilot)
    click(pilot, "The battles")
    assert "The Ford" in pilot.text


def test_nothing_is_lost_at_camp_while_placing_or_in_battle(tmp_path):
    saves = tmp_path / "saves"
    pilot = opened(after(begun(tale(tmp_path / "pack")), Hurt("Wren", 2)), size=SMALL, saves=saves)
    click(pilot, "Tend wounds")
    pilot = continued(pilot, saves)
    assert (member(kept(pilot), "Wren").wounds, kept(pilot).supplies) == (0, 3)
    click(pilot, "March on")
    intend(pilot, YES, DOWN, YES)
    places = dict(pilot.app.screen.deployment.places)
    assert places["Wren"] != (1, 1)
    pilot = reopened(pilot, saves)
    click(pilot, "March on", "Begin")
    battle = pilot.app.screen
    assert {each.name: each.tile for each in battle.session.view(Side.PLAYER).own} == places
    battle.carry_out(battle.session.advice())
    shutil.rmtree(tmp_path / "pack")
    pilot = reopened(pilot, saves)
    assert save_battle(pilot.app.screen.session.record()) == save_battle(battle.session.record())
    [path] = saves.glob("*.json")
    assert isinstance(open_replay(pilot.app.context, None, path), ReplayScreen)
    pilot.app.context.save_writer.flush()
    Battle.load(path).save(tmp_path / "copy.json")
    assert read_save(tmp_path / "copy.json").campaign.members == kept(pilot).members


def test_a_lost_battle_and_a_restart_lead_back_to_the_camp_before_it(tmp_path):
    camp = after(begun(tale(tmp_path, zone(), unit("Giant", 4, 4, side="enemy", health=999), deadline=1)))
    fighting, session = marched(camp)
    pilot = opened(fighting, fought(session).record(), SMALL)
    pilot.settle()
    assert "Nothing is lost." in pilot.text
    click(pilot, "Try again", "March on", "Begin")
    pilot.press(pygame.K_ESCAPE)
    click(pilot, "Restart the battle", "Restart")
    assert (type(pilot.app.screen), kept(pilot).members, kept(pilot).retries) == (CampScreen, camp.members, 2)


def test_with_its_pack_gone_the_party_waits_until_that_is_installed_again(tmp_path, home):
    campaign = after(begun(tale(tmp_path / "pack")))
    shutil.rmtree(tmp_path / "pack")
    pilot = opened(campaign, size=SMALL)
    for _ in range(2):
        assert "The next map does not load" in pilot.text
        assert kept(pilot) == campaign
        click(pilot, "OK")
        assert "Slinger" in pilot.text
        click(pilot, "March on")
    folder = tale(data_folder() / "packs" / "climb")
    click(pilot, "OK", "March on", "Begin")
    assert (type(pilot.app.screen), kept(pilot).folder) == (BattleScreen, folder)


def test_a_camp_with_nobody_at_it_waits_for_its_map_too(tmp_path):
    campaign = begun(tale(tmp_path))
    (tmp_path / "one.tmx").unlink()
    pilot = opened(campaign, size=(640, 360))
    intend(pilot, YES, Zoom(1), RIGHT, DOWN, UP)
    tale(tmp_path)
    intend(pilot, YES)
    assert isinstance(pilot.app.screen, BattleScreen)


def test_a_packs_folder_finds_its_own_save_even_after_a_move(tmp_path):
    saves, twin = tmp_path / "saves", tale(tmp_path / "twin")
    context = opened(after(begun(tale(tmp_path / "pack"))), size=SMALL, saves=saves).app.context
    assert campaign_save(context, tmp_path / "pack").label.detail == "Camped after The Ford"
    assert campaign_save(context, twin) is None
    (tmp_path / "pack/Deep/two.tmx").write_text("<map")
    assert campaign_save(context, twin) is not None
    moved = (tmp_path / "pack").rename(tmp_path / "moved")
    (moved / "one.tmx").unlink()
    pilot = Pilot(lambda context: open_campaign(context, Go.TITLE, moved), SMALL, saves)
    click(pilot, "Continue")
    assert (kept(pilot).leg, kept(pilot).folder) == (1, moved)


def test_a_volunteer_takes_the_place_and_the_role_of_the_fallen_for_nothing(tmp_path):
    campaign = after(begun(tale(tmp_path)), Died("Bram"))
    pilot = opened(campaign, size=SMALL)
    intend(pilot, DOWN, RIGHT, YES)
    assert_legible(pilot)
    intend(pilot, YES)
    assert [each.role for each in kept(pilot).party] == ["shooter", "fighter"]
    assert kept(pilot).supplies == campaign.supplies
    assert "empty place" not in pilot.text


def test_items_change_hands_by_gamepad(tmp_path):
    pilot = opened(laden(tmp_path))
    intend(pilot, RIGHT, DOWN, YES, YES, YES)
    assert kept(pilot).stash[-1] == "oil_flask"
    intend(pilot, UP, UP, YES)
    assert "Wren is wearing something else." in pilot.text
    intend(pilot, UP, YES, YES, DOWN, YES, BACK)
    assert member(kept(pilot), "Bram").items == ("runed_blade", "silvered_mail", "healing_draught")
    assert (kept(pilot).stash.count("healing_draught"), type(pilot.app.screen)) == (1, CampScreen)


@pytest.mark.parametrize("scale", [100, 125])
def test_a_large_party_and_its_items_are_legible(tmp_path, scale):
    pilot = opened(laden(tmp_path, more=10), scale=scale)
    for intents in ([], [RIGHT, DOWN, YES], [YES], [BACK, UP, UP], [BACK, BACK, Signal.PREVIOUS, UP, UP]):
        intend(pilot, *intents)
        assert_legible(pilot)
    assert "Yara" in pilot.text
