"""A party that is escaping finds room in the exit."""

from game.battle.simulation import play_out
from tests.scripted_maps import foe, friend, load, zone


def test_the_last_to_leave_walks_past_its_friends_to_a_free_tile(tmp_path):
    ground = "000000000 000000000 333333333 000000000"
    waiting = (friend(f"Friend {x}", x, move=0, sight=1) for x in range(8))
    parts = (
        *waiting,
        friend("Wren", 0, 1, sight=1),
        foe("Grub", 8, 3, sight=0, move=0),
        zone("exit", 0, columns=9),
    )
    board = load(tmp_path, ground, *parts, objective="escape", deadline=12)
    battle = play_out(board, "dungeon", seed=1)
    assert battle.winner == "player"
    assert battle.rounds <= 3
