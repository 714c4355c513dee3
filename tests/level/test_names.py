import pytest

from game.ai.difficulty import Difficulty
from game.level import names
from game.level.scenery import scenery
from game.terms import Biome, BoardKind, Cover, LandmarkKind, Objective, Role, RulesName, Way

IDS = {
    names.way_name: Way,
    names.the_way: Way,
    names.cover_name: Cover,
    names.piece_name: [*scenery().pieces, None],
    names.landmark_name: LandmarkKind,
    names.the_landmark: [*LandmarkKind, None],
    names.biome_name: Biome,
    names.board_kind_name: BoardKind,
    names.objective_name: Objective,
    names.rules_name: RulesName,
    names.role_name: Role,
    names.difficulty_name: Difficulty,
}


@pytest.mark.parametrize("name", IDS, ids=lambda name: name.__name__)
def test_every_id_has_a_name_of_its_own(name):
    assert len({name(each) for each in IDS[name]}) == len(IDS[name])
