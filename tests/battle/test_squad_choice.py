import pytest

from game.battle.session import Session
from game.battle.squad_choice import player_types, squad_of, with_both_sides, with_squad
from game.rules.registry import ruleset
from game.terms import RulesName, Side
from tests.packs import SLINGER, pack_of
from tests.sketch import sketch_board

SQUAD = ruleset("squad")


def party(board, rules="squad"):
    return {unit.name: unit for unit in Session(board, rules).view(Side.PLAYER).own}


@pytest.mark.parametrize("name", RulesName)
def test_every_type_on_offer_takes_the_field_and_none_is_an_enemys(name):
    rules, board = ruleset(name), sketch_board("0A 0 0T")
    offered = player_types(rules)
    defaults = {side: set().union(*rules.content.defaults[side].values()) for side in Side}
    assert defaults[Side.PLAYER] <= {each.type for each in offered}
    assert defaults[Side.ENEMY].isdisjoint(each.type for each in offered)
    for profile in offered:
        chosen = with_squad(board, rules, {0: profile.type})
        assert (party(chosen, name)["A"].type, chosen.spawns[0].role) == (profile.type, profile.role)


def test_a_packs_types_are_offered_on_its_maps_alone():
    assert "slinger" in {each.type for each in player_types(ruleset("squad", pack_of(SLINGER)))}
    assert "slinger" not in {each.type for each in player_types(SQUAD)}


def test_only_the_chosen_slots_change_and_one_to_escort_has_none():
    board = sketch_board("0A? 0B 0C 0T", {"B": {"health": 33}})
    assert [unit.name for unit in squad_of(board, SQUAD)] == ["B", "C"]
    chosen = with_squad(board, SQUAD, {0: "warden", 7: "hound"})
    before, after = party(board), party(chosen)
    assert (after["B"].type, after["B"].health, after["B"].tile) == ("warden", 33, (1, 0))
    assert (after["A"], after["C"], chosen.spawns[-1]) == (before["A"], before["C"], board.spawns[-1])
    assert with_squad(board, SQUAD, {}) is board


def test_choosing_one_slot_leaves_the_others_their_turn_among_the_defaults():
    pack = pack_of('[squad.defaults.player]\nscout = ["pathfinder", "surveyor"]')
    board, rules = sketch_board("0A 0B 0T", {"A": "scout", "B": "scout"}, pack=pack), ruleset("squad", pack)
    assert [each.type for each in squad_of(with_squad(board, rules, {0: "hound"}), rules)] == [
        "hound",
        "surveyor",
    ]


def test_a_default_force_can_be_chosen_too():
    bare = sketch_board("\n".join(["0 0 0 0 0 0"] * 6))
    board = with_both_sides(bare, SQUAD)
    assert party(board) == party(bare)
    assert party(with_squad(board, SQUAD, {1: "gaffer"}))["Oswin"].type == "gaffer"
