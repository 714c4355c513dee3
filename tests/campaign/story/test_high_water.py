"""The game's own campaign."""

import pytest

from game.api import Battle
from game.cli.arguments import find_pack_argument
from game.cli.check import check_pack
from game.packs.pack_reader import PackReader
from game.rules.registry import ruleset
from game.terms import RulesName, When

FOLDER = find_pack_argument("campaign")
MAPS = sorted(path.name for path in FOLDER.glob("*.tmx"))
CAST = "Tamsin", "Bram", "Ansa", "Pip", "Yara", "Corin", "Hob"
ROUNDS = 2


@pytest.fixture(scope="module")
def reader():
    return PackReader(FOLDER)


@pytest.fixture(params=MAPS)
def board(request, reader):
    return reader.board(FOLDER / request.param)


def test_every_map_loads_and_check_is_silent(reader):
    assert check_pack(reader, FOLDER) == (len(MAPS), [])


@pytest.mark.parametrize("rules", RulesName)
def test_each_of_the_cast_has_a_type(reader, rules):
    content = ruleset(rules, reader.board(FOLDER / MAPS[0]).pack).content
    assert {name.lower() for name in CAST} <= content.units.keys()


def test_the_cast_play_themselves(board):
    types = {spawn.name: spawn.type for spawn in board.all_spawns if spawn.name in CAST}
    assert {"Tamsin", "Bram"} <= types.keys()
    assert types == {name: name.lower() for name in types}


def test_a_map_has_a_briefing_and_a_turn_of_events(board):
    later = [trigger for trigger in board.triggers if trigger.when is not When.START]
    assert board.briefing
    assert any(trigger.show or trigger.hide or trigger.objective for trigger in later)


def test_the_computer_plays_the_first_rounds(board):
    battle = Battle(board, seed=1)
    while battle.winner is None and battle.round <= ROUNDS:
        battle.play_ai()
    assert battle.winner is None
    assert battle.dialogue
