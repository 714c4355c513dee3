"""What the generic HUD makes of the Dungeon rules."""

import pygame
import pytest
from msgspec.structs import replace

from game.battle.seen_events import SeenEvent
from game.input.action_bar import SPELLS
from game.rules.model.events import Acted
from game.terms import RulesName
from game.ui.battle.hud.log_lines import Narrator
from game.ui.toolkit.canvas import Canvas
from tests.pilot import Pilot
from tests.ui.crawls import crawl
from tests.ui.scenes import give, log_of, unread

LEDGE = """
    1  1  1  0  0  0  0  0  0  0
    1  1B 1  0  0  0  0  0  4  4
    1  1  1  0A 0  0  0  0  4  0T
"""
PARTY = {
    "A": {"role": "fighter", "rope": True, "initiative": 4, "health": 5},
    "B": {"role": "caster", "power": 4},
}


def at_the_ledge():
    pilot = Pilot.in_battle(LEDGE, units=PARTY, rules="dungeon")
    pilot.click_on("A")
    pilot.settle()
    return pilot


def test_the_phase_power_and_squares_are_shown():
    pilot = Pilot.in_battle(LEDGE, units=PARTY, rules="dungeon")
    for words in ("Your phase", "Squares", "Power", "4 of 4 Reserve", "Roll for Power"):
        assert words in pilot.text


def test_pointing_up_a_wall_offers_each_way_with_its_chance_and_its_harm():
    pilot = at_the_ledge()
    pilot.press(pygame.K_a)
    # It needs a 5; and a fall, two times in three, downs on a 5 or a 6.
    for words in (
        "100% Rope",
        "100% Levitate A",
        "33% Climb",
        "5+ Needs",
        "22% Chance of being downed",
        "wounds, prone",
    ):
        assert words in pilot.text


def test_a_way_that_is_not_possible_says_why():
    pilot = at_the_ledge()
    pilot.press(pygame.K_w, pygame.K_RETURN)
    pilot.settle()
    pilot.press(pygame.K_a)
    reasons = {refusal.action: refusal.reason for refusal in pilot.orders.offer.refusals_at((2, 1))}
    assert {"climb", "rope"} <= set(reasons)
    assert all(reason in pilot.text for reason in reasons.values())


def test_the_rope_hangs_where_it_was_tied():
    pilot = at_the_ledge()
    pilot.press(pygame.K_a, pygame.K_RETURN)
    pilot.click_on("Rope")
    pilot.click_on("Confirm")
    pilot.settle()
    [(_, lower, upper)] = pilot.seat.playback.stage().tethers
    assert (lower, upper) == ((3, 2), pilot.seat.view.units["A"].tile)


def test_a_pinned_warrior_sees_the_escape_die_and_what_it_needed():
    pilot = Pilot.in_battle("0 0A 0T", units={"A": "fighter", "T": "fighter"}, rules="dungeon")
    pilot.click_on("Escape")
    needs = pilot.orders.pending.check.needs
    pilot.click_on("Confirm")
    pilot.wait(0.7)
    assert f"Escape: A needs {needs}+" in pilot.text
    assert "Success" in pilot.text or "Failure" in pilot.text


def test_arming_one_of_the_ways_on_a_forecast_drops_the_others_from_it():
    pilot = Pilot.in_battle("1A 0 0 0 0 0 0 0T", rules="dungeon", units={"A": "fighter"})
    pilot.click_tile((1, 0))
    first = pilot.orders.pending
    assert len(pilot.seat.preview.options) > 1
    pilot.press(pygame.K_1 + [ability.action for ability in pilot.orders.abilities].index(first.action))
    assert pilot.seat.preview.options == (first,)


def test_a_far_way_is_counted_in_phases_on_the_board_as_on_its_card(monkeypatch):
    tags = []
    monkeypatch.setattr(
        "game.ui.battle.hud.overlays.paths.tag", lambda canvas, text, *style: tags.append(text)
    )
    pilot = Pilot.in_battle("0A 0 0 0 0 0 0 0T", rules="dungeon", units={"A": {"move": 2}})
    pilot.click_tile((3, 0))
    assert "2 phases" in pilot.text
    assert tags[-2:] == ["Phase 1", "Phase 2"]


DAIS = "1A 0= 0 0 4 0T"


def test_stairs_are_shown_at_their_level(monkeypatch):
    tags = []
    monkeypatch.setattr(
        "game.ui.battle.hud.overlays.paths.tag", lambda canvas, text, *style: tags.append(text)
    )
    pilot = Pilot.in_battle(DAIS, rules="dungeon")
    pilot.press(pygame.K_d)
    assert ("Level 1" in pilot.text, "Height" in pilot.text, tags) == (True, False, ["1 square"])
    pilot.press(pygame.K_d)
    assert ("Level 0" in pilot.text, tags[1:]) == (True, ["\N{MINUS SIGN}1 for 1", "2 squares"])


def test_a_card_has_the_shooting_and_escape_numbers():
    pilot = Pilot.in_battle("0A 0 0 0T", rules="dungeon")
    pilot.press(pygame.K_f)
    own, foe = (pilot.seat.view.units[name].profile for name in "AT")
    assert not unread(pilot, f"{own.shoots_on}+ Shooting", f"{own.escapes_on}+ Escape")
    assert not unread(pilot, f"Shooting {foe.shoots_on}+", f"Escape {foe.escapes_on}+")


def test_a_roll_in_the_log_names_who_made_it():
    pilot = crawl("2A 0 0 0+ 0T", ((0, 2), (4, 4)), faces=[6])
    give(pilot, "jump", (1, 0))
    assert log_of(pilot)[-2:] == ["A's Jump succeeds: rolled 6, needing 4.", "A jumps down to level 0."]


def test_a_caster_who_floats_herself_is_named_once():
    pilot = crawl("2B 0 0 0+ 0T", ((0, 2), (4, 4)))
    give(pilot, "levitate", (1, 0))
    assert [line.count("B") for line in log_of(pilot)[-2:]] == [1, 1]
    assert log_of(pilot)[-1] == "B floats to level 0."


@pytest.mark.parametrize("rules", RulesName)
def test_no_ability_that_is_aimed_at_its_user_names_the_user_twice(rules):
    seat = Pilot.in_battle("0A 0 0T", rules=rules).seat
    view = seat.view.with_unit(replace(seat.view.units["A"], name="Tilda"))
    deeds = (Acted("Tilda", action, (0, 0), target="Tilda") for action in seat.rules.content.abilities)
    lines = [
        line.text for deed in deeds for line in Narrator(seat.rules).lines_for(SeenEvent(deed, view, view))
    ]
    assert len(lines) > 20
    assert [line for line in lines if line.count("Tilda") > 1] == []


def test_heal_says_that_levitate_can_follow():
    pilot = Pilot.in_battle("1A 0 0 0 4 0T", units={"A": {"role": "caster", "power": 20}}, rules="dungeon")
    pilot.orders.bar.open(SPELLS)
    [heal] = [button for button in pilot.orders.abilities if button.action == "heal"]
    facts = " ".join(heal.facts)
    assert ("Only Levitate can follow." in facts, "Ends the turn" in facts) == (True, False)


@pytest.mark.parametrize(("spell", "levitates"), [("charm_1", True), ("charm_2", False)])
def test_a_caster_who_can_still_levitate_is_not_shown_as_finished(spell, levitates, monkeypatch):
    dimmed = []
    pilot = crawl("2B 0 0 0+ 0T", ((0, 2), (4, 4)))
    monkeypatch.setattr(Canvas, "portrait", lambda canvas, look, rect, dim=False: dimmed.append(dim))
    give(pilot, spell, (0, 0))
    assert ("B has acted, and can still use Levitate." in pilot.text, dimmed[-1]) == (
        levitates,
        not levitates,
    )


def test_pointing_at_the_tied_rope_shows_where_to_stand(monkeypatch):
    tags = []
    monkeypatch.setattr(
        "game.ui.battle.hud.overlays.paths.tag", lambda canvas, text, *style: tags.append(text)
    )
    drawing = "0 0 0 1 1 0+ 0\n0 0 0A 1 1 0+ 0\n0 0 0 1 1 0+ 0\n0 0 0 1 1 0+ 0\n0 0 0D 1 1 0+ 0T"
    pilot = crawl(drawing, ((0, 4), (6, 6)), items={"A": ["rope"]})
    give(pilot, "rope", (3, 0))
    pilot.click_on("D")
    pilot.point_at((3, 1))
    assert [each.tiles for each in pilot.seat.preview.footholds] == [{(2, 0), (2, 1), (2, 2)}]
    assert "Stand here to use the Rope" in tags
    give(pilot, "move", (2, 2))
    pilot.point_at((3, 1))
    assert pilot.seat.preview.footholds == ()
