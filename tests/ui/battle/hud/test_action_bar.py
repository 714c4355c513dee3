"""Items and spells on the cards and the action bar."""

import pygame
import pytest

from game.input.intents import ShowItem
from tests.ui.crawls import SPELLS, TRINKETS, crawl, press_button
from tests.ui.scenes import log_of, unread
from tests.ui.test_layout import assert_legible


def witch_with(*items, **more):
    pilot = crawl(items={"B": items}, **more)
    pilot.click_on("B")
    return pilot


def labels(pilot):
    return [button.label for button in pilot.orders.abilities]


def place_of(pilot, item):
    return next(rect.center for rect, intent in pilot.app.canvas.hotspots if intent == ShowItem(item))


def test_spells_and_items_take_one_button_each():
    few, many = labels(witch_with("tonic")), labels(witch_with("tonic", *TRINKETS))
    assert few == many
    assert ({"Spells", "Items"} <= set(many), len(many) <= 7) == (True, True)


def test_every_ability_is_reached_by_the_ten_keys():
    pilot = witch_with("tonic", *TRINKETS)
    bar, wanted = pilot.orders.bar, [*SPELLS, "quaff", *(f"hand_over:{name}" for name in TRINKETS)]
    for action in wanted:
        while (slot := bar.slot_towards(action)) is None or bar.entries[slot].button.action != action:
            pilot.press(pygame.K_ESCAPE if slot is None else ord("1234567890"[slot]))
    assert bar.item.id == TRINKETS[-1]


def test_a_spell_shows_its_cost_against_the_power_left():
    pilot = witch_with()
    press_button(pilot, "Spells")
    pilot.point((640, 200))
    assert not unread(pilot, "Power: 4 for this round, and 3 in reserve.")
    assert [entry.cost for entry in pilot.orders.bar.entries if entry.button.action in SPELLS][:2] == [3, 4]
    while "Charm 8" not in labels(pilot):
        press_button(pilot, "More")
    assert "8" in [line for _, line in pilot.app.canvas.lines]
    press_button(pilot, "Charm 8")
    assert "It takes 8 Power, and B has 7." in pilot.text


def test_an_item_on_the_card_has_a_tip_and_two_clicks_use_it():
    pilot = witch_with("tonic")
    pilot.point(place_of(pilot, "tonic"))
    assert not unread(pilot, "Tonic", "It mends.", "Worth 15 gold.")
    pilot.click(place_of(pilot, "tonic"))
    pilot.click_on("Confirm")
    pilot.settle()
    assert ("B uses Quaff." in log_of(pilot), "Items" in labels(pilot)) == (True, False)


def test_an_item_is_handed_over_and_a_portrait_says_who_has_it():
    pilot = witch_with("tonic")
    for label in ("Items", "Tonic", "Hand over"):
        press_button(pilot, label)
    assert "Hand over to A" in pilot.text
    pilot.press(pygame.K_RETURN)
    pilot.settle()
    assert log_of(pilot)[-1] == "B hands the Tonic to A."
    pilot.point(next(rect.center for rect, line in pilot.app.canvas.lines if line == "A"))
    assert "A carries Rope Tonic" in pilot.text


def test_cancelling_drops_the_order_then_each_page_and_only_then_opens_the_menu():
    pilot = witch_with("tonic")
    main = labels(pilot)
    pilot.click(place_of(pilot, "tonic"))
    pages = []
    for _ in range(3):
        pilot.press(pygame.K_ESCAPE)
        pages.append(labels(pilot))
    assert (pages, "Paused" in pilot.text) == ([["Quaff", "Hand over"], ["Tonic"], main], False)
    pilot.press(pygame.K_ESCAPE)
    assert "Paused" in pilot.text


@pytest.mark.parametrize(
    ("size", "scale"), [((1024, 576), 100), ((1280, 720), 150), ((1920, 1080), 150)], ids=str
)
def test_every_page_is_legible_in_the_tightest_layout(size, scale):
    pilot = witch_with("tonic", *TRINKETS[:8], size=size)
    pilot.app.context.preferences.interface_scale = scale
    pilot.frame()
    for label in ("Spells", "Back", "Items", "Tonic", "Hand over"):
        assert_legible(pilot)
        pilot.click_on(label) if label == "Back" else press_button(pilot, label)
    assert_legible(pilot)
