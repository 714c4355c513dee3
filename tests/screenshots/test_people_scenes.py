import pytest

from tests.screenshots import people

SCENES = [
    people.record,
    people.naming,
    people.cairn,
    people.volunteers,
    people.story,
    people.roll,
    people.hall,
]


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.__name__)
def test_screen(scene, match_reference, tmp_path):
    match_reference(f"people_{scene.__name__}", scene(tmp_path).surface)
