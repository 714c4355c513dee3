"""What the player is told."""

import pytest

from game.battle.referee.apply import apply
from game.rules.model.events import Hurt
from tests.rules.dungeon.delve import Delve

# Why A may not walk to the last tile before the hole.
NO_WALK = {
    "a wall":       ("0A 1",                 "No stairway joins these tiles."),
    "a ledge":      ("0^A 1",                "A ledge is only a wall here."),
    "no way up":    ("0A 0 1",               "No stairway leads there from nearby."),
    "too far":      ("0A 0 0 0 0 0",         "Too far: it takes 5 squares, and A has 4."),
    "a friend":     ("0A 0B 0",              "Other figures are in the way."),
    "pinned":       ("0U 0A 0",              "A is pinned: escape first."),
    "deep water":   ("0A 0~",                "Nobody can stand there."),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "reason"), NO_WALK.values(), ids=list(NO_WALK))
def test_a_refused_walk_says_why(drawing, reason):
    assert Delve(f"{drawing} . 0T").reasons("A", (len(drawing.split()) - 1, 0))["move"] == reason


def test_a_walk_past_an_enemy_blames_the_pin():
    assert Delve("0A 0 0 0\n. . 0T .").reasons("A", (3, 0)) == {"move": "An enemy would pin A on the way."}


def test_a_high_wall_gives_a_reason_for_each_way():
    assert Delve("0B 0A 2 . 0T", B="caster").reasons("A", (2, 0)) == {
        "move": "No stairway joins these tiles.",
        "climb": "That is 2 levels up, and a climb reaches 1.",
        "rope": "That is 2 levels, and the Rope spans 1.",
        "levitate": "It takes 4 Power, and B has 1.",
    }


def test_a_friends_rope_is_named_and_a_friends_levitate_is_not_refused():
    assert Delve("0B 0A 1 . 0T", power=4, B="caster").reasons("A", (2, 0)) == {
        "move": "No stairway joins these tiles.",
        "rope": "B carries the Rope.",
    }


def test_a_party_with_no_caster_is_told_so():
    assert Delve("0A 1 . 0T").reasons("A", (1, 0))["levitate"] == "The party has no caster."


def test_a_price_says_how_much_comes_from_the_reserve():
    delve = Delve("0A 2 . 0T", power=3, A={"role": "caster", "power": 6})
    assert delve.option("A", "levitate").price == "4 Power (1 from reserve)."
    delve.do("A", "levitate")
    gauges = delve.rules.gauges(delve.view("A"), delve["A"])
    assert [(gauge.label, gauge.left, gauge.most) for gauge in gauges] == [
        ("Squares", 0, 4),
        ("Power", 0, 6),
        ("Reserve", 5, 6),
    ]


@pytest.mark.parametrize("action", ["heal", "spell", "melee"])
@pytest.mark.parametrize("reserve", range(6))
def test_an_order_claims_to_end_a_casters_turn_only_if_levitate_cannot_follow(action, reserve):
    delve = Delve("0B 2 0\n0A 0T 0", power=3, A={"role": "caster", "power": reserve})
    delve.referee.state = apply(delve.referee.state, Hurt("B", 5))
    price = delve.option("A", action).price
    delve.do("A", action, dice=[1])
    follows = "levitate" in delve.actions("A")
    assert follows == (reserve >= {"heal": 4, "spell": 3, "melee": 1}[action])
    assert price.endswith("Only Levitate can follow." if follows else "Ends the turn.")


@pytest.mark.parametrize(("role", "shooting"), [("shooter", "3+"), ("fighter", None)])
def test_a_card_has_the_numbers_for_shooting_and_escape(role, shooting):
    delve = Delve("0A . 0T", A={"role": role, "shoots_on": 3, "escapes_on": 5})
    numbers = delve.rules.statistics(delve["A"])
    assert (numbers.get("Shooting"), numbers["Escape"]) == (shooting, "5+")
