"""The maps that come with the game."""

import pytest

from game.api import Battle
from game.assets import shipped_maps
from game.check.checks import check_map
from game.generate.encounter.missions import tables
from game.generate.factions import factions
from game.terms import BoardKind, LandmarkKind, Objective, Role, RulesName, Way
from game.tiled.read.loader import read_map
from tests.generate.fairness import faults, side

MAPS = {name: read_map(path) for name, path in shipped_maps().items()}
BOARDS = {name: loaded.board for name, loaded in MAPS.items()}
OUTDOORS = [name for name, board in BOARDS.items() if board.biome != "dungeon"]
LONGEST_BATTLE = 80


def test_there_is_a_map_of_every_kind_landmark_and_objective():
    outdoors = [BOARDS[name] for name in OUTDOORS]
    assert len(BOARDS) >= 10
    assert {board.kind for board in outdoors} == set(BoardKind)
    assert {board.objective for board in outdoors} == set(Objective)
    assert {board.landmark.kind for board in outdoors if board.landmark} == set(LandmarkKind)
    assert sum(board.kind == "classic" for board in outdoors) >= 2


def test_every_faction_and_player_type_is_met_and_each_boss_holds_its_landmark():
    met = {unit.type for name in OUTDOORS for unit in BOARDS[name].all_spawns}
    assert met >= {*tables().squad.names, *(faction.groups[0][0] for faction in factions().values())}
    for faction in factions().values():
        for landmark, boss in faction.bosses.items():
            [tile] = [unit.tile for unit in BOARDS[landmark].spawns if unit.type == boss]
            assert tile in BOARDS[landmark].summit


@pytest.mark.parametrize("name", MAPS)
def test_a_map_is_introduced_and_has_no_findings(name):
    assert BOARDS[name].title != name
    assert BOARDS[name].briefing
    assert check_map(MAPS[name]) == []


@pytest.mark.parametrize("name", OUTDOORS)
def test_an_outdoor_map_is_as_fair_as_a_generated_one(name):
    assert faults(BOARDS[name]) == []
    assert {"boulder", "keg"} <= {prop.type for prop in BOARDS[name].props}


@pytest.mark.parametrize("rules", RulesName)
@pytest.mark.parametrize("name", OUTDOORS)
def test_the_computer_fights_a_map_to_a_decision(name, rules):
    battle = Battle(BOARDS[name], rules=rules, seed=1)
    while battle.winner is None and battle.round <= LONGEST_BATTLE:
        battle.play_ai()
    assert battle.winner in ("player", "enemy")


class TestTheTor:
    """It is the first battle, so it has to show everything, and soon."""

    board = BOARDS["tor"]

    def test_it_has_every_way_and_every_enemy_role(self):
        assert {way for tile, way in self.board.ways.items() if tile in self.board.landmark.tiles} == set(Way)
        assert {enemy.role for enemy in side(self.board, "enemy")} == set(Role)

    def test_everyone_can_climb_a_ladder_in_one_move(self):
        battle = Battle(self.board, rules="squad", seed=1)
        for member in side(self.board, "player"):
            moves = [option for option in battle.options(member.name) if option.action == "move"]
            assert any(
                self.board.ways.get(tile) == "ladder"
                for move in moves
                if self.board.height(move.tile) == 2 and not move.ends_turn
                for tile in move.path
            )

    @pytest.mark.parametrize("seed", range(3))
    def test_the_sides_meet_within_two_turns(self, seed):
        battle = Battle(self.board, rules="squad", seed=seed)
        health = sum(unit.health for unit in battle.units.values())
        while battle.round <= 2:
            battle.play_ai()
        assert sum(unit.health for unit in battle.units.values()) < health
