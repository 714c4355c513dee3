from random import Random

import pytest
from pygame import FRect

from game.ui.hud.placing import FIGURE, STEP, Bystanders, clearest_place

WINDOW, ROOM = FRect(0, 0, 1280, 720), FRect(224, 80, 784, 550)
CARD, ZOOM = (288, 150), 0.625


def body(spot, shape=FIGURE):
    return FRect([side * ZOOM for side in shape]).move(spot)


def test_with_nothing_else_about_a_card_lies_next_to_its_target():
    place = clearest_place(CARD, Bystanders((600, 400), (300, 500), [], [], ZOOM), ROOM, WINDOW)
    assert not place.colliderect(body((600, 400)))
    assert place.inflate(80, 80).colliderect(body((600, 400)))


@pytest.mark.parametrize("seed", range(20))
def test_a_card_keeps_off_the_figures_and_the_path_round_its_target(seed):
    rng = Random(seed)
    target, actor, *others = ((rng.randrange(480, 760), rng.randrange(330, 480)) for _ in range(9))
    figures, steps = others[:4], others[4:]
    place = clearest_place(CARD, Bystanders(target, actor, figures, steps, ZOOM), ROOM, WINDOW)
    assert ROOM.contains(place)
    # A few points at the edge of a figure's box are empty air.
    for box in (*map(body, (target, actor, *figures)), *(body(step, STEP) for step in steps)):
        assert not place.colliderect(box.inflate(-12, -12))


def test_a_card_too_large_for_its_room_stays_in_the_window():
    place = clearest_place((288, 700), Bystanders((10, 10), (2000, 900), [], [], ZOOM), ROOM, WINDOW)
    assert WINDOW.contains(place)
