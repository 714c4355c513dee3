"""The result screen: each unit's part, the best turn, and the way to a new map."""

from dataclasses import replace

import pygame
import pytest

from game.battle.session import Session
from game.saves.format import Game
from game.saves.store import write_save
from game.terms import Biome, RulesName, Side
from game.ui.screens.opening import open_save
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.skirmish import resume_skirmish
from tests.battle.test_statistics import FRAIL, SURE, played
from tests.pilot import Pilot
from tests.sketch import sketch_board
from tests.ui.test_layout import assert_legible


def won(hotseat=False):
    """B falls in round 1, and A throws the last enemy off a cliff in round 2."""
    units = {"A": "fighter", "B": FRAIL, "T": {**SURE, "health": 5}}
    orders = None, ("T", "shoot", (0, 1)), None, ("A", "shove", (1, 0))
    return played("4A 4T 0\n4B 4 0", units, *orders, hotseat=hotseat)


def at_the_result(session, size=(1280, 720)):
    pilot = Pilot(lambda context: resume_skirmish(context, session), size)
    pilot.settle()
    return pilot


def test_a_loaded_battle_tells_each_part_and_plays_its_best_turn_and_comes_back(tmp_path):
    write_save(tmp_path / "won.json", Game(won().record()))
    pilot = Pilot(lambda context: open_save(context, None, tmp_path / "won.json"))
    pilot.settle()
    result = pilot.app.screen
    assert "Felled 1 enemy and dealt 5 damage. Sent 1 over an edge." in pilot.text
    assert "Downed in round 1, and saved" in pilot.text
    pilot.click_on("Watch the best turn")
    replay = pilot.app.screen
    assert "The best turn, in round 2" in pilot.text
    assert "T" in replay.spectator.view.units
    pilot.wait(20)
    assert (pilot.app.screen, replay.spectator.view.winner) == (result, "player")
    pilot.click_on("Watch the replay")
    pilot.wait(20)
    assert isinstance(pilot.app.screen, ReplayScreen)
    pilot.press(pygame.K_ESCAPE)
    assert pilot.app.screen is result


def test_two_players_each_have_a_page():
    pilot = at_the_result(won(hotseat=True))
    pilot.click_on("Page 1 of 2")
    assert "Thrown down by A in round 2" in pilot.text


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 125), ((3840, 2160), 100)], ids=str)
def test_every_one_of_many_units_is_on_some_page_and_every_button_is_in_view(size, scale):
    board = sketch_board("0A " * 19 + "0T", {"A": SURE, "T": FRAIL})
    spawns = tuple(replace(each, name=f"{each.name}{count}") for count, each in enumerate(board.spawns))
    session = Session(replace(board, spawns=spawns))
    while session.view(Side.PLAYER).winner is None:
        session.do(order) if (order := session.advice()) else session.end_turn()
    pilot, read = at_the_result(session, size), set()
    pilot.app.context.preferences.interface_scale = scale
    for _ in range(3):
        pilot.press(pygame.K_RIGHT)
        assert_legible(pilot)
        read.update(line for _, line in pilot.app.canvas.lines)
    assert {"Quit", *(f"A{count}" for count in range(19))} <= read


def test_a_crawl_keeps_its_treasure_and_all_its_buttons_at_the_largest_scale():
    room = frozenset((x, 0) for x in range(5))
    crawl = {"legend": {"c": "chest"}, "rooms": (room,), "explore": True, "rules": RulesName.DUNGEON}
    session = played("4c 4A 4B 4T 0", {"B": "fighter", "T": FRAIL}, ("A", "open", (0, 0)), **crawl)
    while session.view(Side.PLAYER).winner is None:
        session.do(order) if (order := session.advice()) else session.end_turn()
    pilot = at_the_result(session)
    pilot.app.context.preferences.interface_scale = 125
    pilot.frame()
    assert_legible(pilot)
    assert all(words in pilot.text for words in ("Treasure", "Opened 1 chest.", "Rematch", "Quit"))


def test_a_defeat_offers_a_new_map_of_the_same_land_and_rules():
    session = played("0A 0T", {"A": FRAIL, "T": SURE}, None, ("T", "shoot", (0, 0)), biome=Biome.SCRUB)
    pilot = at_the_result(session)
    assert "Watch the best turn" not in pilot.text
    pilot.click_on("New map")
    assert all(words in pilot.text for words in ("Scrub", "Rules ‹ › Squad", "Fight"))  # noqa: RUF001
    pilot.press(pygame.K_ESCAPE)
    assert "Defeat" in pilot.text


def test_a_cage_is_no_chest():
    orders = ("A", "open", (0, 0)), ("B", "shove", (3, 0))
    session = played("4c 4A 4B 4T 0", {"B": "fighter", "T": FRAIL}, *orders, legend={"c": "cage"})
    text = at_the_result(session).text
    assert "Victory" in text
    assert [word for word in ("chest", "gold", "treasure") if word in text.lower()] == []
