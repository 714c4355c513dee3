"""Battles, lessons, saves and replays in the made-up language."""

from dataclasses import replace
from itertools import product

import pygame
import pytest

from game.campaign.expedition.state import Prize
from game.campaign.party.members import unit_of
from game.campaign.tutorial.lesson import PointAt, lessons
from game.content.packs import built_in, read_pack
from game.input.intents import Signal, Slot
from game.rules.objectives import DRAW_ROUNDS
from game.rules.registry import ruleset
from game.terms import BoardKind, LandmarkKind, Objective, RulesName
from game.text import tr
from game.ui.battle.screen import BattleScreen
from game.ui.screens.expedition import battle_mode, controller
from tests.campaign.expedition.stages import seasoned, with_stop
from tests.campaign.tutorial.learner import MOST_PRESSES, Learner
from tests.pilot import LONGEST_WAIT, Pilot
from tests.screenshots import tactics
from tests.screenshots import test_crawl_screens as crawl_screens
from tests.screenshots.screens import FIELD, FIELD_UNITS, HALL, HALL_UNITS
from tests.scripted_maps import foe, friend
from tests.sketch import sketch_board
from tests.text.test_screens import at_camp, click
from tests.ui import dialogues
from tests.ui.scenes import arm

RULES = list(RulesName)


def draw_for_a_gamepad(pilot):
    devices = pilot.app.context.devices
    for on_gamepad in (True, False):
        devices.on_gamepad = on_gamepad
        pilot.frame(0)


class Reader(Learner):
    """Follows the coach's marks, and not its words."""

    def act(self, prompt):
        if isinstance(self.tutor.coach.step, PointAt):
            return self.point_at(prompt.tile)
        return super().act(prompt)


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_a_lesson(proofreader, lesson):
    reader = Reader.in_lesson(lesson.name)
    reader.press(pygame.K_ESCAPE, pygame.K_ESCAPE)
    for _ in range(MOST_PRESSES):
        if reader.app.context.preferences.lessons_done:
            break
        draw_for_a_gamepad(reader)
        reader.follow()
    assert reader.app.context.preferences.lessons_done
    proofreader.approve()


def hover_over_every_button(pilot):
    for rect, intent in list(pilot.app.canvas.hotspots):
        if isinstance(intent, Slot | Signal):
            pilot.point(rect.center)


def watch(pilot):
    """Draw what plays often enough to see each floating word, banner and die."""
    for _ in range(LONGEST_WAIT):
        pilot.frame(0.25)
        if not isinstance(pilot.app.screen, BattleScreen) or pilot.seat.commanding:
            return
    raise AssertionError("the game never came back to the player")


def try_every_ability(pilot):
    bar = pilot.orders.bar
    page = bar.page
    for slot in range(len(bar.entries)):
        pilot.press(pygame.K_0 + (slot + 1) % 10)
        if bar.page != page:
            hover_over_every_button(pilot)
            try_every_ability(pilot)
        if pilot.orders.shortlist:
            pilot.orders.cancel()
        bar.open(page)


def use(pilot, action):
    arm(pilot, action)
    assert pilot.orders.pending.action == action
    pilot.press(pygame.K_RETURN)
    watch(pilot)


@pytest.mark.parametrize(
    ("rules", "kind"), [(rules, kind) for rules in RULES for kind in built_in(rules).units]
)
def test_every_units_card_buttons_and_forecasts(proofreader, rules, kind):
    units = {"A": {"type": kind}, "B": "fighter", "T": {"type": kind}}
    pilot = Pilot.in_battle("1 1B 0 0\n0 0A 0 0T\n0 0 0 0", units=units, rules=rules)
    pilot.click_on("A")
    hover_over_every_button(pilot)
    pilot.press(pygame.K_f)
    try_every_ability(pilot)
    proofreader.approve()


@pytest.mark.parametrize("rules", RULES)
def test_every_tile_of_a_battle_and_the_enemys_turn(proofreader, rules):
    drawing, units = {"squad": (FIELD, FIELD_UNITS), "dungeon": (HALL, HALL_UNITS)}[rules]
    pilot = Pilot.in_battle(drawing, units=units, rules=rules)
    pilot.press(pygame.K_v, pygame.K_l, pygame.K_x, pygame.K_x, pygame.K_x)
    pilot.click_on("A")
    board = pilot.seat.view.board
    for tile in product(range(board.columns), range(board.rows)):
        pilot.orders.cursor = tile
        pilot.frame(1)
        if not board.standable(tile):
            pilot.press(pygame.K_RETURN)
    pilot.press(pygame.K_z, pygame.K_i, pygame.K_i, pygame.K_t, pygame.K_t)
    watch(pilot)
    assert pilot.seat.view.round == 2
    proofreader.approve()


@pytest.mark.parametrize(
    "drawing", ["2 2A 2T 0 0", "0 0A 0T 0+ 0", "0 0A 0T 0U 0"], ids=["cliff", "wall", "unit"]
)
def test_a_shove(proofreader, drawing):
    pilot = Pilot.in_battle(drawing, units={"A": "fighter", "T": "brute"})
    use(pilot, "shove")
    assert tr("{unit} shoves {target}.", unit="A", target="T") in proofreader.drawn
    proofreader.approve()


@pytest.mark.parametrize("action", ["jump", "climb", "rope", "levitate"])
def test_each_way_over_a_wall(proofreader, action):
    units = {"A": {"role": "fighter", "rope": True, "health": 5}, "B": "caster"}
    pilot = Pilot.in_battle("2 1A 0 0 4 0T\n2 1B 0 0 4 0", units=units, rules="dungeon")
    pilot.click_on("B" if action == "levitate" else "A")
    use(pilot, action)
    hover_over_every_button(pilot)
    proofreader.approve()


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("objective", list(Objective))
def test_two_players_each_objective_and_a_near_draw(proofreader, rules, objective):
    board = sketch_board("0A 0* 0> 4! 0T", objective=objective)
    board = replace(board, landmark=replace(board.landmark, kind=LandmarkKind.FALLEN_BEECH))
    pilot = Pilot.in_battle(board, rules=rules, hotseat=True)
    pilot.app.context.preferences.speed_name = "Instant"
    # Only the rout is played out to its draw.
    for _ in range(2 * DRAW_ROUNDS if objective is Objective.ROUT else 2):
        pilot.press(pygame.K_t, pygame.K_t)
        watch(pilot)
        pilot.wait(1)
        if not pilot.app.screen.under:
            click(pilot, "Ready")
            watch(pilot)
    assert (tr("Draw") in pilot.text) == (objective is Objective.ROUT)
    proofreader.approve()


@pytest.mark.parametrize("rules", RULES)
def test_the_ways_to_far_ground(proofreader, rules):
    pilot = Pilot.in_battle(
        "0A 0 0 0/ 1 0T\n0 0 0 0^ 1 0\n0 0 0 0 1 0", units={"A": {"move": 1}}, rules=rules
    )
    pilot.point_at((4, 1))
    pilot.wait(1)
    draw_for_a_gamepad(pilot)
    pilot.click_tile((4, 1))
    assert tr("Confirm to take the first leg.") in proofreader.drawn
    proofreader.approve()


def test_an_expeditions_victory(proofreader, monkeypatch):
    state = with_stop(seasoned(), prize=Prize.CAPTIVE)
    board = sketch_board("3 3T 0\n" + "0 0 0\n" * len(state.party), {"T": {"health": 1}})
    party = [unit_of(state, member, (0, row)) for row, member in enumerate(state.party)]
    units = [*party, *ruleset("squad").recruit(board.spawns)]
    monkeypatch.setattr(controller, "battle_of", lambda _: (replace(board, spawns=()), units, 1))
    pilot = at_camp(proofreader, state)
    use(pilot, "shove")
    pilot.wait(3)
    click(pilot, "To camp")
    proofreader.approve()


@pytest.mark.parametrize("scene", [tactics.chain, tactics.aiming, tactics.marked_attack, tactics.downed])
def test_props_marks_and_the_downed(proofreader, scene):
    proofreader.allow("Grull", "Vesk")
    pilot = scene()
    draw_for_a_gamepad(pilot)
    view = pilot.seat.view
    for tile in [each.tile for each in (*view.props.values(), *view.units.values(), *view.arrivals)]:
        pilot.orders.cursor = tile
        pilot.frame(0)
        pilot.orders.cancel()
    pilot.press(pygame.K_t)
    proofreader.approve()


PACK = """
[squad.units.x]
like = "shooter"
title = "X"
abilities = ["y", "z"]

[squad.abilities.y]
range = 4
range_per_level = 1
area = 1
roll = "attack"
cooldown = 2
charges = 3
effects = [
    { do = "damage", amount = "1d2+1", per_level = 1 },
    { do = "push", tiles = 1 },
    { do = "status", status = "w", rounds = 2 },
]

[squad.abilities.z]
target = "tile"
effects = [{ do = "terrain", rise = -1, way = "ramp" }, { do = "spawn", unit = "hound" }]

[squad.statuses.w]
move = -2
aim = -15
damage = "1"
"""


def test_what_the_game_writes_about_an_authors_abilities(proofreader, tmp_path):
    (tmp_path / "content").mkdir()
    (tmp_path / "content" / "x.toml").write_text(PACK)
    (tmp_path / "pack.toml").write_text('format = 1\ntitle = "X"')
    pack = read_pack(tmp_path / "pack.toml", set())
    board = sketch_board("1A 1 0T 0U 0\n1 1 0B 0 0", {"A": {"type": "x"}}, pack=pack)
    pilot = Pilot.in_battle(board)
    pilot.click_on("A")
    hover_over_every_button(pilot)
    try_every_ability(pilot)
    use(pilot, "y")
    pilot.press(pygame.K_f)
    proofreader.approve()


@pytest.mark.parametrize("rules", RULES)
def test_an_expeditions_battle_and_a_retreat(proofreader, rules, monkeypatch):
    state = with_stop(seasoned(rules), kind=BoardKind.CLASSIC, objective=Objective.ROUT, veterans=1)
    monkeypatch.setattr(battle_mode, "retreat_zone", lambda _, units: frozenset(each.tile for each in units))
    pilot = at_camp(proofreader, state)
    pilot.settle()
    pilot.press(pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_t)
    click(pilot, "Retreat")
    proofreader.approve()


def test_saving_loading_and_watching(proofreader, tmp_path):
    pilot = Pilot.in_battle(FIELD, units=FIELD_UNITS, saves=tmp_path)
    (tmp_path / "1.json").write_text('{"format": "highground save", "version": 99}')
    proofreader.allow("1.json")
    pilot.press(pygame.K_t)
    click(pilot, "Go back")
    pilot.press(pygame.K_ESCAPE)
    click(pilot, "Save", "Save", "OK", "Save", "Save", "Replace", "OK", "Briefing", "Close")
    click(pilot, "Load", "Autosave", "Back", "Back")
    click(pilot, "Leave for the title screen", "Saves and replays", "Autosave", "Delete", "Go back")
    click(pilot, "Watch the replay")
    pilot.press(pygame.K_TAB)
    proofreader.approve()


@pytest.mark.parametrize("scene", crawl_screens.SCENES, ids=lambda scene: scene.__name__)
def test_a_crawl(proofreader, scene):
    pilot = scene()
    draw_for_a_gamepad(pilot)
    hover_over_every_button(pilot)
    proofreader.approve()


def test_the_other_ways_to_a_door_and_the_crawls_help(proofreader):
    pilot = crawl_screens.walk_to_a_door()
    pilot.press(pygame.K_g, pygame.K_TAB, pygame.K_h)
    assert tr("Treasure") in proofreader.drawn
    proofreader.approve()


def test_dialogue_a_new_objective_and_the_whole_log(proofreader, tmp_path):
    lines = dialogues.trigger("start", "A: " + "1234 " * 60, objective="survive")
    pilot = dialogues.opened(tmp_path, lines, cast=(friend("A", 0), foe("T", 8)))
    draw_for_a_gamepad(pilot)
    pilot.settle()
    pilot.press(pygame.K_l, pygame.K_l, pygame.K_TAB)
    draw_for_a_gamepad(pilot)
    proofreader.approve()
