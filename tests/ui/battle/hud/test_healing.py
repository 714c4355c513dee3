"""Healing is shown as what is really regained, and a change of nothing is never given as a number."""

import pytest

from game.render.playback.effects import Number
from game.rules.model.events import Hurt
from game.ui.battle.hud.overlays.plate_parts import Amount
from tests.ui.scenes import HARMLESS, arm, battle, give, log_of

UNITS = {"A": {"type": "healer"}, "B": HARMLESS, "T": HARMLESS}


def with_a_scratch():
    """A is unhurt, and B lacks 1 health."""
    pilot = battle("0A 0B 0 0 0T", UNITS)
    pilot.app.screen.session._referee._record(Hurt("B", 1))
    pilot.seat.catch_up()
    pilot.settle()
    return pilot


@pytest.mark.parametrize(("action", "row"), [("salve", "1 Heals"), ("balm", "1 Heals B")])
def test_the_forecast_stops_at_full_health(action, row):
    pilot = with_a_scratch()
    arm(pilot, action)
    if action == "salve":
        pilot.click_tile((1, 0))
    amounts = [
        each.part for each in pilot.app.screen._board_view._plates.placed if isinstance(each.part, Amount)
    ]
    assert row in pilot.text
    assert "Heals A" not in pilot.text
    assert [each.text for each in amounts] == ["+1"]


def test_healing_the_unhurt_is_neither_logged_nor_numbered():
    pilot = with_a_scratch()
    pilot.app.screen.carry_out(next(each for each in pilot.orders.options if each.action == "balm"))
    numbers = set()
    while pilot.seat.playback.busy:
        pilot.app.update(0.1)
        numbers |= {each.text for each, _ in pilot.seat.playback.effects() if isinstance(each, Number)}
    assert numbers == {"+1"}
    assert log_of(pilot)[-2:] == ["A uses Balm.", "B regains 1."]


def test_a_blow_that_does_nothing_is_logged_in_words():
    pilot = battle("0A 0B 0 0 0T", UNITS)
    give(pilot, "tickle", (4, 0))
    assert log_of(pilot)[-1] == "T takes no damage."
