import pygame
import pytest

from tests.screenshots.compare import difference, save


def grey(size=(8, 8)):
    surface = pygame.Surface(size)
    surface.fill((100, 100, 100))
    return surface


@pytest.fixture
def folders(tmp_path):
    save(grey(), tmp_path / "references" / "grey.png")
    return tmp_path / "references", tmp_path / "failures"


def test_two_steps_in_a_channel_pass(folders):
    surface = grey()
    surface.fill((102, 98, 100))
    assert difference("grey", surface, *folders) is None


def test_one_pixel_three_steps_off_fails_and_leaves_pictures(folders):
    surface = grey()
    surface.set_at((3, 4), (100, 100, 97))
    assert "1 pixels" in difference("grey", surface, *folders)
    assert pygame.image.load(folders[1] / "grey.diff.png").get_at((3, 4))[:3] == (255, 0, 255)
    assert pygame.image.load(folders[1] / "grey.actual.png").get_at((3, 4))[:3] == (100, 100, 97)


def test_another_size_or_a_missing_reference_fails(folders):
    assert "(8, 9)" in difference("grey", grey((8, 9)), *folders)
    assert "no reference" in difference("other", grey(), *folders)
