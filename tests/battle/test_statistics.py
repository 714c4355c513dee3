"""Each unit's statistics, and the best turn."""

from collections import Counter

import pytest

from game.battle.session import Session
from game.battle.statistics import BattleStats, Stat
from game.campaign.party.battle_tally import BattleTally
from game.rules.model.events import Hurt
from game.rules.ruleset import options_of
from game.terms import Side
from game.ui.battle.result_lines import fate_line, stat_sentences
from tests import scripted_maps as maps
from tests.sketch import sketch_board
from tests.tiled.sample_maps import objects

SURE, FRAIL = {"aim": 200}, {"health": 1}


def played(drawing, units, *orders, hotseat=False, legend=None, **board):
    """An order is a unit, an action and a tile, or None to end the turn."""
    session = Session(sketch_board(drawing, units, legend, **board), seed=1, hotseat=hotseat)
    for order in orders:
        if order is None:
            session.end_turn()
            continue
        view = session.view(session.acting)
        options = options_of(session.rules, view, view.units[order[0]])
        session.do(next(each for each in options if (each.action, each.tile) == order[1:]))
    return session


def told(session, name, won=False):
    stats = BattleStats(session.record()).units[name]
    return " ".join(stat_sentences(stats)), fate_line(stats, won)


def test_a_shove_off_a_cliff_counts_for_the_shover_and_only_the_health_that_was_lost():
    session = played("4A 4T 0", {"A": "fighter", "T": {"health": 5}}, ("A", "shove", (1, 0)))
    assert told(session, "A") == ("Felled 1 enemy and dealt 5 damage. Sent 1 over an edge.", "")
    assert told(session, "T") == ("Took 5 damage, and drew no blood.", "Thrown down by A in round 1")


def test_a_keg_counts_for_whoever_shot_it_but_not_against_friends():
    session = played("0A 0 0B 0k 0T? 0 0 0U", {"B": FRAIL, "T": FRAIL}, ("A", "potshot", (3, 0)))
    assert told(session, "A")[0] == "Felled 1 enemy and dealt 1 damage. Slew T."
    assert told(session, "B")[1] == "Felled by A in round 1"
    assert told(session, "B", won=True)[1] == "Downed in round 1, and saved"


def test_a_prop_that_nobody_placed_is_named():
    session = played("0Aw 0B 0 0T", {"A": FRAIL}, None)
    assert told(session, "A")[1] == "Lost in round 1: Scalding pool"


def test_a_revival_is_not_also_healing_and_bleeding_out_is_no_second_kill():
    units = {"A": {"health": 3}, "B": "caster", "C": FRAIL, "T": SURE, "U": SURE}
    shots = None, ("T", "shoot", (0, 0)), ("U", "shoot", (0, 1)), None
    drawing = "0A 0B 0 0T\n0C 0 0 0U"
    session = played(drawing, units, *shots, ("B", "revive", (0, 0)), *[None] * 8)
    assert told(session, "B")[0] == "Got 1 friend back up."
    assert told(session, "A")[1] == "Downed in round 1, and got up again"
    assert BattleStats(session.record()).units["C"].dead
    assert told(session, "C")[1] == "Felled by U in round 1"
    assert told(session, "U")[0] == "Felled 1 enemy and dealt 1 damage."


def test_healing_counts_what_was_restored():
    session = played("0Aw 0B 0 0T", {"B": "caster"}, None, None, ("B", "heal", (0, 0)))
    assert told(session, "B")[0] == "Restored 3 health."


def test_chests_and_the_summit():
    orders = ("A", "open", (0, 0)), None
    session = played("0c 0A 4B! 0 0T", {}, *orders, legend={"c": "chest"})
    assert [told(session, name)[0] for name in "AB"] == ["Opened 1 chest.", "Took the summit."]


def test_the_best_turn_is_the_one_that_did_most_and_a_side_that_did_nothing_has_none():
    units = {"A": SURE, "B": SURE, "T": FRAIL, "U": FRAIL, "V": {"health": 50}}
    graze = ("A", "shoot", (4, 0)), None, None
    kills = ("A", "shoot", (2, 0)), ("B", "shoot", (3, 0)), None, None
    battle = BattleStats(played("0A 0B 0T 0U 0V", units, *graze, *kills, *graze).record())
    assert battle.best_turn([Side.PLAYER]) == (2, range(4, 7))
    assert battle.best_turn([Side.ENEMY]) is None


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
def test_a_whole_battle_adds_up_and_agrees_with_an_expeditions_count(rules):
    units = {"A": "brute", "B": "caster", "T": "brute", "U": "fighter"}
    session = played("2A 2B 1/ 0k 0 0T\n2C 2 0 0 0U 0V", units, rules=rules)
    while session.view(Side.PLAYER).winner is None:
        session.do(order) if (order := session.advice()) else session.end_turn()
    record = session.record()
    units = BattleStats(record).units
    kills = Counter({name: stats.counts[Stat.FELLED] for name, stats in units.items()})
    assert kills.total() > 0
    assert kills == BattleTally(record.start.units, record.events).kills
    dealt, taken = (
        sum(stats.counts[stat] for stats in units.values()) for stat in (Stat.DAMAGE, Stat.WOUNDS)
    )
    assert 0 < dealt <= taken <= sum(each.amount for each in record.events if isinstance(each, Hurt))


def test_one_who_left_with_a_layer_is_not_said_to_have_stood_still(tmp_path):
    guide = objects(maps.friend("Guide", 1), name="guide")
    comings = (
        maps.trigger("round", round=number, **{what: "guide"})
        for number, what in enumerate(("show", "hide", "show"), 1)
    )
    board = maps.load(tmp_path, "000000", guide, maps.friend("Wren", 0), maps.foe("Grub", 5), *comings)
    session, lines = Session(board, seed=1, hotseat=True), []
    for _ in range(2):
        session.end_turn()
        session.end_turn()
        lines.append(told(session, "Guide")[0])
    assert lines == ["Left in round 2, and did not come back.", "Never left the spot, and came to no harm."]


def test_what_a_trigger_does_is_not_counted_for_whoever_set_it_off(tmp_path):
    board = maps.load(
        tmp_path,
        "0000000",
        objects(maps.prop("fire", "Blaze", 5), name="blaze"),
        objects(maps.prop("war_totem", "Totem", 3, target="true"), name="totem"),
        maps.prop("chest", "Box", 0),
        maps.friend("Wren", 1),
        maps.foe("Grub", 5, health=1),
        maps.foe("Other", 6),
        maps.trigger("open", unit="Box", show="blaze", hide="totem"),
    )
    session = Session(board, seed=1, hotseat=True)
    view = session.view(Side.PLAYER)
    session.do(
        next(each for each in options_of(session.rules, view, view.units["Wren"]) if each.action == "open")
    )
    session.end_turn()
    session.end_turn()
    record = session.record()
    assert "Grub" not in record.present.units
    assert told(session, "Wren")[0] == "Opened 1 chest."
    assert not BattleTally(record.start.units, record.events).kills
