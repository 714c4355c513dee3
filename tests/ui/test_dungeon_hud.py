"""What the generic HUD makes of the Dungeon rules."""

import pygame

from tests.pilot import Pilot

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
