"""Chests, and the items that come out of them."""

import pytest

from game.rules.model import events as ev
from game.rules.model.units import Meter
from game.terms import Side
from tests.forcing import ForcedDice, of_kind, option_for, options_for, order, referee_on
from tests.packs import pack_of

TREASURE = """
[dungeon.props]
box = { opens = true, gold = "1d6+10", loot = ["tonic", "clogs"] }
coil = { opens = true, loot = "twine" }
trapped = { opens = true, opened = "needle" }

[dungeon.items]
tonic = { abilities = "sip", used_up = true }
clogs = { initiative = 2 }
twine = { spare_for = "rope" }

[dungeon.abilities]
sip = { target = "self", ends_turn = false, effects = [{ do = "heal", amount = 3 }] }
needle = { effects = [{ do = "damage", amount = 2 }] }
"""
FAR_OFF = " 0+ 0+ 0T"


def vault(drawing, *faces, units=None):
    legend = {"b": "box", "c": "coil", "t": "trapped"}
    dice = ForcedDice([6, *faces])
    return referee_on(drawing + FAR_OFF, "dungeon", units, dice, legend=legend, pack=pack_of(TREASURE))


def test_a_chest_gives_gold_and_an_item_that_the_party_lacks():
    referee = vault("0b 0S 0A 0b", 4, 1, 2)
    order(referee, "S", "open")
    order(referee, "A", "open")
    assert of_kind(referee.events, ev.Found) == [ev.Found("S", 14, "tonic"), ev.Found("A", 12, "clogs")]
    assert (referee.state.view(Side.PLAYER).gold, referee.state.view(Side.ENEMY).gold) == (26, 0)


@pytest.mark.parametrize(
    ("drawing", "offered"), [("0S 0b", True), ("0S 1b", False), ("1S 0b", False), ("0S= 1b", True)]
)
def test_a_chest_is_opened_from_its_own_level(drawing, offered):
    assert bool(option_for(vault(drawing), "S", "open")) is offered


def test_an_item_gives_its_ability_until_it_is_used_up():
    referee = vault("0b 0S", 4, 1)
    order(referee, "S", "open")
    assert "sip" in referee.state.units["S"].abilities
    order(referee, "S", "sip")
    unit = referee.state.units["S"]
    assert "tonic" not in unit.statuses
    assert unit.abilities == unit.profile.abilities


def test_an_item_and_its_ability_are_handed_to_a_neighbour():
    referee = vault("0b 0S 0A 0B", 4, 1)
    order(referee, "S", "open")
    assert [each.target for each in options_for(referee, "S", "hand_over:tonic")] == ["A"]
    order(referee, "S", "hand_over:tonic", target="A")
    assert not option_for(referee, "S", "sip")
    assert option_for(referee, "A", "sip")


def test_initiative_from_an_item_counts_in_a_jump():
    referee = vault("1b 1S 0", 4, 2, units={"S": {"initiative": 3}})
    assert option_for(referee, "S", "jump").check.needs == 4
    order(referee, "S", "open")
    assert option_for(referee, "S", "jump").check.needs == 2


@pytest.mark.parametrize(("has_rope", "after"), [(True, {"rope", "twine"}), (False, {"rope"})])
def test_a_spare_comes_out_only_when_the_party_has_no_rope(has_rope, after):
    referee = vault("0c 0S", units={"S": {"rope": has_rope}})
    order(referee, "S", "open")
    assert referee.state.units["S"].statuses == after


def test_a_trapped_chest_harms_whoever_opens_it():
    assert of_kind(order(vault("0t 0S"), "S", "open"), ev.Hurt) == [ev.Hurt("S", 2)]


GEAR = """
[dungeon.units.porter]
like = "fighter"
move = 4
initiative = 6
abilities = ["toss"]

[dungeon.items]
spring = { move = 2, abilities = "snap", used_up = true }
stilts = { move = 2, spare_for = "rope" }

[dungeon.abilities]
snap = { target = "self", ends_turn = false, effects = [{ do = "heal", amount = 1 }] }
toss = { target = "friend", range = 3, effects = [{ do = "hand_over", item = "spring" }] }
"""


def porter(drawing, *items):
    units = {"S": {"type": "porter", "items": items}}
    return referee_on(drawing + FAR_OFF, "dungeon", units, [6], pack=pack_of(GEAR))


def test_using_up_an_item_that_gave_move_does_not_allow_a_climb_after_a_walk():
    referee = porter("0S 0 1", "spring")
    order(referee, "S", "move", (1, 0))
    order(referee, "S", "snap")
    assert referee.state.units["S"].left(Meter.SQUARES) == 3
    assert not option_for(referee, "S", "climb")


def test_a_spare_that_comes_out_takes_its_move_with_it():
    units = {"A": {"rope": True}, "S": {"type": "porter", "items": ["stilts"]}}
    referee = referee_on("0S 0 0A 1" + FAR_OFF, "dungeon", units, [6, 1], pack=pack_of(GEAR))
    order(referee, "S", "move", (1, 0))
    order(referee, "A", "rope", (3, 0))
    order(referee, "A", "collect")
    unit = referee.state.units["S"]
    assert (unit.statuses, unit.left(Meter.SQUARES)) == ({"rope"}, 3)


@pytest.mark.parametrize("items", [(), ("spring",)])
def test_a_units_own_ability_hands_over_only_what_it_carries(items):
    offers = options_for(porter("0S 0 0A", *items), "S", "toss")
    assert [each.target for each in offers] == ["A"] * len(items)
