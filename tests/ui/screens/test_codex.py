"""The codex: every page says something, and any device browses it. tests/text checks that each fits."""

import pygame
import pytest

from game.content.library import hand_over_id
from game.rules.registry import ruleset
from game.ui.screens.codex.pages import Codex
from game.ui.screens.codex.screen import CodexScreen
from game.ui.screens.codex.topics import Kind, Topic
from tests.packs import EVERYTHING, SLINGER, TINKER, pack_of, with_ability
from tests.pilot import Pilot
from tests.ui.test_layout import assert_legible

TABLES = ("units", "abilities", "statuses", "traits", "items", "props", "promotions", "events")


class Blank:
    """Stands behind the codex, and costs little to draw."""

    def idle(self, seconds):
        return None

    def draw(self, canvas):
        canvas.surface.fill("grey20")


def opened(rules, topic=None):
    return Pilot(lambda context: CodexScreen(context, Blank(), rules, topic))


@pytest.mark.parametrize("name", ["squad", "dungeon"])
@pytest.mark.parametrize("pack", [None, EVERYTHING, TINKER], ids=["built in", "effects", "props"])
def test_everything_in_the_content_has_a_page_that_says_something(name, pack):
    rules = ruleset(name, pack and pack_of(pack))
    codex, handing = Codex(rules), set(map(hand_over_id, rules.content.items))
    for kind, table in zip(Kind, TABLES, strict=True):
        for each in getattr(rules.content, table).keys() - handing:
            page = codex.page(Topic(kind, each))
            assert page.blurb or page.facts or page.numbers, each
            links = [link.topic for section in page.sections for link in section.links]
            assert set(links) <= codex.listings.keys()


def test_a_packs_unit_leads_to_its_ability_and_its_status_and_back():
    pilot = opened(ruleset("squad", pack_of(SLINGER)), Topic(Kind.UNIT, "slinger"))
    pilot.click_on("Heavy stone")
    assert "An enemy within 4 tiles." in pilot.text
    assert "Ready again after 2 rounds." in pilot.text
    pilot.press(pygame.K_RIGHT, pygame.K_RETURN)
    assert pilot.app.screen.topic == (Kind.STATUS, "winded")
    assert "Move -2." in pilot.text
    assert "Comes from Heavy stone" in pilot.text
    for expected in ("heavy_stone", "slinger"):
        pilot.press(pygame.K_ESCAPE)
        assert pilot.app.screen.topic.id == expected


def test_the_longest_page_that_a_pack_can_write_loses_no_words():
    hint, effects = ("Wide words " * 54).strip(), '{ do = "damage", amount = 2, per_level = 1 },' * 8
    rules = ruleset("squad", with_ability(f'hint = "{hint}"\neffects = [{effects}]'))
    (name,) = rules.content.abilities.keys() - ruleset("squad").content.abilities.keys()
    pilot = opened(rules, Topic(Kind.ABILITY, name))
    assert_legible(pilot)
    assert hint in pilot.text
    assert pilot.text.count("2 damage.") == 8


def test_a_gamepad_changes_the_rules_and_the_chapter_and_scrolls_to_the_last_link():
    pilot = opened(ruleset("squad"))

    def push(*buttons):
        for button in buttons:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                pilot.send(kind, instance_id=0, button=getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
            pilot.frame()

    push("X", "RIGHTSHOULDER", "LEFTSHOULDER")
    assert pilot.app.screen.topic == (Kind.UNIT, "archer")
    assert "Kick ladder" not in pilot.text
    push("DPAD_RIGHT", "DPAD_UP")
    assert "Kick ladder" in pilot.text
    push("A")
    assert "Every unit has it." in pilot.text


def test_the_wheel_scrolls_the_list_and_keeps_the_page():
    pilot = opened(ruleset("squad"))
    topic = pilot.app.screen.topic
    pilot.point((150, 400))
    for _ in range(40):
        pilot.send(pygame.MOUSEWHEEL, y=-1)
    pilot.frame()
    assert pilot.app.screen.topic == topic
    pilot.click_on("War boar")
    assert pilot.app.screen.topic.id == "boar"


@pytest.mark.parametrize(
    ("asked", "shown"),
    [
        (Topic(Kind.ABILITY, hand_over_id("jade_idol")), (Kind.ITEM, "jade_idol")),
        (Topic(Kind.PROP, "no_such_prop"), (Kind.PROP, "boulder")),
    ],
)
def test_a_topic_with_no_page_of_its_own_opens_the_nearest(asked, shown):
    assert opened(ruleset("dungeon"), asked).app.screen.topic == shown


def test_it_opens_from_the_help_and_the_pause_menu_under_the_battles_rules():
    pilot = Pilot.in_battle("0A 0 0T", rules="dungeon")
    pilot.press(pygame.K_h, pygame.K_f)
    assert "Hedge Mage" in pilot.text
    pilot.press(pygame.K_ESCAPE)
    assert "How to play" in pilot.text
    pilot.press(pygame.K_ESCAPE, pygame.K_ESCAPE)
    pilot.click_on("Codex")
    assert "Hedge Mage" in pilot.text


def test_a_click_on_a_list_that_is_about_to_be_redrawn_does_nothing():
    pilot = opened(ruleset("squad"))
    place = next(rect.center for rect, line in pilot.app.canvas.lines if line == "Pikeman")
    pilot.send(pygame.KEYDOWN, key=pygame.K_f, mod=0)
    shown = pilot.app.screen.topic
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pilot.send(kind, pos=place, button=pygame.BUTTON_LEFT)
    assert (pilot.app.screen.codex.rules.name, pilot.app.screen.topic) == ("dungeon", shown)
