import pytest

from tests.screenshots import campaign

SCENES = [campaign.items, campaign.ending]


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.__name__)
def test_screen(scene, match_reference, tmp_path):
    match_reference(f"campaign_{scene.__name__}", scene(tmp_path).surface)
