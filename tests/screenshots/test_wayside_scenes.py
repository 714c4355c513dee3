import pytest

from tests.screenshots.wayside import campfire, event, trader


@pytest.mark.parametrize("scene", [event, campfire, trader], ids=lambda scene: scene.__name__)
def test_screen(scene, match_reference):
    match_reference(f"expedition_{scene.__name__}", scene().surface)
