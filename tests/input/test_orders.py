import pytest

from game.input.intents import Click, Nudge, Select, Signal, Slot
from game.input.orders import Orders
from game.rules.model.options import Option, Refusal
from game.terms import Side
from tests.forcing import order, referee_on, squad_on

FIELD = """
    0A 0  0  0  0  0T
    0B 0# 2  0  0  0
    0C 0  0  0  0  0U
"""


def orders_of(referee):
    return Orders(referee.rules, referee.state.view(Side.PLAYER))


def click(orders, tile):
    orders.cursor = tile
    return orders.handle(Click((0, 0)))


def slot_of(orders, action):
    return Slot([ability.action for ability in orders.abilities].index(action))


def test_a_plain_walk_is_given_at_once():
    given = click(orders_of(squad_on(FIELD)), (2, 1))
    assert (given.unit, given.action, given.tile) == ("A", "move", (2, 1))


def test_an_attack_waits_for_a_second_click():
    orders = orders_of(squad_on(FIELD))
    assert click(orders, (5, 0)) is None
    assert (orders.pending.action, orders.pending.target) == ("shoot", "T")
    assert click(orders, (5, 0)) is orders.pending


def test_a_click_beside_a_pending_order_cancels_it_and_moves_nobody():
    orders = orders_of(squad_on(FIELD))
    click(orders, (5, 0))
    assert click(orders, (1, 0)) is None
    assert orders.pending is None


def test_an_ability_is_armed_by_its_key_and_given_by_the_same_key():
    orders = orders_of(squad_on(FIELD))
    slot = slot_of(orders, "overwatch")
    assert orders.handle(slot) is None
    assert orders.handle(slot).action == "overwatch"


def test_tab_goes_through_the_targets_while_aiming_and_the_units_otherwise():
    orders = orders_of(squad_on("0A 0 0 0T\n0B 0 0 0U"))
    orders.handle(slot_of(orders, "shoot"))
    first = orders.pending.target
    orders.handle(Signal.NEXT)
    assert {first, orders.pending.target} == {"T", "U"}
    orders.handle(Signal.CANCEL)
    orders.handle(Signal.NEXT)
    assert (orders.unit.name, orders.pending) == ("B", None)


def test_selection_passes_over_units_that_have_finished():
    referee = squad_on(FIELD)
    orders = orders_of(referee)
    order(referee, "B", "hunker")
    order(referee, "A", "hunker")
    orders.refresh(referee.state.view(Side.PLAYER))
    assert (orders.unit.name, orders.ready) == ("C", ["C"])


REFUSED = {
    "a cliff":          ("0A 3  0T", (1, 0), "cliff of 3"),
    "a missing ladder": ("0A 2  0T", (1, 0), "needs a ladder"),
    "a piece":          ("0A 0- 0T", (1, 0), "stands on that tile"),
    "an island":        ("0A 0T . 0", (3, 0), "No way leads there"),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "tile", "reason"), REFUSED.values(), ids=list(REFUSED))
def test_a_refused_order_says_why(drawing, tile, reason):
    refusal = click(orders_of(squad_on(drawing)), tile)
    assert isinstance(refusal, Refusal)
    assert reason in refusal.reason


def test_a_tile_that_is_too_far_says_so_and_offers_the_first_leg():
    orders = orders_of(squad_on("0A " + "0 " * 14 + "0T"))
    assert click(orders, (13, 0)) is None
    assert "costs 13, and A has 12" in orders.offer.refusals_at((13, 0))[0].reason
    assert click(orders, (13, 0)).tile == (12, 0)


def test_far_ground_on_a_large_board_is_answered_at_once():
    orders = orders_of(squad_on("0A " + "0 " * 39 + ("\n" + "0 " * 40) * 38 + "\n" + "0 " * 39 + "0T"))
    assert click(orders, (20, 0)) is None
    assert [journey.way.goal for journey in orders.plans] == [(20, 0)]


def test_an_ability_that_is_not_on_offer_says_why():
    orders = orders_of(squad_on("0#A 2 0T"))
    assert "ladder" in orders.handle(slot_of(orders, "overwatch")).reason


@pytest.mark.parametrize(("rotation", "tile"), [(0, (2, 1)), (1, (1, 0)), (2, (0, 1)), (3, (1, 2))])
def test_the_cursor_keys_follow_the_screen_however_the_camera_is_turned(rotation, tile):
    orders = orders_of(squad_on("0 0 0\n0 0A 0\n0 0 0T"))
    orders.handle(Nudge(1, 0), rotation)
    assert orders.cursor == tile


def test_every_way_down_is_offered_and_none_is_taken_unconfirmed():
    party = {"A": "fighter", "B": {"role": "caster", "power": 4}}
    orders = orders_of(referee_on("1B 1A 0 0 0 0T", "dungeon", party, faces=[1]))
    click(orders, (1, 0))
    assert click(orders, (2, 0)) is None
    assert {(option.unit, option.action) for option in orders.shortlist} >= {("A", "jump"), ("B", "levitate")}
    assert isinstance(orders.handle(Signal.CONFIRM), Option)


def test_a_click_off_the_board_cancels_a_pending_order():
    orders = orders_of(squad_on(FIELD))
    click(orders, (5, 0))
    assert (click(orders, None), orders.pending) == (None, None)


def test_the_portrait_of_an_enemy_out_of_reach_says_why():
    orders = orders_of(squad_on("0A 4 0B 0T"))
    refusal = orders.handle(Select("T"))
    assert isinstance(refusal, Refusal)
    assert refusal == click(orders, (3, 0))
