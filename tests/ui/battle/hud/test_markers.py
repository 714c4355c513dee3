import pygame
import pytest

from game.ui.battle.hud.overlays.markers import VisibleArea, badge_within
from game.ui.toolkit.canvas import Canvas
from tests.pilot import SHEETS

AREA = VisibleArea(
    pygame.FRect(300, 100, 600, 400), [pygame.Rect(16, 16, 260, 200), pygame.Rect(300, 640, 600, 80)]
)
COLOUR = (255, 0, 255)


def drawn(centre):
    canvas = Canvas(pygame.Surface((1280, 720), pygame.SRCALPHA), SHEETS)
    badge_within(canvas, AREA, centre, "flag", COLOUR, 32)
    return canvas.surface


def test_a_badge_that_shows_between_the_side_panels_stays_on_its_place():
    assert drawn((100, 400)).get_bounding_rect() == pygame.Rect(84, 384, 32, 32)
    assert drawn((100, 150)).get_bounding_rect().left > 276


def test_a_badge_in_view_stands_on_its_place_with_no_arrow():
    assert drawn((500, 300)).get_bounding_rect() == pygame.Rect(484, 284, 32, 32)


@pytest.mark.parametrize(
    ("centre", "arrow"),
    [((2000, 300), (897, 300)), ((0, 300), (303, 300)), ((500, -50), (500, 103)), ((500, 700), (500, 497))],
)
def test_a_badge_held_at_the_edge_points_to_its_place(centre, arrow):
    assert drawn(centre).get_at(arrow)[:3] == COLOUR
