"""Each objective is told to both sides, with its progress, and the result says why the battle ended."""

import pygame
import pytest
from msgspec.structs import replace as changed

from game.level.objects import Layer, PropSpawn, Spawn, Trigger
from game.rules.model.units import REPORT
from game.terms import Objective, Role, Side
from game.ui.battle.hud import objectives
from game.ui.battle.hud.overlays import markers
from tests.ui.scenes import HARMLESS, battle, end_turn, give, log_of, unread

FIELD = "0A 0B 0> 0* 1! 0 0T 0U"
TASKS = {
    "rout": ("Defeat all the enemies", "Defeat all the Rangers"),
    "scout": ("Scout the tor: end a turn at the flag", "Let nobody scout the tor"),
    "hold": ("Hold the marked ground: 0 of 5 rounds", "Break the hold on the marked ground: 0 of 5 rounds"),
    "survive": ("Survive 5 more rounds", "Leave nobody standing within 5 rounds"),
    "escape": ("Get everyone to the exit: 0 of 2", "Let nobody reach the exit"),
    "slay": ("Slay T", "Protect T"),
    "escort": ("Bring A to the exit alive", "Kill A short of the exit"),
}


@pytest.mark.parametrize("objective", list(Objective))
def test_each_side_reads_its_task_and_the_deadline(objective):
    pilot = battle(FIELD, targets="AT", objective=objective, rounds=5, deadline=9, hotseat=True)
    for task in TASKS[objective]:
        assert not unread(pilot, task, "9 rounds left")
        end_turn(pilot)
        pilot.click_on("Ready")
        pilot.settle()
    assert "8 rounds left" in pilot.text


def test_the_header_follows_the_report_from_its_carrier_to_the_ground():
    pilot = battle("0> 0B 0 0/ 1!A 0 0T", {"T": HARMLESS}, objective=Objective.SCOUT)
    end_turn(pilot)
    assert "A has the report: bring it to the exit" in pilot.text
    view, wording = pilot.seat.view, pilot.seat.rules.wording
    assert objectives.flagged_tiles(view) == {(0, 0)}
    assert objectives.task(wording, changed(view, side=Side.ENEMY)).endswith("keep it from the exit")
    dropped = changed(view, props=battle(FIELD, props={(5, 0): REPORT}).seat.view.props)
    assert objectives.task(wording, dropped) == "Pick up the report: stop beside it"
    assert objectives.flagged_tiles(dropped) == {(5, 0)}


@pytest.mark.parametrize(("targets", "task"), [("T", "Find and slay T"), ("TU", "Find the marked targets")])
def test_a_single_target_is_named_before_it_is_found(targets, task):
    pilot = battle("0A 4 0T 0U", targets=targets, objective=Objective.SLAY)
    assert set(pilot.seat.view.units) == {"A"}
    assert task in pilot.text


def test_a_target_has_a_mark_and_no_flag():
    pilot = battle(FIELD, targets="T", objective=Objective.SLAY, props=[PropSpawn("crate", (5, 0), True)])
    view = pilot.seat.view
    assert [unit.name for unit in objectives.marked_units(view)] == ["T"]
    assert (objectives.marked_props(view), objectives.flagged_tiles(view)) == ([(5, 0)], frozenset())
    assert "2 known" in pilot.text


@pytest.mark.parametrize(
    ("board", "story"),
    [
        ({"objective": Objective.SURVIVE, "rounds": 1}, "Victory The attack is over."),
        ({"objective": Objective.HOLD, "rounds": 1}, "Victory The ground was held."),
        ({"deadline": 1}, "Defeat Time ran out."),
    ],
)
def test_the_result_says_why(board, story):
    pilot = battle("0*A 3 0T", {"T": HARMLESS}, **board)
    assert ("Last round" in pilot.text) == ("deadline" in board)
    end_turn(pilot)
    assert story in pilot.text
    assert story.endswith(log_of(pilot)[-1])


def test_an_old_saves_result_is_worked_out():
    pilot = battle("0*A 3 0T", {"T": HARMLESS}, objective=Objective.HOLD, rounds=1)
    end_turn(pilot)
    view, wording = changed(pilot.seat.view, ending=None), pilot.seat.rules.wording
    assert objectives.why_it_ended(wording, view) == "The ground was held."
    assert objectives.why_it_ended(wording, changed(view, progress=0)) == "No enemies are left."
    assert objectives.why_it_ended(wording, changed(view, winner="draw")).startswith("Nobody was hurt")


def test_a_win_saves_the_downed():
    units = {"A": {"type": "tester"}, "B": {"health": 1}, "T": {"health": 1}}
    pilot = battle("0A 0 0 0B 0T", units)
    give(pilot, "bomb", (4, 0))
    assert not unread(pilot, "Victory", "The win saves B, who was downed.")
    assert "did not come back" not in pilot.text


def test_the_death_of_the_escorted_is_named():
    units = {"A": {"type": "tester"}, "B": {"health": 1, "downs": False}}
    pilot = battle("0A 0 0 0B 0> 0 0T", units, targets="B", objective=Objective.ESCORT)
    give(pilot, "bomb", (3, 0))
    assert "Defeat B died under escort." in pilot.text


def test_arrivals_are_marked_and_told_a_turn_ahead():
    spawns = tuple(Spawn(name, Side.ENEMY, Role.FIGHTER, (x, 0)) for name, x in (("V", 3), ("W", 4)))
    pilot = battle(
        "0A 3 0T 0 0",
        {"T": HARMLESS},
        triggers=(Trigger("help", 2, show=(0,)),),
        layers=(Layer("help", spawns),),
    )
    notice = "2 enemies arrive next round, on the marked tiles."
    assert notice in log_of(pilot)
    assert pilot.seat.notices.message[0].text == notice
    pilot.orders.cursor = (4, 0)
    pilot.frame()
    assert "An enemy arrives here next round" in pilot.text
    end_turn(pilot)
    assert log_of(pilot).count("Reinforcements have arrived.") == 1
    assert not pilot.seat.view.arrivals


def test_a_maps_names_for_its_sides_are_used_as_written():
    names = {"player_name": "The {Watch}", "enemy_name": "Salt Raiders"}
    pilot = battle("0A 3 0T", {"T": HARMLESS}, hotseat=True, deadline=1, **names)
    assert not unread(pilot, "Defeat the enemy: Salt Raiders", "The {Watch} to play")
    end_turn(pilot)
    assert "whoever leads Salt Raiders" in pilot.text
    pilot.click_on("Ready")
    pilot.settle()
    end_turn(pilot)
    assert not unread(pilot, "Victory: Salt Raiders", "Fallen: The {Watch}")
    assert "Rangers" not in pilot.text


@pytest.mark.parametrize(
    ("names", "rows"),
    [
        ({}, ("Rangers fallen", "Enemies fallen")),
        ({"enemy_name": "Raiders"}, ("Fallen: Rangers", "Fallen: Raiders")),
        ({"player_name": "The Watch"}, ("Fallen: The Watch", "Fallen: Enemy")),
    ],
)
def test_the_result_words_both_sides_losses_alike(names, rows):
    pilot = battle("0A 3 0T", {"T": HARMLESS}, deadline=1, **names)
    end_turn(pilot)
    assert not unread(pilot, *rows)


@pytest.mark.parametrize("goal", [[(1, 1)], [(0, 0)], [(2, 0)], [(2, 2)], [(0, 2)], [(0, 0), (1, 0), (1, 1)]])
def test_the_flag_never_covers_a_figure(goal, monkeypatch):
    flags = []
    monkeypatch.setattr(markers, "badge_within", lambda canvas, area, centre, *_: flags.append(centre))
    pilot = battle("0 0  0 0\n0 0A 0 0\n0 0  0 0T", objective=Objective.HOLD, goal=frozenset(goal))
    for _ in range(4):
        pilot.press(pygame.K_e)
        pilot.settle()
        canvas, zoom = pilot.app.canvas, pilot.seat.camera_controller.camera.zoom
        figure = pygame.Rect(0, 0, 40 * zoom, markers.FIGURE_HEIGHT * zoom)
        figure.midbottom = pilot.pixel_of((1, 1))
        assert not figure.colliderect(canvas.to_pixels(pygame.FRect(0, 0, 28, 28).move_to(center=flags[-1])))
