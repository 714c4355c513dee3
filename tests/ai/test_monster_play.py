"""How Monsters use levels, and what they do about a party that keeps still."""

from game.level.grid import squares_apart
from tests.ai.test_crawling import crawl
from tests.ai.turns import actions, height_of, play_side, tile_of
from tests.forcing import order


def monster(kind, role, **more):
    return {"T": {"role": role, "type": kind, **more}}


def test_a_lurker_drops_on_a_warrior_from_above():
    referee = crawl("3T 3 0 0A 0", monster("ceiling_lurker", "crawler"))
    assert "drop_down" in actions(play_side(referee, "enemy"))
    assert referee.state.units["A"].health < 16


def test_a_spinner_webs_the_stairs_that_a_blade_must_take():
    referee = crawl("1T 1 1 1 0= 0 0 0 0A", monster("web_spinner", "crawler", move=1, sight=12))
    play_side(referee, "enemy")
    assert [prop.type for prop in referee.state.view("enemy").props_at((4, 0))] == ["fresh_web"]


def test_the_ogre_king_throws_a_warrior_off_the_dais():
    referee = crawl("2T 2 2A 2 0 0 0", monster("ogre_king", "brute"))
    assert "royal_toss" in actions(play_side(referee, "enemy"))
    assert height_of(referee, "A") == 0


def test_the_hex_queen_pulls_a_warrior_off_the_dais():
    referee = crawl("0T 0 0 0 0 2A 2", monster("hex_queen", "caster"))
    assert "beckon" in actions(play_side(referee, "enemy"))
    assert height_of(referee, "A") == 0


def test_the_woken_come_to_look_for_a_party_that_stays_out_of_sight():
    referee = crawl(
        """
        0 0A 0d 0 0  0 0 0
        0 0  0+ 0 0+ 0+ 0+ 0
        0 0  0+ 0+ 0T 0 0 0
        """,
        {"A": {"role": "fighter", "health": 200}, "T": "fighter"},
    )
    order(referee, "A", "open", (2, 0))
    assert not actions(play_side(referee, "enemy"))
    assert "melee" in actions(play_side(referee, "enemy", 12))
    assert squares_apart(tile_of(referee, "T"), tile_of(referee, "A")) == 1
