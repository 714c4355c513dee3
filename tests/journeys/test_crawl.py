from itertools import product

from game.terms import RulesName
from game.tiled.write.writer import write_board
from tests.journeys.desktop import desktop
from tests.journeys.test_journeys import logged
from tests.sketch import sketch_board

VAULT = """
    0A 0  0  0  0  0  0+ 0  0  0  0+ 0
    0B 0  0  0  0  0  0d 0  0  0c 0+ 0T
    0  0  0  0  0  0  0+ 0  0  0  0+ 0
"""
DOOR, CHEST = (6, 1), (9, 1)


def test_the_party_walks_to_a_door_finds_a_room_and_opens_its_chest(tmp_path):
    rooms = tuple(frozenset(product(columns, range(3))) for columns in (range(6), range(7, 10), [11]))
    legend = {"d": "door", "c": "chest"}
    board = sketch_board(VAULT, legend=legend, rooms=rooms, explore=True, rules=RulesName.DUNGEON)
    write_board(board, tmp_path / "vault.tmx")
    with desktop(tmp_path, "play", tmp_path / "vault.tmx", "--seed", "4") as window:
        window.settle()
        assert window.find_tile(CHEST) is None
        window.click(window.find_tile(DOOR))
        window.until(lambda: logged(window, "A room is found."), "the room")
        window.settle()
        assert window.battle["round"] == 2
        assert all(unit["tile"][0] >= 4 for unit in window.battle["units"].values())

        window.click(window.find_tile(CHEST))
        window.until(lambda: logged(window, " gold."), "the gold")
        window.settle()
        gold = next(line.split()[2] for line in window.battle["log"] if line.endswith(" gold."))
        assert f"{gold} gold" in [text for text, _ in window.shown["lines"]]
        assert window.quit() == (0, "")
