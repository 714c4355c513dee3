"""What the battle screen says of danger: shields, the threat map's card, one enemy, and health bars."""

from itertools import combinations

import pygame
import pytest

from game.input.gamepad import LEFT, RIGHT
from game.input.intents import Select, Slot
from game.ui.battle.hud.overlays import paths, shields
from game.ui.battle.hud.overlays.plate_parts import Amount, Bar, Icon, Tag
from tests.pilot import Pilot
from tests.ui.scenes import HARMLESS, TESTER, arm, battle, unread


def parts(pilot, kind):
    """Return one part of a kind from each plate that has any."""
    return {
        each.unit: each.part
        for each in pilot.app.screen._board_view._plates.placed
        if type(each.part) is kind
    }


def amounts(pilot):
    return {name: part.text.replace("\N{MINUS SIGN}", "-") for name, part in parts(pilot, Amount).items()}


def point_at_control(pilot, wanted):
    pilot.point(next(rect.center for rect, intent in pilot.app.canvas.hotspots if intent == wanted))


def put_cursor(pilot, tile):
    pilot.orders.cursor = tile
    pilot.frame()


@pytest.mark.parametrize(
    ("drawing", "icon", "words"),
    [
        ("0+ 0A 0 0T", "cover_none", "Flanked by T"),
        ("0A 0- 0 2T", "cover_half_overlooked", "Overlooked by T"),
        ("0A 0- 0 0T\n0 0 0 0", "cover_half", "T could move to flank it"),
    ],
)
def test_a_units_shield_and_its_tiles_card_tell_the_same(drawing, icon, words):
    pilot = Pilot.in_battle(drawing)
    put_cursor(pilot, pilot.orders.unit.tile)
    assert parts(pilot, Icon)["A"].name == icon
    assert words in pilot.text


@pytest.mark.parametrize("turns", range(4))
def test_no_label_of_a_path_lies_on_a_shield(turns, monkeypatch):
    pilot = Pilot.in_battle("0 0 0- 0 0\n0A 0/ 1 1- 0\n0 0 1- 0 0T")
    pilot.press(*[pygame.K_e] * turns)
    badges, labels = [], []
    monkeypatch.setattr(shields, "badge", lambda canvas, at, *look: badges.append(at))
    monkeypatch.setattr(paths, "tag", lambda canvas, text, at, *look: labels.append((text, at)))
    put_cursor(pilot, (2, 1))
    assert len(badges) == len(labels) == 2
    for text, at in labels:
        label = pygame.FRect(0, 0, pilot.app.canvas.measure(text), 20).move_to(center=at)
        assert not any(label.inflate(shields.SIDE, shields.SIDE).collidepoint(each) for each in badges)


def test_the_threat_maps_card_says_who_for_how_much_and_whether_it_downs_or_pushes_off():
    units = {"A": {"role": "fighter", "health": 8}, "T": {"role": "brute", "move": 0}}
    pilot = Pilot.in_battle("0 4A 4T 4", units=units)
    pilot.press(pygame.K_v)
    put_cursor(pilot, (1, 0))
    assert not unread(pilot, "100% Likely downed", "T could push you off.", "at 100% T:", "of 8 health.")
    assert pilot.seat.threat.falls == {(1, 0)}


def test_a_portrait_names_its_enemy_finds_it_and_shows_its_card_and_reach():
    units = {"A": {"sight": 30}, "T": {"role": "fighter", "move": 1}}
    pilot = Pilot.in_battle("0A " + "0 " * 24 + "0T", units=units)
    pilot.seat.camera_controller.pan(-5000, -2500)
    pilot.frame()
    assert not pilot.surface.get_rect().collidepoint(pilot.pixel_of((25, 0)))
    point_at_control(pilot, Select("T"))
    pilot.wait(2)
    assert pilot.surface.get_rect().scale_by(0.6).collidepoint(pilot.pixel_of((25, 0)))
    assert parts(pilot, Tag)["T"].text == "T"
    assert pilot.seat.view.units["T"].profile.title in pilot.text
    assert [each.tiles for each in pilot.seat.threat.regions] == [{(23, 0), (24, 0)}]
    pilot.point((640, 30))
    assert not pilot.seat.threat.regions


def test_the_keys_show_an_enemys_reach_too():
    pilot = Pilot.in_battle("0A 0 0 0 0T", units={"T": {"role": "fighter", "move": 1}})
    pilot.press(pygame.K_f)
    pilot.wait(1)
    assert [each.tiles for each in pilot.seat.threat.regions] == [{(2, 0), (3, 0)}]


def test_a_gamepad_reads_the_shields_the_threat_map_and_an_enemys_card():
    pilot = Pilot.in_battle("0+ 0A 0 0 0T\n0 0 0 0 0", units={"T": {"move": 1}})
    pilot.pad("LT+X")
    assert not unread(pilot, "Danger next turn", "Likely hit")
    assert pilot.seat.threat.regions
    pilot.pad(RIGHT, LEFT)
    assert pilot.orders.cursor == (1, 0)
    assert parts(pilot, Icon)["A"].name == "cover_none"
    assert not unread(pilot, "Flanked by T", "T: Shoot", f"of {pilot.orders.unit.health} health.")
    pilot.pad("LT+X", "X")
    pilot.wait(1)
    assert pilot.seat.threat.focused == "T"
    assert pilot.seat.threat.regions
    assert not unread(pilot, pilot.seat.view.units["T"].profile.title, "Range")


def test_each_of_two_players_reads_their_own_danger_and_none_from_the_unseen():
    # B is behind the wall, unseen by T, though it could come round to shoot.
    units = {"A": "fighter", "T": {"role": "fighter", "move": 3}, "B": {"move": 9}}
    pilot = Pilot.in_battle("0A 0 0 0T 4 0B\n0 0 0 0 4 0\n0 0 0 0 0 0", units=units, hotseat=True)
    pilot.pad("LT+X", RIGHT, LEFT)
    assert "T: Strike" in pilot.text
    pilot.pad("Y", "Y")
    pilot.wait(3)
    assert "Strike" not in pilot.text
    pilot.pad("A")
    pilot.settle()
    assert (pilot.orders.unit.name, pilot.seat.threat.regions) == ("T", ())
    pilot.pad("LT+X", LEFT, RIGHT)
    assert unread(pilot, "A: Strike", "T: Strike", "B: Shoot") == ["T: Strike", "B: Shoot"]
    assert parts(pilot, Bar).keys() == {"A", "T"}
    for _ in range(2):
        pilot.pad("X")
        assert pilot.seat.threat.focused == "A"
    assert pilot.seat.view.units["A"].profile.title in pilot.text


def test_bars_show_what_a_blast_would_take_from_friend_and_foe():
    pilot = battle("0A 0 0 0B 0T 0U", {"A": TESTER, "B": TESTER, "T": HARMLESS, "U": HARMLESS})
    arm(pilot, "bomb")
    put_cursor(pilot, (4, 0))
    losses = {name: bar.change and bar.change.most for name, bar in parts(pilot, Bar).items()}
    assert losses == {"A": None, "B": 3, "T": 3, "U": 4}
    # B is thrown, so its figure is where it lands.
    assert amounts(pilot) == {"T": "-3", "U": "-4"}


def test_a_bar_shows_what_a_walk_would_cost():
    pilot = battle("0A 0 0 0 0 0T", {"A": TESTER, "T": HARMLESS}, {(1, 0): "spikes", (2, 0): "embers"})
    put_cursor(pilot, (2, 0))
    assert amounts(pilot) == {"A": "-3"}


def test_pointing_at_a_button_shows_what_it_would_heal():
    pilot = battle("0A 0B 0 0 0T", {"A": "caster", "B": TESTER, "T": HARMLESS}, {(1, 0): "embers"})
    pilot.app.screen.carry_out(None)
    pilot.settle()
    pilot.click_on("A")
    point_at_control(pilot, Slot(pilot.orders.bar.slot_towards("heal")))
    assert amounts(pilot) == {"B": "+1"}
    assert pilot.orders.pending is None


@pytest.mark.parametrize("size", [(1280, 720), (3840, 2160)])
def test_in_a_crowd_nothing_piles_up_and_everyone_keeps_a_bar(size):
    pilot = Pilot.in_battle("0- 0T 0U 0-\n0A 0V 0W 0X\n0B 0C 0Y 0Z\n0- 0D 0- 0", size)
    pilot.press(pygame.K_MINUS)
    pilot.wait(1)
    placed = pilot.app.screen._board_view._plates.placed
    assert parts(pilot, Bar).keys() == pilot.seat.view.units.keys()
    assert parts(pilot, Icon)
    assert not [pair for pair in combinations(placed, 2) if pair[0].rect.colliderect(pair[1].rect)]
