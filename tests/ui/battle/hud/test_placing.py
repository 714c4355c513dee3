from random import Random

import pytest
from pygame import FRect

from game.assets import shipped_maps
from game.tiled.read.loader import load_board
from game.ui.battle.hud.forecast.placement import FIGURE, STEP, Surroundings, clearest_place, leader
from tests.pilot import Pilot
from tests.screenshots.screens import forecast

WINDOW, ROOM = FRect(0, 0, 1280, 720), FRect(224, 80, 784, 550)
CARD, ZOOM = (288, 150), 0.625


def body(spot, shape=FIGURE):
    return FRect([side * ZOOM for side in shape]).move(spot)


def test_with_nothing_else_about_a_card_lies_next_to_its_target():
    place = clearest_place(CARD, Surroundings((600, 400), (300, 500), [], [], ZOOM), ROOM, WINDOW)
    assert not place.colliderect(body((600, 400)))
    assert place.inflate(80, 80).colliderect(body((600, 400)))


@pytest.mark.parametrize("seed", range(20))
def test_a_card_keeps_off_the_figures_and_the_path_round_its_target(seed):
    rng = Random(seed)
    target, actor, *others = ((rng.randrange(480, 760), rng.randrange(330, 480)) for _ in range(9))
    figures, steps = others[:4], others[4:]
    place = clearest_place(CARD, Surroundings(target, actor, figures, steps, ZOOM), ROOM, WINDOW)
    assert ROOM.contains(place)
    # A few points at the edge of a figure's box are empty air.
    for box in (*map(body, (target, actor, *figures)), *(body(step, STEP) for step in steps)):
        assert not place.colliderect(box.inflate(-12, -12))


@pytest.mark.parametrize(
    ("corner", "ends"),
    [((650, 300), None), ((900, 300), ((904, 400), (627.5, 400))), ((450, 80), ((600, 226), (600, 290.25)))],
)
def test_only_a_card_that_lies_away_from_a_figure_is_joined_to_it(corner, ends):
    scene = Surroundings((600, 400), (300, 500), [(600, 400)], [], ZOOM)
    assert leader(FRect(corner, CARD), scene) == ends
    assert leader(FRect(corner, CARD), scene._replace(figures=[])) is None


def test_a_card_may_lie_in_a_gap_between_panels_but_never_on_one():
    scene = Surroundings((880, 400), (600, 400), [(880, 200), (880, 600)], [], ZOOM)
    room, panels = FRect(16, 80, 1248, 550), [FRect(1016, 16, 248, 360), FRect(1016, 560, 248, 144)]
    place = clearest_place(CARD, scene, room, WINDOW, panels)
    assert place.left > 880
    assert place.collidelist(panels) < 0
    panels[0].height = 500
    assert clearest_place(CARD, scene, room, WINDOW, panels).collidelist(panels) < 0


@pytest.mark.parametrize("size", [(1024, 576), (1280, 720), (1920, 1080)])
def test_a_pending_forecast_stays_put_wherever_the_pointer_goes(size):
    pilot = forecast(size)

    def confirm():
        return next(rect for rect, line in pilot.app.canvas.lines if line == "Confirm")

    pilot.wait(2)
    place = confirm()
    for rect, _ in pilot.app.canvas.hotspots:
        pilot.point(rect.center)
        assert confirm() == place


def test_a_forecast_does_not_dodge_the_bobbing_flag():
    pilot = Pilot.in_battle(load_board(shipped_maps()["keep"]))
    pilot.wait(5)
    seen = set()
    for _ in range(6):
        pilot.wait(0.4)
        seen.add(tuple(map(tuple, pilot.app.canvas.panels)))
    assert len(seen) == 1


def test_a_card_too_large_for_its_room_stays_in_the_window():
    place = clearest_place((288, 700), Surroundings((10, 10), (2000, 900), [], [], ZOOM), ROOM, WINDOW)
    assert WINDOW.contains(place)
