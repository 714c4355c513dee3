"""How the party explores, loots and looks after itself, on a map that is explored."""

import pytest
from msgspec.structs import replace

from game.ai.commander import choose_order
from game.battle.referee.referee import Referee
from game.content.packs import read_pack
from game.generate.generator import generate
from game.level.grid import squares_apart
from game.rules.model.events import Opened
from game.rules.model.units import Meter
from game.rules.registry import ruleset
from game.terms import Biome, Side
from tests.ai.bots import STAIRLESS, barred, fight
from tests.ai.turns import actions, play_side, play_turn, tile_of, wound
from tests.forcing import HighDice, of_kind
from tests.packs import write_pack
from tests.sketch import sketch_board

LEGEND = {"d": "door", "c": "chest", "g": "great_chest", "r": "loose_roof"}
PARTY = {
    "A": {"role": "fighter", "rope": False},
    "B": {"role": "shooter", "rope": False},
    "C": {"role": "caster", "rope": False},
    "D": {"role": "lancer", "rope": False},
    "S": {"role": "scout", "rope": False},
}
POST = {"role": "fighter", "move": 0, "health": 200}
ROPED = {"A": {"role": "fighter", "rope": True}}


def crawl(drawing, units=None, rules="dungeon", **properties):
    """Each column with a door in it is a wall between two rooms. Every die shows its highest face."""
    rows = [line.split() for line in drawing.strip().splitlines()]
    walls = sorted({x for row in rows for x, cell in enumerate(row) if "d" in cell})
    rooms = tuple(
        frozenset((x, y) for x in range(west + 1, east) for y in range(len(rows)))
        for west, east in zip([-1, *walls], [*walls, len(rows[0])], strict=True)
    )
    cast = PARTY | {"T": POST} | (units or {})
    board = sketch_board(drawing, cast, LEGEND, **{"rooms": rooms, "explore": True} | properties)
    return Referee(board, ruleset(rules), HighDice())


def give(referee, name, *items):
    """The item's abilities come with the next turn."""
    unit = referee.state.units[name]
    units = {**referee.state.units, name: replace(unit, statuses=unit.statuses | set(items))}
    referee.state = replace(referee.state, units=units)
    referee.end_turn()
    referee.end_turn()


def until_opened(referee, tile, bot=choose_order, turns=12):
    """Play for the party until it has opened a prop, and return its orders."""
    orders = []
    for _ in range(turns):
        while order := bot(referee.rules, referee.state.view(Side.PLAYER)):
            orders.append(order)
            referee.do(order)
            if (order.action, order.tile) == ("open", tile):
                return orders
        referee.end_turn()
        referee.end_turn()
    raise AssertionError(f"{tile} is still shut after {actions(orders)}")


def opened(orders):
    return [order.tile for order in orders if order.action == "open"]


@pytest.mark.parametrize("rules", ["dungeon", "squad"])
def test_the_party_goes_from_room_to_room_until_it_finds_the_enemy(rules):
    referee = crawl(
        """
        0A 0 0+ 0 0 0+ 0 0
        0B 0 0d 0 0 0d 0 0T
        0  0 0+ 0 0 0+ 0 0
        """,
        rules=rules,
    )
    orders = play_side(referee, "player", 6)
    assert opened(orders) == [(2, 1), (5, 1)]
    assert any(order.target == "T" for order in orders)


def test_the_party_gathers_before_it_opens_a_door():
    referee = crawl(
        """
        0A 0 0 0 0 0 0 0 0 0  0 0+ 0 0
        0  0 0 0 0 0 0 0 0 0C 0 0d 0 0T
        0D 0 0 0 0 0 0 0 0 0B 0 0+ 0 0
        """
    )
    until_opened(referee, (11, 1))
    assert max(squares_apart(tile_of(referee, name), (11, 1)) for name in "ABCD") <= 3
    assert sum(map(referee.rules.is_fresh, referee.state.standing(Side.PLAYER))) >= 3


def test_the_place_at_the_door_is_kept_for_the_sturdiest_blade():
    referee = crawl(
        """
        0  0 0C 0 0+ 0+ 0 0
        0A 0 0  0 0  0d 0 0T
        0  0 0B 0 0+ 0+ 0 0
        """
    )
    assert until_opened(referee, (5, 1))[-1].unit == "A"


def test_nobody_waits_for_a_blade_that_cannot_get_past():
    referee = crawl("0A 0B 0C 0 0 0d 0 0T")
    until_opened(referee, (5, 0), turns=3)
    assert tile_of(referee, "C") == (4, 0)


def test_the_party_goes_in_by_one_door_of_two():
    referee = crawl(
        """
        0A 0 0d 0 0
        0  0 0+ 0 0
        0  0 0+ 0 0
        0  0 0+ 0 0T
        0  0 0+ 0 0
        0  0 0+ 0 0
        0D 0 0d 0 0
        """
    )
    until_opened(referee, (2, 0))
    assert squares_apart(tile_of(referee, "D"), (2, 0)) <= 3


def test_an_archer_leaves_the_doorway_to_the_blades():
    referee = crawl(
        """
        0  0  0+ 0 0 0 0 0 0 0 0 0
        0A 0B 0d 0 0 0 0 0 0 0 0 0
        0D 0  0+ 0 0 0 0 0T 0 0 0 0
        """
    )
    play_side(referee, "player", 4)
    assert [squares_apart(tile_of(referee, name), (7, 2)) for name in "AD"] == [1, 1]


def test_the_queue_leaves_room_for_one_who_has_to_jump_down_to_it():
    referee = crawl(
        """
        0+ 0+ 0+ 2S 0+ 0
        0  0  0B 0A 0d 0T
        0  0  0D 0  0+ 0
        """
    )
    assert "jump" in actions(until_opened(referee, (4, 1), turns=3), "S")


def test_one_who_is_safe_in_a_doorway_makes_way_for_those_under_a_falling_roof():
    referee = crawl(
        """
        0 0 0 0+ 0B 0r 0+ 0
        0 0 0 0A 0C 0D 0d 0T
        0 0 0 0+ 0+ 0+ 0+ 0
        """
    )
    roof = next(prop for prop in referee.state.props.values() if prop.type == "loose_roof")
    referee.state = replace(referee.state, props={**referee.state.props, roof.id: replace(roof, until=2)})
    play_turn(referee)
    assert all(squares_apart(tile_of(referee, name), roof.tile) > 1 for name in "ABCD")


CHEST_ON_THE_WAY = """
    0A 0 0 0 0 0+ 0 0
    0B 0 0 0 0 0d 0 0T
    0  0 0 0 0 0+ 0 0
    0  0 0 0c 0 0+ 0 0
"""


def test_a_chest_is_looted_before_the_next_door_is_opened():
    assert opened(until_opened(crawl(CHEST_ON_THE_WAY), (5, 1))) == [(3, 3), (5, 1)]


def test_there_is_no_time_for_a_chest_as_a_deadline_nears():
    drawing = "0c 0 0 0 0A 0 0d 0 0T"
    assert opened(until_opened(crawl(drawing), (6, 0))) == [(0, 0), (6, 0)]
    assert opened(until_opened(crawl(drawing, deadline=8), (6, 0))) == [(6, 0)]


@pytest.mark.parametrize(("chest", "fetched"), [("c", False), ("g", True)])
def test_only_a_great_chest_is_worth_a_long_walk(chest, fetched):
    referee = crawl(f"0{chest} {'0 ' * 14} 0A 0 0d 0 0T")
    assert ((0, 0) in opened(until_opened(referee, (17, 0)))) is fetched


LEDGE = """
    2g 2 0 0  0 0+ 0 0
    2  2 0 0A 0 0d 0 0T
    0  0 0 0C 0 0+ 0 0
"""


def test_the_mage_lifts_someone_to_a_chest_where_no_stairs_go():
    orders = until_opened(crawl(LEDGE), (5, 1))
    assert "levitate" in actions(orders)
    assert opened(orders) == [(0, 0), (5, 1)]


def test_a_barred_party_passes_that_chest_by_without_a_pause():
    assert opened(until_opened(crawl(LEDGE), (5, 1), barred, turns=2)) == [(5, 1)]


def test_with_no_rope_or_mage_the_nimblest_climbs_for_a_chest():
    referee = crawl(
        """
        1g 1 0 0A 0 0+ 0 0
        1  1 0 0S 0 0d 0 0T
        """
    )
    orders = until_opened(referee, (0, 0))
    assert [order.unit for order in orders if order.action == "climb"] == ["S"]


def test_nobody_waits_at_a_wall_for_a_mage_who_is_far_off():
    referee = crawl(
        """
        1g 1  0  0S 0  0  0  0  0  0  0  0  0  0  0  0  0+ 0
        0+ 0+ 0+ 0+ 0+ 0+ 0+ 0+ 0+ 0+ 0+ 0+ 0+ 0+ 0+ 0  0+ 0
        0C 0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0d 0T
        """
    )
    assert "climb" in actions(until_opened(referee, (0, 0), turns=2))


WALL = """
    0A 0 1  1 1 1+ 1 1
    0B 0 1  1 1 1d 1 1T
    0D 0 1  1 1 1+ 1 1
    {}
    0  0= 1 1 1 1+ 1 1
""".format("\n".join(["0 0 1 1 1 1+ 1 1"] * 14))


def test_the_whole_party_is_roped_over_a_wall_when_the_stairs_are_far():
    referee = crawl(WALL, ROPED)
    orders = until_opened(referee, (5, 1), turns=5)
    assert sorted(order.unit for order in orders if order.action == "rope") == ["A", "B", "D"]
    assert "rope" in referee.state.units["A"].statuses


def test_a_barred_party_takes_the_stairs():
    orders = until_opened(crawl(WALL, ROPED), (5, 1), barred)
    assert set(actions(orders)).isdisjoint(STAIRLESS)


def drop(stairs_after):
    rows = ["2S 2 0 0 0d 0 0T", *["2 2 0 0 0+ 0 0"] * stairs_after, "2 1= 0= 0 0+ 0 0"]
    return crawl("\n".join(rows))


@pytest.mark.parametrize(("stairs_after", "jumps"), [(0, False), (8, True)])
def test_a_warrior_jumps_down_only_when_the_stairs_are_far(stairs_after, jumps):
    assert ("jump" in actions(until_opened(drop(stairs_after), (4, 0)))) is jumps


def test_spare_power_steadies_a_jump():
    referee = crawl("2C 2A 0 0 0d 0 0T", {"C": PARTY["C"] | {"power": 0}})
    give(referee, "C")
    orders = actions(until_opened(referee, (4, 0)))
    assert orders[orders.index("jump") - 1] == "light_feet"


HALL = """
    0A 0  0 0 0 0 0+ 0 0
    0B 0C 0 0 0 0 0d 0 0T
    0S 0  0 0 0 0 0+ 0 0
"""


@pytest.mark.parametrize(
    ("item", "finder", "keeper"),
    [
        ("runed_blade", "B", "A"),
        ("silvered_mail", "C", "A"),
        ("falcon_arrows", "A", "B"),
        ("rowan_wand", "S", "C"),
        ("jade_idol", "A", "S"),
        ("silver_goblet", "B", "B"),
    ],
)
def test_an_item_goes_to_whoever_makes_most_of_it_and_stays_there(item, finder, keeper):
    referee = crawl(HALL)
    give(referee, finder, item)
    orders = until_opened(referee, (6, 1))
    assert item in referee.state.units[keeper].statuses
    assert actions(orders).count(f"hand_over:{item}") == (finder != keeper)


@pytest.mark.parametrize(("health", "drunk"), [(2, True), (13, False)])
def test_a_potion_is_kept_for_a_bad_wound(health, drunk):
    referee = crawl("0A 0 0 0 0 0 0d 0 0T")
    give(referee, "A", "healing_draught")
    wound(referee, "A", health)
    assert ("drink_healing" in actions(until_opened(referee, (6, 0)))) is drunk


def test_a_scroll_is_read_in_a_fight():
    referee = crawl("0A 0 0 0 0 0 0 0T", {"T": {"role": "shooter"}})
    give(referee, "A", "lightning_scroll")
    assert "read_lightning" in actions(play_turn(referee))


@pytest.mark.parametrize(("health", "healed"), [(4, True), (14, False)])
def test_a_door_waits_for_the_healing_of_a_bad_wound_but_not_of_a_scratch(health, healed):
    referee = crawl("0C 0A 0d 0 0T")
    wound(referee, "A", health)
    assert ("heal" in actions(until_opened(referee, (2, 0)))) is healed


def down(referee, name, rounds_left):
    unit = referee.state.units[name]
    timers = {"downed": referee.state.round + rounds_left}
    fallen = replace(
        unit, health=0, meters={}, statuses=frozenset(["downed"]), timers=timers, was_downed=True
    )
    referee.state = replace(referee.state, units={**referee.state.units, name: fallen})


def test_the_party_goes_back_for_the_downed():
    referee = crawl("0B 0 0 0 0A 0 0d 0 0T")
    down(referee, "B", 2)
    assert "revive" in actions(until_opened(referee, (6, 0)))


@pytest.mark.parametrize(("rounds_left", "revived"), [(2, False), (0, True)])
def test_nobody_is_helped_up_under_a_blade_until_the_last_moment(rounds_left, revived):
    referee = crawl("0B 0T\n0A 0", {"T": {"role": "fighter", "health": 200}})
    down(referee, "B", rounds_left)
    assert ("revive" in actions(play_turn(referee))) is revived


def test_the_spear_is_set_against_a_charge_and_not_against_a_foe_at_hand():
    fighter = {"role": "fighter", "health": 200}
    assert actions(play_turn(crawl("0D 0 0 0 0T", {"D": POST | PARTY["D"], "T": fighter}))) == ["set_spear"]
    referee = crawl("0D 0T", {"T": {"role": "brute", "type": "ogre_king"}})
    assert "set_spear" not in actions(play_side(referee, "player", 3))


def test_the_mage_keeps_her_reserve_until_the_last_fight():
    def reserve_after(mark):
        referee = crawl(f"0C 0 0 0 0T{mark} 0U", {"U": POST, "T": POST | {"health": 20}})
        mage = referee.state.units["C"]
        drained = replace(mage, meters={**mage.meters, Meter.POWER: 0})
        referee.state = replace(referee.state, units={**referee.state.units, "C": drained})
        play_turn(referee)
        return referee.state.units["C"].left(Meter.RESERVE)

    assert reserve_after("?") < reserve_after("") == 6


def test_a_stranger_is_saved_from_her_pursuer_and_comes_along():
    referee = crawl(
        """
        0D 0U 0 0 0A 0 0 0+ 0 0
        0  0  0 0 0B 0 0 0d 0 0T
        """,
        {"D": {"role": "fighter", "type": "captive", "rope": False}, "U": {"role": "scout", "health": 20}},
    )
    orders = until_opened(referee, (7, 1))
    assert any(order.target == "U" and order.unit != "D" for order in orders)
    assert "U" not in referee.state.units
    assert squares_apart(tile_of(referee, "D"), (7, 1)) <= 3


@pytest.mark.parametrize("rules", ["dungeon", "squad"])
def test_a_generated_dungeon_is_played_to_a_result(rules):
    battle = fight(generate(Biome.DUNGEON, seed=1), ruleset(rules), 0, choose_order, choose_order)
    assert battle.state.winner != "draw"
    assert len(of_kind(battle.events, Opened)) >= 3


@pytest.mark.parametrize(("holding", "is_opened"), [("gold = 5", True), ("", False)])
def test_a_lever_is_not_pulled_as_if_it_were_a_chest(tmp_path, holding, is_opened):
    pack = read_pack(write_pack(tmp_path, f"[dungeon.props.lever]\nopens = true\n{holding}"), set())
    board = sketch_board("0l 0A 0 0 0T", PARTY | {"T": POST}, {"l": "lever"}, pack=pack)
    referee = Referee(board, ruleset("dungeon", pack), HighDice())
    assert ("open" in actions(play_turn(referee))) is is_opened
