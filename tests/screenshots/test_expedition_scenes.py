import pytest

from tests.screenshots import expedition

SCENES = [expedition.camp, expedition.promotion, expedition.road, expedition.ending]


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.__name__)
def test_screen(scene, match_reference):
    match_reference(f"expedition_{scene.__name__}", scene().surface)
