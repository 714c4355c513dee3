"""What the HUD's cards say, where they lie, and what a click on a crowded board means."""

from itertools import product

import pygame
import pytest
from msgspec.structs import replace

from game.content.abilities import FIXED_RULES, Target
from game.rules.abilities import tooltips
from game.rules.model.units import Meter
from game.terms import Side
from game.ui.battle.hud.forecast.card import ForecastCard
from game.ui.battle.hud.forecast.placement import Surroundings
from game.ui.battle.hud.panels.roster import draw_squad
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Entry
from tests.forcing import referee_on
from tests.pilot import SHEETS, Pilot
from tests.ui.scenes import battle, enemy_does, unread
from tests.ui.test_layout import assert_legible

RULES = ["squad", "dungeon"]
COSTS = ("Ends the turn", "Costs 1 action", "Once a phase", "Power", "square", "whole move", "Levitate can")


def every_type(name):
    referee = referee_on("0A 0 0T", name, faces=[3])
    view, rules = referee.state.view(Side.PLAYER), referee.rules
    for kind in rules.content.units:
        unit = rules.new_unit("A", Side.PLAYER, kind, (0, 0))
        unit = replace(unit, meters={**unit.meters, Meter.ACTIONS: 2})
        yield rules, view.with_unit(unit), unit


@pytest.mark.parametrize("name", RULES)
def test_every_tooltip_gives_the_cost_the_range_and_the_cooldown(name):
    rules, view, unit = next(every_type(name))
    made_of_effects = [each for each in rules.content.abilities.values() if each.id not in FIXED_RULES[name]]
    buttons = [tooltips.button(rules, view, unit, each) for each in made_of_effects]
    buttons += [button for _, view, unit in every_type(name) for button in rules.buttons(view, unit)]
    assert {"shoot", "melee", "heal"} <= {button.action for button in buttons}
    for button in buttons:
        ability, text = rules.content.abilities[button.action], " ".join(button.facts)
        assert any(cost in text for cost in COSTS), ability.id
        assert not ability.power or "tonic" in text or "Power" in text, ability.id
        assert not ability.cooldown or f"Ready again after {ability.cooldown} round" in text, ability.id
        assert not ability.charges or f"{ability.charges} use" in text, ability.id
        if ability.id in FIXED_RULES[name]:
            assert any(reach in text for reach in ("in sight", "tile", "level", "drop")), ability.id
        elif ability.target is not Target.SELF:
            assert f"within {ability.range} tile" in text, ability.id


def test_rallys_tooltip_shows_its_cost_on_screen():
    pilot = Pilot.in_battle("0A 0B 0 0T", units={"A": "caster"})
    pilot.point(next(rect.center for rect, line in pilot.app.canvas.lines if line == "Rally"))
    assert unread(pilot, "within 5 tiles", "Costs 1 tonic.", "Ends the turn.") == []


@pytest.mark.parametrize("name", RULES)
def test_every_card_gives_the_range_of_its_weapon(name):
    for rules, _, unit in every_type(name):
        numbers, ranged, melee = rules.statistics(unit), unit.profile.ranged, unit.profile.melee
        if ranged:
            assert numbers["Range"] == str(ranged.range or "in sight")
        elif melee:
            assert numbers["Reach"] == ("2" if (name, melee.kind) == ("squad", "spear") else "1")


def test_the_dead_stay_on_the_roster():
    pilot = battle("0A 0B 0 0T", {"B": {"health": 1, "downs": False}, "T": {"aim": 100}})
    enemy_does(pilot, ("T", "shoot", (1, 0)))
    assert "B" not in pilot.seat.view.units
    assert unread(pilot, "Dead B") == []
    assert_legible(pilot)


def test_many_dead_share_a_row_and_the_enemys_are_not_listed():
    rules, view, unit = next(every_type("squad"))
    dead = [replace(unit, name=f"N{number}") for number in range(30)]
    view = replace(view, fallen=(*dead, view.units["T"]))
    canvas = Canvas(pygame.Surface((1280, 720)), SHEETS)
    draw_squad(canvas, rules, view, "A", ["A"])
    lines = [line for _, line in canvas.lines]
    assert {"A", "30 dead"} <= set(lines)


CROWD = "0 0 0 0 0T\n0 0 0 0 0\n0A 0 0B 0 0\n0 0 0 0 0"


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)], ids=str)
def test_a_click_on_the_ground_behind_a_friend_walks_there(size):
    pilot = Pilot.in_battle(CROWD, size)
    assert pilot.app.screen._board_view.pick(pilot.pixel_of((1, 1)), frozenset()) == (2, 2)
    pilot.click_tile((1, 1))
    pilot.settle()
    assert pilot.seat.view.units["A"].tile == (1, 1)


def test_most_of_a_friends_figure_still_selects_it():
    pilot = Pilot.in_battle(CROWD)
    field, (x, y) = pilot.app.screen._board_view, pilot.pixel_of((2, 2))
    near = product(range(x - 40, x + 40, 3), range(y - 100, y + 20, 3))
    figure = [pixel for pixel in near if field._frame.pick(pixel) and field._frame.pick(pixel).unit == "B"]
    assert sum(field.tile_at(pixel, pilot.seat) == (2, 2) for pixel in figure) > 0.75 * len(figure) > 0
    pilot.click((x, y - 22))
    assert pilot.orders.unit.name == "B"


def test_the_forecast_hides_neither_actor_nor_target_nor_landing_in_a_small_window():
    pilot = Pilot.in_battle("3A 3 3 3 3 3T 0\n3 3 3 3 3 3 0", units={"A": "fighter"})
    pilot.press(pygame.K_f, pygame.K_RETURN)
    pilot.click_on("Move, then Shove")
    (landing,) = (path[-1] for path in pilot.seat.preview.forecast.forced_paths().values())
    tiles = (0, 0), (5, 0), pilot.orders.approach.move.tile, landing
    for _ in range(4):
        pilot.press(pygame.K_e)
        pilot.wait(1)
        card = pilot.seat.forecast._place
        bodies = [pygame.Rect(x - 15, y - 70, 30, 75) for x, y in map(pilot.pixel_of, tiles)]
        assert card.collidelist(bodies) < 0
        assert_legible(pilot)


def test_a_waiting_attack_says_nothing_twice():
    pilot = Pilot.in_battle("0A 0 0 0T", units={"A": {"aim": 70}})
    pilot.point_at((3, 0))
    assert "Height 0" in pilot.text
    pilot.click_tile((3, 0))
    assert unread(pilot, "70% Shoot", "Height 0") == ["Height 0"]
    assert pilot.text.count("70 Aim") == 1


def test_between_full_columns_the_forecast_finds_a_clear_place_wherever_the_two_stand():
    canvas, card = Canvas(pygame.Surface((1280, 720)), SHEETS), ForecastCard()
    rows, room = [Entry("Damage", "4")] * 20, pygame.FRect(16, 80, 1248, 550)
    for x, y in product(range(320, 640, 60), repeat=2):
        canvas.panels = [pygame.Rect(16, 16, 200, 688), pygame.Rect(1016, 16, 248, 688)]
        scene = Surroundings((x + 300, 400), (x, y - 80), [], [], 0.75)
        card.draw(canvas, rows, scene, room, pending=False)
        assert canvas.panels[-1].collidelist(scene.subjects) < 0
