import pytest
from hypothesis import given, settings

from game.battle.referee.referee import Referee
from game.rules.model.events import Stepped
from game.rules.registry import ruleset
from tests.forcing import MISS, ForcedDice, of_kind, option_for, options_for, order, squad_on
from tests.rules import oracles
from tests.strategies import board_views

# S steps onto the tile marked *. None is a step that nobody can take.
STEPS = {
    "flat":                              ("0S 0*",  1),
    "flat at the top":                   ("4S 4*",  1),
    "flat off a ladder":                 ("0#S 0*", 1),
    "flat onto a ledge":                 ("0S 0^*", 1),
    "ramp up":                           ("0/S 1*", 1),
    "ramp down":                         ("1S 0/*", 1),
    "stairs are a ramp":                 ("3=S 4*", 1),
    "ledge up":                          ("0^S 1*", 3),
    "ledge down":                        ("1S 0^*", 1.5),
    "ladder up":                         ("2#S 4*", 2),
    "ladder down":                       ("2S 0#*", 2),
    "cliff of 1 up":                     ("0S 1*",  None),
    "cliff of 1 down":                   ("1S 0*",  None),
    "cliff of 4 down":                   ("4S 0*",  None),
    "a ramp on the upper tile, up":      ("0S 1/*", None),
    "a ledge on the upper tile, down":   ("1^S 0*", None),
    "a ladder on the upper tile, up":    ("0S 2#*", None),
    "a ramp does not rise 2":            ("0/S 2*", None),
    "a ledge does not rise 2":           ("0^S 2*", None),
    "a ledge does not drop 2":           ("2S 0^*", None),
    "a ladder does not rise 1":          ("0#S 1*", None),
    "a ladder does not rise 3":          ("0#S 3*", None),
    "into a hole":                       ("0S .*",  None),
    "onto a blocked tile":               ("0S 0~*", None),
    "onto a piece":                      ("0S 0-*", None),
    "diagonal flat":                     ("0S  0  \n 0  0*",  1.5),
    "diagonal ramp up":                  ("0/S 0  \n 0  1*",  1.5),
    "diagonal ramp down":                ("1S  0  \n 0  0/*", 1.5),
    "never a diagonal ledge up":         ("0^S 0  \n 0  1*",  None),
    "never a diagonal ledge down":       ("1S  0  \n 0  0^*", None),
    "never a diagonal ladder":           ("0#S 0  \n 0  2*",  None),
    "diagonal past one obstacle":        ("0S  0+ \n 0  0*",  1.5),
    "not between two pieces":            ("0S  0- \n 0+ 0*",  None),
    "not between a hole and a block":    ("0S  .  \n 0~ 0*",  None),
    "not between two higher tiles":      ("0S  1  \n 1  0*",  None),
    "between two lower tiles":           ("2S  0  \n 0  2*",  1.5),
    "between tiles as high as one end":  ("0/S 1  \n 1  1*",  1.5),
    "not between tiles above both ends": ("0/S 2  \n 2  1*",  None),
}  # fmt: skip


def with_far_enemy(drawing):
    rows = drawing.split("\n")
    return "\n".join(f"{row} . {'.' if number else '0T'}" for number, row in enumerate(rows))


def cost_to_goal(referee):
    (goal,) = referee.state.board.goal
    move = option_for(referee, "S", "move", goal)
    return move and move.cost


def reach(referee):
    return {move.tile[0] for move in options_for(referee, "S", "move")}


@pytest.mark.parametrize("role", ["shooter", "crawler"])
@pytest.mark.parametrize(("drawing", "cost"), STEPS.values(), ids=list(STEPS))
def test_the_cost_of_a_step(drawing, cost, role):
    assert cost_to_goal(squad_on(with_far_enemy(drawing), {"S": role})) == cost


def test_an_enemy_crawler_crosses_no_cliff_either():
    referee = squad_on("0S . 0 1T 2", {"T": "crawler"})
    referee.end_turn()
    assert options_for(referee, "T")
    assert options_for(referee, "T", "move") == []


@pytest.mark.parametrize(("way", "top", "served"), [("/", 1, 8), ("^", 1, 4), ("#", 2, 4)])
def test_a_way_has_no_direction(way, top, served):
    referee = squad_on(with_far_enemy(f"{top} {top} {top} \n {top} 0{way}S {top} \n {top} {top} {top}"))
    assert sum(len(move.path) == 1 for move in options_for(referee, "S", "move")) == served


@pytest.mark.parametrize(("drawing", "cost"), [("0S 1*", 3), ("1S 0*", 1.5), ("0/S 1*", 1), ("0#S 1*", None)])
def test_ledges_everywhere(drawing, cost):
    assert cost_to_goal(squad_on(with_far_enemy(drawing), ledges_everywhere=True)) == cost


def test_the_cheapest_path_may_go_round_a_ledge():
    assert cost_to_goal(squad_on(with_far_enemy("0^S 1* \n 0/ 1"))) == 2.5


ROAD = with_far_enemy("0S" + " 0" * 14)


def test_two_actions_buy_a_dash_of_twice_the_move():
    assert reach(squad_on(ROAD)) == set(range(1, 13))


def test_one_action_buys_a_move_and_leaves_another():
    referee = squad_on(ROAD)
    order(referee, "S", "move", (6, 0))
    assert reach(referee) == set(range(13)) - {6}
    assert option_for(referee, "S", "shoot")


def test_points_left_over_from_a_move_are_lost():
    referee = squad_on(ROAD)
    order(referee, "S", "move", (1, 0))
    assert max(reach(referee)) == 7


def test_half_a_point_over_the_move_is_a_dash():
    referee = squad_on(with_far_enemy("0S 0 0 0 0 0 0 \n 0 0 0 0 0 0 0"))
    assert option_for(referee, "S", "move", (6, 1)).cost == 6.5
    order(referee, "S", "move", (6, 1))
    assert referee.options("S") == []


TURNS = {
    "two moves":       [("move", (1, 0)), ("move", (2, 0))],
    "a shot":          [("shoot", None)],
    "a move and shot": [("move", (1, 0)), ("shoot", None)],
    "overwatch":       [("overwatch", None)],
    "hunkering":       [("hunker", None)],
}  # fmt: skip


@pytest.mark.parametrize("orders", TURNS.values(), ids=list(TURNS))
def test_what_ends_a_units_turn_until_the_next(orders):
    referee = squad_on("0S 0 0 0A 0T", faces=[MISS])
    fresh = referee.options("S")
    for action, tile in orders:
        assert option_for(referee, "S", action, tile).ends_turn is ((action, tile) == orders[-1])
        order(referee, "S", action, tile)
    assert referee.options("S") == []
    assert referee.options("A")
    referee.end_turn()
    referee.end_turn()
    assert len(referee.options("S")) == len(fresh)


def test_units_act_in_any_order_and_may_come_back_to_their_second_action():
    referee = squad_on("0S 0 0 0A 0 0T")
    for name, x in [("A", 4), ("S", 1), ("A", 3), ("S", 2)]:
        order(referee, name, "move", (x, 0))
    assert referee.state.acting == "player"


def test_a_unit_passes_through_friends_but_not_enemies_and_stops_on_neither():
    assert reach(squad_on("0S 0A 0 0T 0")) == {2}


def test_units_are_not_obstacles_to_a_diagonal():
    assert cost_to_goal(squad_on("0S 0T \n 0U 0*")) == 1.5


def test_a_unit_at_the_top_of_a_ladder_plugs_it():
    referee = squad_on("0#S 2T 2", {"S": "lancer"})
    assert {option.tile for option in referee.options("S")} == {(0, 0)}


def test_a_move_is_an_event_for_each_step_with_how_it_is_taken():
    events = order(squad_on("0S 0/ 1^ 2# 4 . 0T"), "S", "move", (4, 0))
    assert [(step.origin[0], step.tile[0], step.gait) for step in of_kind(events, Stepped)] == [
        (0, 1, "walk"), (1, 2, "walk"), (2, 3, "ledge"), (3, 4, "ladder"),
    ]  # fmt: skip


@settings(max_examples=60)
@given(board_views(max_side=12))
def test_there_is_one_move_for_each_free_tile_in_reach_at_its_least_cost(board):
    referee = Referee(board, ruleset("squad"), ForcedDice())
    view = referee.state.view(referee.state.acting)
    unit = view.own[0]
    costs = oracles.cheapest_costs(board, unit.tile, [foe.tile for foe in view.foes_of(unit)])
    assert sorted((move.tile, move.cost) for move in options_for(referee, unit.name, "move")) == sorted(
        (tile, cost)
        for tile, cost in costs.items()
        if cost <= 2 * unit.profile.move and not view.unit_at(tile)
    )
