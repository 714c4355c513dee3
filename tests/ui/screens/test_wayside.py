"""The screens of events and traders."""

import re

import pygame
import pytest
from msgspec.structs import replace

from game.campaign.expedition.wayside import events, traders
from game.campaign.expedition.wayside.visits import move_on
from game.campaign.party.state import Member
from game.content.packs import built_in
from game.saves.store import read_save
from game.terms import Role, RulesName
from game.ui.screens.camp.screen import CampScreen
from game.ui.screens.expedition.wayside import visit_lines
from game.ui.screens.wayside import texts
from tests.campaign.expedition.meetings import at_event, at_fire, at_trader, fitted, with_traits
from tests.campaign.expedition.stages import advanced, begun, seasoned
from tests.screenshots.expedition import opened
from tests.ui.screens.test_expedition import click, kept
from tests.ui.test_layout import assert_legible


def on_the_road(**changes):
    return with_traits(advanced(begun(), 1, **{"supplies": 6, **changes}))


def reopened(pilot, saves):
    """Open the autosave, as after a crash."""
    writer = pilot.app.context.save_writer
    writer.flush()
    return opened(read_save(writer.autosave).expedition, saves=saves)


def test_the_camp_points_out_an_item_that_lies_unused():
    assert "In the stash, unused: Breastplate." in opened(on_the_road(stash=("breastplate",))).text
    assert "unused" not in opened(on_the_road()).text
    assert "unused" not in opened(begun("dungeon", stash=("jade_idol",))).text, "treasure is only for selling"


def test_by_mouse_from_the_sign_through_the_event_to_its_place_in_the_history():
    state = replace(at_event(on_the_road(), "ferry"), visiting=None)
    stop = next(each for each in state.road[1] if getattr(each, "event", ""))
    pilot = opened(state)
    click(pilot, "Take the road", stop.title)
    assert "A flat boat is tied up" in pilot.text
    click(pilot, "March")
    assert "Gain 4 supplies." in pilot.text
    click(pilot, "Take the boat", "Go on", "Take the road", stop.title)
    assert (kept(pilot).supplies, kept(pilot).leg) == (10, 2)
    assert "The ferry: Take the boat Gain 4 supplies." in pilot.text


@pytest.mark.parametrize("come", [at_event, at_fire])
def test_by_gamepad_and_quitting_on_each_screen_gives_nothing_twice(come, tmp_path):
    pilot = opened(state := come(on_the_road(), "mushrooms"), saves=tmp_path)
    pilot.pad("A")
    assert kept(pilot) == state
    pilot = reopened(pilot, tmp_path)
    assert "65%" in pilot.text
    pilot.pad("A", "A")
    shown, after = pilot.text, events.choose(state, "eat")
    pilot = reopened(pilot, tmp_path)
    assert (pilot.text, kept(pilot)) == (shown, after)
    pilot.pad("A")
    pilot = reopened(pilot, tmp_path)
    assert (type(pilot.app.screen), kept(pilot)) == (CampScreen, move_on(after))


def test_a_closed_choice_says_why_and_a_gamble_says_what_would_help():
    pilot = opened(state := at_event(on_the_road(), "rope_bridge"))
    assert "It needs Fear of heights or Vertigo." in pilot.text
    pilot.press(pygame.K_DOWN)
    assert "The odds would be better with Head for heights" in pilot.text
    pilot.press(pygame.K_DOWN, pygame.K_RETURN)
    assert kept(pilot) == state


def test_buying_and_selling_by_mouse():
    pilot = opened(state := at_trader(on_the_road(stash=("breastplate",)), "tinker"))
    item = traders.for_sale(state)[-1]
    click(pilot, item.title, f"For {state.party[1].name}", "Sell", "Breastplate", "Sell it", "Go on")
    after = kept(pilot)
    assert (after.party[1].items, after.stash) == ((item.id,), ())
    assert after.supplies == 6 - traders.asking_price(state, item) + 3
    assert visit_lines(after, 1)[-1][1] == f"Bought: {item.title}. Sold: Breastplate."


def test_buying_and_selling_by_keys_with_a_quit_between(tmp_path):
    pilot = opened(state := at_trader(on_the_road(supplies=9), "tinker"), saves=tmp_path)
    item = traders.for_sale(state)[0]
    assert texts.described(state, item)[:30] in pilot.text
    pilot.press(pygame.K_RETURN, pygame.K_RETURN)
    pilot = reopened(pilot, tmp_path)
    assert (kept(pilot).party[0].items, item.title in pilot.text) == ((item.id,), False)
    pilot.press(pygame.K_RIGHT, pygame.K_RETURN, pygame.K_UP, pygame.K_RETURN)
    assert "The party has nothing to sell." in pilot.text
    pilot.press(pygame.K_RETURN)
    assert (type(pilot.app.screen), kept(pilot).party[0].items) == (CampScreen, ())


def test_what_is_too_dear_can_be_read_and_not_bought():
    pilot = opened(state := at_trader(on_the_road(supplies=0), "gleaner"))
    pilot.pad("A", "A")
    assert "There are not enough supplies." in pilot.text
    assert kept(pilot) == state


@pytest.mark.parametrize("rules", RulesName)
def test_every_text_is_filled_in_and_every_consequence_is_told(rules):
    start = with_traits(advanced(begun(rules, supplies=6), 1))
    for event in built_in(rules).road_events.values():
        for name, choice in event.choices.items():
            state = events.choose(fitted(start, event, choice), name)
            meeting = state.meeting
            said = (event.text, choice.label, choice.text, choice.failed_text)
            assert not re.search(
                "[{}]", "".join(texts.told(state, it, meeting.cast, meeting.who) for it in said)
            )
            assert all(texts.consequences(state, [change]) for change in meeting.changes)


@pytest.mark.parametrize(
    ("size", "scale"), [((1280, 720), 100), ((1280, 1024), 100), ((1920, 1080), 150)], ids=str
)
def test_the_fullest_screens_are_legible(size, scale):
    state = seasoned(stash=tuple(built_in(RulesName.SQUAD).items))
    state = replace(state, members=(*state.members, Member("Wystan", Role.BRUTE), Member("Tuck", Role.SCOUT)))
    pilot = opened(at_event(state, "pillar_hermit"), size=size, scale=scale)
    for key in (pygame.K_DOWN, pygame.K_RETURN):
        pilot.press(key)
        assert_legible(pilot)
    pilot = opened(at_trader(state, "quartermaster"), size=size, scale=scale)
    for key in (pygame.K_DOWN, pygame.K_RIGHT):
        pilot.press(key)
        assert_legible(pilot)
