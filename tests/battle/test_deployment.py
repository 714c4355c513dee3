from dataclasses import replace

import pytest

from game.assets import shipped_maps
from game.battle.deployment import Deployment
from game.battle.session import Session
from game.terms import Objective, RulesName, Side
from game.tiled.read.loader import load_board
from tests.sketch import sketch_board

# The drawing, its objective, and the columns that are in the zone.
ZONES = {
    "a short walk":           ("0A 0  0  0  0  0T", "rout",   {0, 1, 2, 3}),
    "from each unit":         ("0A 0  0  0B 0  0  0  0  0T", "rout", {0, 1, 2, 3, 4, 5, 6}),
    "up a ramp":              ("0A 0/ 1  1  1  0T", "rout",   {0, 1, 2, 3}),
    "not down a cliff":       ("1A 1  0  0  0  0T", "rout",   {0, 1}),
    "not on or past a foe":   ("0A 0  0T 0  0  0",  "rout",   {0, 1}),
    "not on a boulder":       ("0A 0  0o 0  0  0T", "rout",   {0, 1}),
    "not in a pool":          ("0A 0w 0  0  0  0T", "rout",   {0, 2, 3}),
    "not in the goal":        ("0A 0  0* 0  0  0T", "hold",   {0, 1, 3}),
    "not in the exit":        ("0A 0  0> 0> 0  0T", "escape", {0, 1}),
    "not on the summit":      ("0A 0/! 1! 1 1  0T", "scout",  {0, 1, 3}),
    "not on one to escort":   ("0A 0B? 0 0  0  0>T", "escort", {0, 2, 3}),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "objective", "columns"), ZONES.values(), ids=list(ZONES))
def test_the_zone(drawing, objective, columns):
    assert Deployment(sketch_board(drawing, objective=Objective(objective))).zone == {(x, 0) for x in columns}


def test_nothing_shown_depends_on_where_a_hidden_enemy_stands():
    board = sketch_board("0A 0 0 0 0 0T\n0 0+ 0 0 0 0\n0 0 0 0 0 0", {"A": {"sight": 2}})
    player, enemy = board.spawns
    usual = Deployment(board)
    unseen = set(board.standable_tiles()) - usual.seen
    assert (3, 0) in unseen
    for tile in unseen:
        other = Deployment(replace(board, spawns=(player, replace(enemy, tile=tile))))
        assert (other.zone, other.seen) == (usual.zone, usual.seen)
        assert tile not in other.zone
        for place in other.zone:
            assert other.place("A", place) is None
            assert list(other.view.units) == ["A"]


def test_units_move_and_swap_and_the_battle_starts_from_there():
    deployment = Deployment(sketch_board("0A 0B 0 0 0 0 0T"))
    assert deployment.place("A", (3, 0)) is deployment.place("B", (3, 0)) is None
    assert deployment.place("A", (5, 0)) == "A must start inside the outline."
    units = Session(deployment.board).view(Side.PLAYER).units
    assert {name: unit.tile for name, unit in units.items()} == {"A": (1, 0), "B": (3, 0), "T": (6, 0)}
    deployment.reset()
    assert deployment.places == {"A": (0, 0), "B": (1, 0)}


def test_a_unit_that_starts_on_the_objective_may_go_back_but_lends_nobody_its_place():
    deployment = Deployment(sketch_board("0>A 0B 0 0 0 0T", objective=Objective.ESCAPE))
    assert (
        deployment.place("A", (1, 0)) == deployment.place("B", (0, 0)) == "B must start inside the outline."
    )
    assert deployment.place("A", (2, 0)) is deployment.place("A", (0, 0)) is None


def test_a_default_enemy_stays_where_it_was_when_the_player_moves():
    board = sketch_board("\n".join(["0A 0 0 0 0 0 0", *["0 0 0 0 0 0 0"] * 6]))
    deployment = Deployment(board)
    deployment.place("A", (3, 0))
    before, after = (Session(each).view(Side.ENEMY).own for each in (board, deployment.board))
    assert [unit.tile for unit in before] == [unit.tile for unit in after]


@pytest.mark.parametrize("rules", RulesName)
@pytest.mark.parametrize("name", shipped_maps())
def test_every_shipped_map_has_room_to_choose_and_no_enemy_in_it(name, rules):
    board = load_board(shipped_maps()[name])
    deployment = Deployment(board, rules)
    assert len(deployment.zone) > len(deployment.places)
    assert deployment.zone.isdisjoint(spawn.tile for spawn in board.spawns if spawn.side is Side.ENEMY)
