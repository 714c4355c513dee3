"""Records, renaming, cairns and the hall, through the window."""

from pathlib import Path

import pygame
import pytest

from game.campaign.party.people import traits_of
from game.campaign.party.state import Ending
from game.rules.model.events import Died
from game.saves.store import read_save
from game.ui.screens.camp.members import scar_notes
from game.ui.screens.camp.screen import CampScreen
from game.ui.screens.title import TitleScreen
from tests.campaign.expedition.stages import advanced, begun, changed
from tests.campaign.storied import storied
from tests.campaign.story import tales
from tests.screenshots import campaign as campaign_scenes
from tests.screenshots.expedition import opened
from tests.screenshots.people import clicked, in_hall, stocked
from tests.ui.test_layout import assert_legible

STATE = storied()


def first_name(pilot):
    return pilot.app.context.save_writer.game.expedition.members[0].name


def typed(pilot, text):
    pilot.send(pygame.TEXTINPUT, text=text)
    pilot.press(pygame.K_RETURN)


def test_a_name_is_typed_and_one_that_is_taken_is_refused():
    pilot = clicked(opened(STATE), "Record and name", "Rename")
    typed(pilot, STATE.members[1].name.lower())
    assert (first_name(pilot), "already" in pilot.text) == (STATE.members[0].name, True)
    pilot.press(*[pygame.K_BACKSPACE] * len(STATE.members[1].name))
    typed(pilot, " Ясень  {x} ")
    assert (first_name(pilot), type(pilot.app.screen)) == ("Ясень {x}", CampScreen)
    assert "Saved Ясень {x} at" in clicked(pilot, STATE.members[2].name, "Record").text


def test_a_name_is_spelt_on_a_gamepad():
    pilot = opened(STATE)
    pilot.pad("→", "↑", "A", "→", "A", "↓", "→", "A", "A", "X", "←", "A", "Start")
    assert first_name(pilot) == "Ba"


def test_in_a_campaign_only_a_volunteer_can_be_renamed(tmp_path):
    pilot = campaign_scenes.opened(tales.after(tales.begun(tales.tale(tmp_path)), Died("Bram")))
    assert "Rename" not in clicked(pilot, "Record").text
    assert "The story calls Wren by name" in pilot.text
    clicked(pilot, "Done", "1 empty place", "Hire a volunteer").press(pygame.K_RETURN)
    typed(clicked(pilot, "Record and name", "Rename"), "Zed")
    assert [each.name for each in pilot.app.context.save_writer.game.campaign.party] == ["Wren", "Zed"]


def test_a_click_on_a_cairn_says_who_lies_there_and_how_they_fell():
    pilot, fallen = opened(STATE), STATE.fallen[0]
    pixels = ((x, y) for y in range(560, 660, 8) for x in range(380, 600, 8))
    pilot.click(next(pixel for pixel in pixels if pilot.app.screen._name_at(pixel) == fallen.name))
    assert f"Here lies {fallen.name}" in pilot.text
    assert "thrown down 2 levels by a Deadeye. Nobody came in time." in pilot.text


def test_a_result_tells_only_of_the_scars_of_its_own_battle():
    leg = STATE.members[0].deeds[-1].leg
    fresh = changed(advanced(begun(), leg + 1), 0, deeds=STATE.members[0].deeds[-1:])
    scar = traits_of(STATE, STATE.members[0])[-1]
    [note] = scar_notes(fresh)
    assert note.text.startswith(f"{STATE.members[0].name} is scarred: {scar.title}. {scar.hint}")
    assert scar_notes(STATE) == []


def test_a_win_is_in_the_hall_and_opens_a_party(tmp_path):
    pilot = opened(storied(ending=Ending.WON), saves=tmp_path)
    assert "A new party can set out: Quarry gang." in pilot.text
    (tmp_path / "hall" / "run-0.json").write_text("{")
    assert "1 of 1 expedition won" in clicked(pilot, "Title screen", "Expedition", "Hall of fame").text
    assert "Came home" in clicked(pilot, "The party").text
    assert "run-0.json: it is not a Highground save" in clicked(pilot, "1 file was passed over").text
    assert isinstance(clicked(pilot, "Close", "Back", "Back").app.screen, TitleScreen)


@pytest.mark.parametrize("scale", [100, 125], ids=["1280x720", "1024x576"])
def test_the_hall_by_gamepad(tmp_path, scale):
    pilot = in_hall(
        stocked(tmp_path, *(storied(seed=seed, ending=Ending.ABANDONED) for seed in range(8))), scale
    )
    assert "seed 7" in pilot.text
    pilot.pad(*"↓" * 7, "A", "↓", "RB")
    assert ("seed 0" in pilot.text, "Came home" in pilot.text) == (True, True)
    assert_legible(pilot)


@pytest.mark.parametrize("stage", ["camp", "ending"])
def test_a_release_save_has_its_cairns_and_its_story(stage):
    state = read_save(Path(__file__).parents[2] / f"old_saves/v1/expedition_{stage}.json").expedition
    pilot = opened(state)
    assert all(member.name in pilot.text for member in state.members)
    assert_legible(clicked(pilot, "The party" if state.over else "Record and name"))
