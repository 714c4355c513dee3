"""How the opponent fights under the Dungeon rules."""

from functools import partial

from game.level.grid import squares_apart
from tests.ai.turns import actions, battle, height_of, play_side, play_turn, tile_of, wound

dungeon = partial(battle, rules="dungeon")
POST = {"role": "fighter", "move": 0, "health": 200}
NO_ROPE = {"role": "fighter", "rope": False}


def test_monsters_spread_over_the_party():
    referee = dungeon(
        """
        0A 0 0 0
        0  0 0 0T
        0  0 0 0U
        0B 0 0 0
        """,
        units={"A": "fighter", "B": "fighter", "T": "fighter", "U": "fighter"},
    )
    orders = play_side(referee, "enemy")
    assert {order.target for order in orders if order.action == "melee"} == {"A", "B"}


def test_an_archer_shoots_from_above():
    referee = dungeon("0S 0 0 0 0 0T 0= 1 1", units={"S": POST})
    assert play_side(referee, "enemy")[-1].modifiers["height"] == 1


def test_monsters_queue_at_the_stairs():
    referee = dungeon(
        """
        0T 0 0  1 1 1 1  1
        0U 0 0= 1 1 1 1S 1
        0V 0 0  1 1 1 1  1
        """,
        units={"S": POST} | dict.fromkeys("TUV", "fighter"),
    )
    assert set(actions(play_side(referee, "enemy", 4))) == {"move", "melee"}
    assert [squares_apart(tile_of(referee, name), (6, 1)) for name in "TUV"] == [1, 1, 1]


def test_an_archer_leaves_the_only_stairs_to_the_blades_behind_it():
    drawing = """
        1V 1 0-  0 0 0 0 0 0 0 0 0 0
        1U 1 0=T 0 0 0 0 0 0 0 0 0 0S
        1  1 0-  0 0 0 0 0 0 0 0 0 0
        """
    referee = dungeon(drawing, units={"S": POST, "U": "fighter", "V": "fighter"})
    assert "shoot" in actions(play_side(referee, "enemy"), "T")
    assert height_of(referee, "U") == 0


def test_an_archer_that_can_shoot_from_elsewhere_lets_both_blades_down():
    drawing = """
        1V 1 0-  0 0 0 0 0 0 0 0
        1U 1 0=T 0 0 0 0 0 0 0 0S
        1  1 0-  0 0 0 0 0 0 0 0
        """
    referee = dungeon(drawing, units={"S": POST, "U": "fighter", "V": "fighter"})
    assert "shoot" in actions(play_side(referee, "enemy"), "T")
    assert [height_of(referee, name) for name in "UV"] == [0, 0]


def test_a_monster_risks_a_ruinous_climb_only_under_fire():
    drawing = "0T 0 0 1 1 1 1S"
    assert "climb" not in actions(play_side(dungeon(drawing, units={"S": POST, "T": "brute"}), "enemy", 12))
    assert "climb" in actions(play_side(dungeon(drawing, units={"T": "brute"}), "enemy", 12))


def test_a_monster_that_is_kept_waiting_climbs_at_last():
    referee = dungeon("0T 0 0 1 1 1 1S", units={"S": POST, "T": "brute"})
    assert "climb" in actions(play_side(referee, "enemy", 16))


def test_a_ward_goes_only_on_someone_who_can_be_attacked():
    units = {"A": "fighter", "B": POST, "C": POST | {"role": "caster"}, "T": POST}
    orders = play_turn(dungeon("0C 0B 0 0 0 0 0 0A 0T", units=units))
    assert "stone_skin" not in actions(orders)
    assert "shield_wall" not in actions(orders, "B")
    assert "shield_wall" in actions(orders, "A")


def test_a_wallcrawler_comes_over_the_wall():
    referee = dungeon(
        "0T 0 2 0 0S",
        units={"S": POST, "T": "crawler"},
    )
    assert "melee" in actions(play_side(referee, "enemy", 6))


def test_a_monster_jumps_into_a_pit_with_no_stairs():
    referee = dungeon("2T 2 2 0 0 0S", units={"S": POST, "T": {"role": "fighter", "health": 20}})
    assert {"jump", "melee"} <= set(actions(play_side(referee, "enemy", 5)))


def test_a_monster_climbs_out_of_a_pit_with_no_stairs():
    referee = dungeon("0T 0 0 1 1 1S", units={"S": POST, "T": {"role": "fighter", "health": 60}})
    assert {"climb", "melee"} <= set(actions(play_side(referee, "enemy", 12)))


def test_a_pinned_archer_escapes_to_shoot():
    referee = dungeon("0 0 0 0 0 0S 0T", units={"T": "brute"})
    assert play_turn(referee)[0].action == "escape"


def test_a_pinned_fighter_stands_and_fights():
    referee = dungeon("0 0 0 0 0 0S 0T", units={"S": "fighter", "T": "fighter"})
    assert actions(play_turn(referee)) == ["shield_wall", "melee"]


def test_the_party_shares_the_rope_and_has_it_back_once_all_are_over():
    referee = dungeon(
        "0B 0A 1 1 1 1 1 1 1 1T", units={"A": {"role": "fighter", "rope": True}, "B": "fighter", "T": POST}
    )
    orders = play_side(referee, "player", 3)
    assert [(order.unit, order.action) for order in orders if order.action != "move"][:2] == [
        ("A", "rope"),
        ("B", "rope"),
    ]
    assert (referee.state.tethers, "rope" in referee.state.units["A"].statuses) == ((), True)


def test_a_warrior_takes_near_stairs_sooner_than_risk_a_climb():
    referee = dungeon(
        """
        0S 1 1 1T
        0  1 1 1
        0= 1 1 1
        """,
        units={"S": NO_ROPE, "T": POST},
    )
    assert set(actions(play_side(referee, "player", 3))) == {"move", "shield_wall", "melee"}


def test_a_warrior_weighs_the_harm_of_a_failed_jump():
    drawing = "2S 0 0T"
    units = {"S": NO_ROPE | {"initiative": 3, "health": 30}, "T": POST}
    assert "jump" in actions(play_turn(dungeon(drawing, units=units)))
    referee = dungeon(drawing, units=units)
    wound(referee, "S", 1)
    assert "jump" not in actions(play_turn(referee))


def test_a_caster_levitates_a_friend_up_a_wall_that_nothing_else_crosses():
    referee = dungeon(
        "0C 0 0A 2 2 2 2 2 2 2 2 2 2T",
        units={"A": NO_ROPE, "C": {"role": "caster", "rope": False}, "T": POST},
    )
    assert "levitate" in actions(play_side(referee, "player", 10))
    assert height_of(referee, "A") == 2


def test_a_caster_heals():
    referee = dungeon("0C 0A . . . . . . . . . . . . 0T", units={"A": "fighter", "C": "caster"})
    wound(referee, "A", 4)
    assert "heal" in actions(play_turn(referee))
