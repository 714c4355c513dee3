"""Choosing a squad and placing it, with each device."""

from dataclasses import replace

import pygame
import pytest

from game.battle.scenario import Scenario
from game.battle.squad_choice import player_types
from game.files import data_folder
from game.generate.factions import factions
from game.generate.generator import kinds_of, objectives_of
from game.render.ground import standing_spot
from game.rules.registry import ruleset
from game.terms import Biome, Objective, RulesName, Side
from game.text import tr
from game.tiled.write.writer import write_board
from game.ui.screen import Go
from game.ui.screens.setup.board_sources import Generated
from game.ui.screens.setup.deployment_screen import DeploymentScreen
from game.ui.screens.setup.picker import SkirmishPicker
from game.ui.screens.setup.squad_chooser import SquadChooser
from game.ui.screens.setup.type_card import Skill, type_rows
from tests.campaign.tutorial.learner import PadPlayer
from tests.packs import SLINGER, write_pack
from tests.pilot import Pilot
from tests.sketch import sketch_board

pytestmark = pytest.mark.usefixtures("home")

YARD = """
    0A 0  0  0  0  0  0  0  0T
    0B 0  0  0  0  0  0  0  0
    0C? 0 0  0  0  0  0  0  0>
"""
UNITS = {name: {"sight": 6} for name in "ABC"}


def yard():
    return sketch_board(YARD, UNITS, objective=Objective.ESCORT)


def on_own_map(board=None, kind=Pilot, folder="", size=(1280, 720)):
    (data_folder() / "maps" / folder).mkdir(parents=True, exist_ok=True)
    write_board(board or yard(), data_folder() / "maps" / folder / "yard.tmx")
    pilot = kind(lambda context: SkirmishPicker(context, Go.QUIT), size)
    pilot.press(pygame.K_LEFT)
    return pilot


def placing():
    return Pilot(lambda context: DeploymentScreen(context, Scenario(yard()), Go.QUIT))


def click_ground(pilot, tile):
    spectator = pilot.app.screen.spectator
    pilot.click(spectator.camera_controller.camera.to_screen(standing_spot(spectator.view.board, tile)))


def started(pilot):
    return {unit.name: (unit.type, unit.tile) for unit in pilot.seat.view.own}


CHOSEN = {"A": ("pikeman", (2, 0)), "B": ("surgeon", (0, 1)), "C": ("marksman", (0, 2))}


def test_by_mouse():
    pilot = on_own_map()
    for words in ("Your squad", "Pikeman", "Surgeon", "Done", "Place units", "A"):
        pilot.click_on(words)
    click_ground(pilot, (2, 0))
    pilot.click_on("Begin")
    assert started(pilot) == CHOSEN


def test_by_keyboard():
    pilot = on_own_map()
    pilot.press(pygame.K_UP, pygame.K_LEFT, pygame.K_LEFT, pygame.K_RETURN)
    pilot.press(
        pygame.K_RIGHT, pygame.K_LEFT, pygame.K_RETURN, pygame.K_DOWN, pygame.K_RETURN, pygame.K_ESCAPE
    )
    pilot.press(pygame.K_RIGHT, pygame.K_RETURN)
    pilot.press(pygame.K_RETURN, pygame.K_d, pygame.K_d, pygame.K_RETURN, pygame.K_t)
    assert started(pilot) == CHOSEN


def test_by_gamepad():
    player = on_own_map(kind=PadPlayer)
    for name in [*"↑←←A", *"A←A↓AB", *"→A", "RB", "LB", *"A→→AY"]:
        player.push(name)
    assert started(player) == CHOSEN


def test_start_on_a_gamepad_begins_the_default_battle_at_once():
    player = PadPlayer(lambda context: SkirmishPicker(context, Go.QUIT))
    player.push("Start")
    assert player.seat.commanding


def test_a_choice_belongs_to_its_map_and_its_rules_and_can_be_reset():
    def first_type():
        pilot.click_on("Your squad")
        chooser = pilot.app.screen
        pilot.press(pygame.K_ESCAPE)
        return chooser.squad[0].type

    pilot = on_own_map()
    for words in ("Your squad", "Warden", "Done", "Rules", "Rules"):
        pilot.click_on(words)
    assert first_type() == "archer"
    pilot.click_on("Rules")
    assert first_type() == "warden"
    for words in ("Your squad", "Reset", "Done"):
        pilot.click_on(words)
    assert first_type() == "marksman"


def test_a_packs_type_is_described_and_fights():
    write_pack(data_folder() / "maps" / "pack", SLINGER)
    pilot = on_own_map(folder="pack")
    pilot.click_on("Your squad")
    pilot.click_on("Slinger")
    assert "Knocks an enemy back." in pilot.text
    assert "Ready again after 2 rounds." in pilot.text
    pilot.click_on("Done")
    pilot.click_on("Fight")
    assert started(pilot)["A"][0] == "slinger"


@pytest.mark.parametrize("name", RulesName)
@pytest.mark.parametrize("size", [(1280, 720), (2560, 1440)])
def test_every_types_card_is_whole_and_legible(name, size):
    rules = ruleset(name)
    pilot = on_own_map(size=size)
    pilot.app.screen = SquadChooser(pilot.app.context, pilot.app.screen, yard(), rules, {})
    pilot.frame()
    for profile in player_types(rules):
        pilot.click_on(tr(profile.title))
        assert profile.blurb in pilot.text
        assert "from reserve" not in pilot.text
        assert "\N{HORIZONTAL ELLIPSIS}" not in pilot.text
        for rect, line in pilot.app.canvas.lines:
            assert pilot.surface.get_rect().contains(rect), line
            assert rect.height >= 11, (profile.type, line)


def test_more_slots_and_types_than_fit_are_reached_by_scrolling():
    many = "".join(f'[squad.units.t{n}]\nlike = "scout"\ntitle = "Type {n}"\n' for n in range(9))
    write_pack(data_folder() / "maps" / "pack", many)
    board = sketch_board(" ".join(["0A"] * 12 + ["0T"]))
    board = replace(board, spawns=tuple(replace(each, name=f"U{n}") for n, each in enumerate(board.spawns)))
    pilot = on_own_map(board, folder="pack")
    pilot.click_on("Your squad")
    pilot.press(*[pygame.K_DOWN] * 11, pygame.K_RIGHT, *[pygame.K_DOWN] * 9)
    assert "Type 8" in pilot.text
    pilot.press(pygame.K_RETURN)
    pilot.click_on("Done")
    pilot.click_on("Fight")
    assert started(pilot)["U11"][0] == "t8"


def test_placing_swaps_refuses_resets_and_goes_back():
    pilot = placing()
    deployment = pilot.app.screen.deployment
    pilot.click_on("A")
    click_ground(pilot, (6, 0))
    assert "A must start inside the outline." in pilot.text
    pilot.click_on("C")
    assert "C cannot be moved before the battle." in pilot.text
    pilot.click_on("B")
    assert deployment.places == {"A": (0, 1), "B": (0, 0)}
    pilot.click_on("Reset")
    assert deployment.places == {"A": (0, 0), "B": (0, 1)}
    pilot.click_on("A")
    pilot.press(pygame.K_ESCAPE)
    assert pilot.app.running
    pilot.press(pygame.K_ESCAPE)
    assert not pilot.app.running


def test_the_fog_stays_until_the_battle_begins_and_a_restart_keeps_the_places():
    pilot = placing()
    playback = pilot.app.screen.spectator.playback
    lit = playback.stage().fog.lit
    pilot.click_on("A")
    click_ground(pilot, (3, 0))
    pilot.wait(1)
    assert (playback.stage().fog.lit, {each.name for each in playback.stage().figures}) == (lit, set("ABC"))
    pilot.press(pygame.K_t)
    assert "T" in pilot.seat.view.units
    pilot.press(pygame.K_ESCAPE)
    pilot.click_on("Restart the battle")
    assert started(pilot)["A"][1] == (3, 0)


def test_two_people_may_start_from_chosen_places():
    pilot = on_own_map()
    for words in ("Opponent", "Opponent", "Place units", "A", "B", "Begin"):
        pilot.click_on(words)
    assert (pilot.seat.hotseat, started(pilot)["A"][1]) == (True, (0, 1))


def test_the_objective_the_faction_and_the_squad_are_those_chosen_whatever_the_seed():
    pilot = Pilot(lambda context: SkirmishPicker(context, Go.QUIT))
    for words in ("Kind", "Objective", "Objective", "Faction", "Faction", "Your squad", "Warden"):
        pilot.click_on(words)
    squad = [unit.type for unit in pilot.app.screen.squad]
    pilot.click_on("Done")
    pilot.click_on("Seed")
    faction = list(factions().values())[1]
    assert f"{faction.title}: {faction.blurb}" in pilot.text
    pilot.click_on("Fight")
    board = pilot.app.screen.session.board
    assert board.objective is objectives_of(board.biome, board.kind)[1]
    assert {spawn.name for spawn in board.spawns if spawn.side is Side.ENEMY} <= set(faction.names)
    assert [unit.type for unit in pilot.seat.view.own if not unit.target] == squad


def test_the_dials_offer_only_what_the_generator_can_make():
    source, made = Generated(), set()
    dials = {dial.label: dial for dial in source.spinners(lambda: None)}
    for label in ["Faction", *["Biome", *["Kind", *["Objective"] * 8] * 4] * len(Biome)]:
        dials[label].turn(1)
        loader = source.loader()
        (biome, kind, _), objective, faction = loader.args, *loader.keywords.values()
        assert kind in kinds_of(biome)
        assert objective in (None, *objectives_of(biome, kind))
        assert faction is None or biome is not Biome.DUNGEON
        made.add(objective)
    assert made == {None, *Objective}


def test_a_map_shows_its_objective_and_its_enemy_under_the_rules_chosen():
    pilot = on_own_map(sketch_board(YARD, {"T": {"type": "pavisier"}}, objective=Objective.ESCORT))
    assert "Escort" in pilot.text
    assert "Iron Company" in pilot.text
    pilot.click_on("Rules")
    pilot.click_on("Rules")
    assert "Monsters" in pilot.text


def test_the_mages_card_in_the_squad_chooser_gives_each_spells_cost_and_only_names_what_all_have():
    rules = ruleset("dungeon")
    rows = type_rows(rules, rules.new_unit("A", Side.PLAYER, "hedge_mage", (0, 0)))
    assert all(row.price for row in rows if isinstance(row, Skill))
    assert "Climb" in rows[-1].text
