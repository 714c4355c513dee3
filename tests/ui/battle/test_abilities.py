"""An ability is shown, forecast, played and told from its definition alone."""

import tomllib
from dataclasses import replace

import pygame
import pytest

from game.analysis.threat.threat_map import ThreatMap
from game.assets import shipped_maps
from game.level.objects import Spawn
from game.render.camera import Spot
from game.terms import Role, Side
from game.tiled.read.loader import load_board
from game.ui.screens.replay import ReplayScreen
from tests.packs import EVERYTHING, SLINGER, pack_of, with_ability
from tests.pilot import Pilot
from tests.sketch import sketch_board
from tests.ui.scenes import arm, log_of

# On The Tor: a tile two levels above the ground behind it, and where to stand to push that way.
BRINK, BEHIND, BELOW = (22, 24), (22, 23), (22, 25)


def on_the_tor(shover=Side.PLAYER, health=7):
    """Return The Tor with one side's fighter behind the other's, at the edge of a two-level cliff."""
    names = {Side.PLAYER: "Bram", Side.ENEMY: "Skarn"}
    victim = Spawn(names[shover.opponent], shover.opponent, Role.FIGHTER, BRINK, {"health": health})
    return replace(
        load_board(shipped_maps()["tor"]), spawns=(Spawn(names[shover], shover, Role.FIGHTER, BEHIND), victim)
    )


def heights_shown(pilot, name, seconds=3):
    """Play on frame by frame, and return the height at which a figure is drawn in each."""
    heights = []
    for _ in range(seconds * 30):
        pilot.app.update(1 / 30)
        heights += [figure.at.z for figure in pilot.seat.playback.stage().figures if figure.name == name]
    return heights


def test_a_sabreur_shoves_a_raider_off_the_tor():
    pilot = Pilot.in_battle(on_the_tor())
    pilot.settle()
    arm(pilot, "shove")
    pilot.wait(1)
    assert all(words in pilot.text for words in ("Skarn falls 2 levels.", "4 Damage"))
    assert {BELOW} in [region.tiles for region in pilot.seat.preview.affected]
    pilot.click_on("Confirm")
    heights, top = heights_shown(pilot, "Skarn"), pilot.seat.view.board.height(BRINK)
    landed = next(index for index, height in enumerate(heights) if height < top - 1.5)
    assert heights[:landed] == sorted(heights[:landed], reverse=True)
    assert all(top - 2 <= bounce < top - 1.5 for bounce in heights[landed:])
    assert (heights[0], heights[-1]) == (top, top - 2)
    assert len(set(heights)) > 8
    assert log_of(pilot)[-3:] == ["Bram shoves Skarn.", "Skarn falls 2 levels.", "Skarn takes 4."]

    replay = ReplayScreen(pilot.app.context, pilot.app.screen.session.record(), pilot.app.screen)
    for _ in range(100):
        replay.update(0.1)
    assert [line.text for line in replay.spectator.log.lines] == log_of(pilot)


def test_a_raider_does_the_same_and_the_threat_map_warns_of_it():
    pilot = Pilot.in_battle(on_the_tor(Side.ENEMY, health=4))
    pilot.settle()
    view = pilot.seat.view
    assert ThreatMap(pilot.seat.rules, view, view.units["Bram"]).chance[BRINK[::-1]] == 1
    pilot.press(pygame.K_t, pygame.K_RETURN)
    pilot.settle()
    assert log_of(pilot)[-4:] == [
        "Skarn shoves Bram.",
        "Bram falls 2 levels.",
        "Bram takes 4.",
        "Bram is downed.",
    ]


def test_clicking_an_enemy_offers_the_weapon_first():
    pilot = Pilot.in_battle(on_the_tor())
    pilot.settle()
    pilot.click_tile(BRINK)
    assert [option.action for option in pilot.orders.shortlist] == ["melee", "lunge", "shove"]


def slinging():
    units = {"S": {"type": "slinger"}, "T": {"health": 20, "move": 0, "aim": 0}}
    pilot = Pilot.in_battle(sketch_board("2S 2 0 0 0 0T 0 0", units, pack=pack_of(SLINGER)))
    pilot.settle()
    return pilot


def test_the_slinger_has_its_figure_button_and_tooltip():
    pilot = slinging()
    x, y = pilot.pixel_of((0, 0))
    red, green, blue, _ = pilot.surface.get_at((x, y - 12))
    assert min(red, blue) > green + 60
    pilot.point(next(rect.center for rect, line in pilot.app.canvas.lines if line == "Heavy stone"))
    told = (
        "Knocks an enemy back.",
        "within 4 tiles",
        "Range +1",
        "2-3 damage",
        "Pushes 1 tile",
        "Winded for 1 turn",
    )
    assert [
        words for words in (*told, "Move -2", "Aim -15", "after 2 rounds") if words not in pilot.text
    ] == []


def test_the_slingers_stone_is_forecast_thrown_told_and_then_cools():
    pilot = slinging()
    arm(pilot, "heavy_stone")
    assert all(words in pilot.text for words in ("4\N{EN DASH}5", "T is moved.", "T: Winded."))
    pilot.click_on("Confirm")
    flying = set()
    for _ in range(60):
        pilot.app.update(1 / 30)
        flying.update(type(effect).__name__ for effect, _ in pilot.seat.playback.effects())
    assert "Missile" in flying
    assert log_of(pilot)[-3::2] == ["S uses Heavy stone on T.", "T: Winded."]
    pilot.point_at((6, 0))
    assert "Winded for 1 turn." in pilot.text
    pilot.press(pygame.K_t)
    pilot.settle()
    arm(pilot, "heavy_stone")
    assert "ready again in 1 round" in pilot.text


@pytest.mark.parametrize(
    ("keys", "threatened"),
    [
        ("range = 3", [3, 4, 5]),
        ('target = "tile"\nrange = 2\narea = 2', [2, 3, 4, 5]),
        ('target = "self"\narea = 2', [4, 5]),
    ],
)
def test_the_threat_map_knows_an_abilitys_reach(keys, threatened):
    pack = with_ability(f'{keys}\neffects = [{{ do = "damage", amount = 1 }}]')
    seat = Pilot.in_battle(
        sketch_board("0S 0 0 0 0 0 0T", {"T": {"type": "user", "move": 0}}, pack=pack)
    ).seat
    chances = ThreatMap(seat.rules, seat.view, seat.view.units["S"]).chance
    assert (chances[0] == 1).nonzero()[0].tolist() == threatened


@pytest.mark.parametrize("keys", ['target = "self"', 'target = "tile"\nrange = 3'])
def test_the_threat_map_knows_of_a_fall_from_an_area(keys):
    pack = with_ability(f'{keys}\narea = 1\neffects = [{{ do = "push" }}]')
    units = {"T": {"type": "user", "move": 0, "melee": None, "abilities": ("it",)}}
    seat = Pilot.in_battle(sketch_board("0 2S 2T 2 2", units, pack=pack)).seat
    chances = ThreatMap(seat.rules, seat.view, seat.view.units["S"]).chance
    assert chances[0].tolist() == [0, 1, 0, 0, 0]


def test_a_change_to_the_ground_is_drawn_and_undone():
    pack = with_ability('target = "tile"\neffects = [{ do = "terrain", rise = 2 }]')
    pilot = Pilot.in_battle(sketch_board("0S 0 0 0 0T", {"S": {"type": "user"}}, pack=pack))
    pilot.settle()
    pilot.click_tile((2, 0))
    pilot.settle()
    arm(pilot, "it")
    pilot.click_tile((3, 0))
    pilot.settle()

    def tile_over(tile, levels):
        pilot.point(pilot.seat.camera_controller.camera.to_screen(Spot(*tile, levels)))
        return pilot.orders.cursor

    assert (pilot.seat.view.board.height((3, 0)), tile_over((3, 0), 2)) == (2, (3, 0))
    pilot.press(pygame.K_u)
    pilot.settle()
    assert pilot.seat.view.board.height((3, 0)) == 0
    assert tile_over((3, 0), 2) != (3, 0)


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
@pytest.mark.parametrize("action", tomllib.loads(EVERYTHING)["squad"]["units"]["wizard"]["abilities"])
def test_every_kind_of_effect_is_forecast_played_and_told(rules, action):
    board = sketch_board("1S 1A 0\n1 0 0\n0- 0T 0U", {"S": {"type": "wizard"}}, pack=pack_of(EVERYTHING))
    pilot = Pilot.in_battle(board, size=(960, 540), rules=rules)
    pilot.wait(2)
    before = len(log_of(pilot))
    arm(pilot, action)
    pilot.press(pygame.K_RETURN)
    for _ in range(8):
        pilot.frame(0.4)
    assert log_of(pilot)[before].startswith(f"S uses {action.capitalize()}")
