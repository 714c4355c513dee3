"""When triggers fire, in what order, and what they say and decide."""

import pickle

import pytest

from game.api import Battle
from game.battle.replay import Replay
from game.battle.session import Session
from game.battle.simulation import play_out
from game.rules.model import events as ev
from game.saves.records.view import encode_view
from game.terms import Side
from tests.scripted_maps import (
    foe,
    friend,
    load,
    move,
    next_round,
    order,
    prop,
    said,
    start,
    tiles,
    trigger,
    zone,
)
from tests.tiled.sample_maps import objects

# A wall hides the last two tiles.
LANE = "000000300"
WREN, LURKER = friend("Wren", 0, role="shooter", aim=1000), foe("Lurker", 8)


def kill(battle, name, victim):
    while victim in battle.units and battle.units[victim].health and battle.winner is None:
        attacks = [each for each in battle.options(name) if each.action == "shoot" and each.target == victim]
        battle.do(attacks[0]) if attacks else next_round(battle)


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
def test_start_comes_first_and_each_round_as_the_players_turn_begins(tmp_path, rules):
    rounds = (trigger("round", round=number, say=f"round {number}") for number in (2, 1))
    battle = start(
        tmp_path, LANE, WREN, LURKER, *rounds, trigger(" Start", say="wren: Look up."), rules=rules
    )
    assert battle.dialogue == [("Wren", "Look up."), ("", "round 1")]
    battle.end_turn()
    assert len(battle.dialogue) == 2
    battle.end_turn()
    assert said(battle)[2:] == ["round 2"]


def test_enter_fires_once_and_only_where_a_move_ends(tmp_path):
    battle = start(tmp_path, LANE, WREN, LURKER, trigger("enter", at=(0, 0, 2), say="in"))
    move(battle, "Wren", 2)
    assert said(battle) == []
    for column in (1, 2, 1):
        next_round(battle)
        move(battle, "Wren", column)
        assert said(battle) == ["in"]


def test_enter_waits_for_its_side_or_its_unit(tmp_path):
    watching = {"party": {}, "foes": {"side": "Enemy"}, "bo": {"unit": "BO"}, "him": {"unit": "lurker"}}
    triggers = (trigger("enter", at=(1, 0, 7), say=text, **given) for text, given in watching.items())
    battle = start(tmp_path, LANE, WREN, friend("Bo", 3), LURKER, *triggers)
    move(battle, "Wren", 1)
    assert said(battle) == ["party"]
    move(battle, "Bo", 4)
    battle.end_turn()
    move(battle, "Lurker", 7)
    assert said(battle) == ["party", "bo", "foes", "him"]


def test_a_unit_or_a_prop_that_is_pushed_in_has_entered(tmp_path):
    things = (
        friend("Bo", 1, role="fighter"),
        foe("Grub", 2),
        trigger("enter", at=(3, 0, 3), side="enemy", say="unit"),
    )
    battle = start(tmp_path, LANE, *things)
    order(battle, "Bo", "shove", (2, 0))
    assert said(battle) == ["unit"]
    plate = trigger("enter", at=(3, 0, 3), unit="rock", say="prop")
    battle = start(tmp_path, LANE, things[0], LURKER, prop("boulder", "Rock", 2), plate)
    order(battle, "Bo", "heave", (2, 0))
    assert said(battle) == ["prop"]


def test_seen_fires_at_first_sight_of_a_unit_or_a_prop(tmp_path):
    triggers = [trigger("seen", unit=name, say=name) for name in ("Near", "Far", "Keg", "Gate")]
    things = foe("Near", 2), prop("door", "Gate", 0, 1), prop("keg", "Keg", 5, 1), foe("Far", 6)
    battle = start(tmp_path, "0000000 0000000", friend("Wren", 0, sight=3), *things, *triggers)
    assert said(battle) == ["Near", "Gate"]
    move(battle, "Wren", 4)
    assert said(battle) == ["Near", "Gate", "Far", "Keg"]


def test_a_death_that_would_rout_the_enemy_may_bring_a_wave_whose_units_fire_others(tmp_path):
    wave = objects(foe("Avenger", 5, health=1), name="wave")
    triggers = (
        trigger("seen", unit="Avenger", say="There!"),
        trigger("death", unit="Grub", show="wave", say="Down."),
        trigger("death", unit="Avenger", say="Done."),
    )
    battle = start(tmp_path, LANE, wave, WREN, foe("Grub", 3, health=1), *triggers)
    kill(battle, "Wren", "Grub")
    assert (battle.winner, said(battle)) == (None, ["Down.", "There!"])
    kill(battle, "Wren", "Avenger")
    assert (battle.winner, said(battle)[2:]) == ("player", ["Done."])


def test_a_downed_unit_has_not_died_until_its_time_is_up(tmp_path):
    party = friend("Wren", 0, health=1), friend("Bo", 8)
    archer = foe("Archer", 3, role="shooter", aim=1000)
    battle = start(tmp_path, LANE, *party, archer, trigger("death", unit="Wren", say="No!"))
    battle.end_turn()
    kill(battle, "Archer", "Wren")
    while "Wren" in battle.units:
        assert said(battle) == []
        battle.end_turn()
    assert said(battle) == ["No!"]


def test_one_of_the_party_who_has_died_has_last_words_and_no_more(tmp_path):
    party = friend("Wren", 0, health=1), friend("Bo", 8)
    triggers = (
        trigger("death", unit="Wren", say="wren: Go on."),
        trigger("round", round=7, say="Wren: Still here.\nBo: She is gone."),
    )
    battle = start(tmp_path, LANE, *party, foe("Archer", 3, role="shooter", aim=1000), *triggers)
    battle.end_turn()
    kill(battle, "Archer", "Wren")
    while battle.round < 7:
        battle.end_turn()
    assert said(battle) == ["Go on.", "She is gone."]


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
@pytest.mark.parametrize("kind", ["door", "chest"])
def test_opening_is_not_destroying(tmp_path, rules, kind):
    triggers = (trigger(when, unit="it", say=when) for when in ("death", "open"))
    battle = start(tmp_path, LANE, WREN, LURKER, prop(kind, "It", 1), *triggers, rules=rules)
    order(battle, "Wren", "open", (1, 0))
    assert said(battle) == ["open"]


def test_a_prop_that_arrives_and_is_destroyed_fires_its_trigger(tmp_path):
    late = objects(prop("keg", "Other", 5), prop("keg", "Keg", 3), name="late")
    triggers = trigger("start", show="late"), trigger("death", unit="keg", say="Bang.")
    battle = start(tmp_path, LANE, late, WREN, LURKER, *triggers)
    order(battle, "Wren", "potshot", (3, 0))
    assert (said(battle), battle.props.get((3, 0))) == (["Bang."], None)


def test_triggers_that_fire_together_keep_the_maps_order_but_for_after(tmp_path):
    chain = {"a": "c", "b": "", "c": "B", "d": "", "loop": "pool", "pool": "loop", "self": "self"}
    triggers = (trigger("start", name, say=name, after=after) for name, after in chain.items())
    assert said(start(tmp_path, LANE, WREN, LURKER, *triggers)) == ["b", "c", "a", "d"]


def test_what_happened_before_the_trigger_that_must_come_first_does_not_count(tmp_path):
    triggers = (
        trigger("enter", at=(1, 0), after="horn", say="entered"),
        trigger("round", round=2, after="horn", say="too soon"),
        trigger("round", "horn", round=3, say="horn"),
        trigger("seen", unit="Grub", after="horn", say="still in view"),
    )
    battle = start(tmp_path, LANE, WREN, foe("Grub", 5), *triggers)
    move(battle, "Wren", 1)
    next_round(battle)
    next_round(battle)
    assert said(battle) == ["horn", "still in view"]
    move(battle, "Wren", 0)
    move(battle, "Wren", 1)
    assert said(battle)[2:] == ["entered"]


def test_a_long_chain_needs_no_recursion(tmp_path):
    chain = [trigger("start", f"t{n}", say=n, after=f"t{n + 1}" if n < 999 else "") for n in range(1000)]
    assert said(start(tmp_path, LANE, WREN, LURKER, *chain)) == [str(n) for n in reversed(range(1000))]


def test_a_trigger_sleeps_while_its_layer_is_absent_unless_it_shows_that_layer(tmp_path):
    act = objects(
        *(trigger("round", round=number, say=f"round {number}") for number in (1, 2, 3, 4)),
        trigger("round", round=2, show="act"),
        name="act",
    )
    battle = start(tmp_path, LANE, act, WREN, LURKER, trigger("round", round=3, hide="act"))
    for _ in range(4):
        next_round(battle)
    assert said(battle) == ["round 2", "round 3"]


def test_the_first_end_wins_once_all_that_fire_with_it_have_fired(tmp_path):
    triggers = (
        trigger("death", unit="Grub", end="Enemy", next="a.tmx"),
        trigger("death", unit="Grub", end="player", next="b.tmx", say="Last words."),
    )
    battle = start(tmp_path, LANE, WREN, foe("Grub", 3, health=1), *triggers)
    kill(battle, "Wren", "Grub")
    assert (battle.winner, said(battle), battle._referee.state.next_map) == (
        "enemy",
        ["Last words."],
        "b.tmx",
    )
    assert start(tmp_path, LANE, WREN, LURKER, trigger("start", end="player")).winner == "player"


def test_an_ambush_is_not_routed_before_it_is_sprung_but_one_that_may_never_come_saves_nobody(tmp_path):
    ambush = objects(LURKER, name="ambush"), trigger("enter", at=(5, 0), show="ambush"), WREN
    battle = start(tmp_path, LANE, *ambush)
    next_round(battle)
    assert (battle.winner, list(battle.units)) == (None, ["Wren"])
    battle = start(tmp_path, LANE, *ambush, foe("Grub", 3, health=1))
    kill(battle, "Wren", "Grub")
    assert battle.winner == "player"


@pytest.mark.parametrize(("first", "is_due"), [("round", True), ("enter", False)])
def test_a_wave_is_due_and_announced_only_if_nothing_but_time_stands_in_its_way(tmp_path, first, is_due):
    triggers = trigger("round", round=2, show="wave", after="first"), trigger(first, "first", (5, 0), round=2)
    board = load(tmp_path, LANE, objects(LURKER, name="wave"), WREN, foe("Grub", 3, health=1), *triggers)
    assert bool(Session(board).view(Side.PLAYER).arrivals) is is_due
    battle = Battle(board)
    kill(battle, "Wren", "Grub")
    assert (battle.winner is None) is is_due


def test_a_wave_that_becomes_due_in_mid_turn_is_announced_then(tmp_path):
    triggers = trigger("round", round=2, show="wave", after="alarm"), trigger("enter", "alarm", (1, 0))
    battle = start(tmp_path, LANE, objects(foe("Second", 7), name="wave"), WREN, LURKER, *triggers)
    assert ev.Announced((ev.Arrival(Side.ENEMY, (7, 0)),), revised=True) in move(battle, "Wren", 1)


def test_the_rounds_to_survive_count_from_the_change(tmp_path):
    battle = start(tmp_path, LANE, WREN, LURKER, trigger("round", round=4, objective="Survive"), rounds=2)
    while battle.winner is None:
        assert battle.board.objective == ("survive" if battle.round >= 4 else "rout")
        next_round(battle)
    assert (battle.winner, battle.round) == ("player", 5)


def test_a_new_objective_starts_with_no_progress(tmp_path):
    things = WREN, LURKER, zone("goal", 0), trigger("round", round=3, objective="hold")
    battle = start(tmp_path, LANE, *things, objective="hold")
    while battle.winner is None:
        next_round(battle)
    assert (battle.winner, battle.round) == ("player", 5)


def test_the_computer_follows_a_new_objective_to_a_zone_that_came_with_it(tmp_path):
    way_out = objects(zone("exit", 5), name="way out")
    board = load(
        tmp_path, LANE, way_out, WREN, LURKER, trigger("round", round=2, show="way out", objective="escape")
    )
    assert (board.exit, board.objective) == (frozenset(), "rout")
    record = play_out(pickle.loads(pickle.dumps(board)), "squad", seed=1)
    assert (record.winner, record.rounds <= 3) == ("player", True)


def test_a_target_is_not_slain_by_being_yet_to_come_or_by_leaving(tmp_path):
    chief = objects(foe("Chief", 7, target=True), name="chief")
    things = WREN, LURKER, foe("Grub", 3, health=1, target=True)
    for change in ({"show": "chief"}, {"hide": "chief"}):
        battle = start(
            tmp_path, LANE, chief, *things, trigger("enter", at=(1, 0), **change), objective="slay"
        )
        kill(battle, "Wren", "Grub")
        next_round(battle)
        move(battle, "Wren", 1)
        assert (battle.winner, "Chief" in battle.units) == (None, "show" in change)


def test_talk_does_not_put_off_a_draw(tmp_path):
    battle = start(
        tmp_path, LANE, WREN, LURKER, *(trigger("round", round=n, say="Wait.") for n in range(1, 30))
    )
    while battle.winner is None:
        next_round(battle)
    assert (battle.winner, battle.round) == ("draw", 20)


def test_an_order_that_fires_even_a_silent_trigger_cannot_be_undone(tmp_path):
    session = Session(load(tmp_path, LANE, WREN, LURKER, trigger("enter", at=(2, 0), next="on.tmx")))
    for column, obstacle in (
        (1, None),
        (2, "The last order set something in motion, so it cannot be undone."),
    ):
        session.do(next(each for each in session._referee.options("Wren") if each.tile == (column, 0)))
        assert session.undo_obstacle == obstacle


def test_a_side_learns_nothing_of_what_is_absent_or_of_what_a_hidden_enemy_sets_off(tmp_path):
    secrets = objects(foe("Second", 8), name="ambush"), tiles("..+......", "gate")
    triggers = (
        trigger("enter", at=(7, 0), side="enemy", show="ambush", next="x"),
        trigger("death", unit="Wren", show="gate"),
    )
    sessions = [
        Session(load(tmp_path, LANE, *more, WREN, LURKER), hotseat=True)
        for more in ((), (*secrets, *triggers))
    ]
    for session in sessions:
        session.end_turn()
        session.do(next(each for each in session._referee.options("Lurker") if each.tile == (7, 0)))
    plain, scripted = sessions
    assert "Second" in scripted.view(Side.ENEMY).units
    assert encode_view(scripted.view(Side.PLAYER)) == encode_view(plain.view(Side.PLAYER))
    assert [each.event for each in scripted.news(Side.PLAYER)] == [
        each.event for each in plain.news(Side.PLAYER)
    ]


def test_both_sides_hear_a_line_and_see_the_ground_change_in_play_and_in_a_replay(tmp_path):
    things = (
        tiles("..+......", "gate"),
        WREN,
        LURKER,
        trigger("start", show="gate", say="Lurker: Boo.", end="enemy"),
    )
    session = Session(load(tmp_path, LANE, *things), hotseat=True)
    for side in Side:
        for seen in (session.news(side), Replay(session.record()).scenes(side)[0].seen_events):
            told = [each.event for each in seen if not isinstance(each.event, ev.TurnBegan)]
            assert told == [
                ev.Said("Lurker", "Boo."),
                ev.LayersChanged(((2, 0),)),
                ev.BattleEnded("enemy", "trigger"),
            ]


def test_a_save_needs_no_map_and_fires_each_trigger_once(tmp_path):
    parts = tiles("....s+p..", "gate"), objects(prop("keg", "Keg", 3), zone("exit", 4), name="gate")
    triggers = (
        trigger("enter", at=(0, 0, 2), say="Wren: One."),
        trigger("round", round=2, show="gate", objective="escape"),
        trigger("death", unit="Keg", hide="gate", say="Two."),
    )
    battle = start(tmp_path, LANE, *parts, WREN, LURKER, *triggers)
    (tmp_path / "draft.tmx").unlink()
    boards = []
    for step in (
        lambda it: move(it, "Wren", 1),
        lambda it: move(it, "Wren", 0),
        next_round,
        lambda it: order(it, "Wren", "potshot", (3, 0)),
    ):
        step(battle)
        battle.save(tmp_path / "save.json")
        before, battle = battle.board, Battle.load(tmp_path / "save.json")
        assert (battle.board.looks, battle.board.objective) == (before.looks, before.objective)
        boards.append((dict(battle.board.covers), set(battle.board.exit)))
    assert battle.dialogue == [("Wren", "One."), ("", "Two.")]
    assert boards == [({}, set()), ({}, set()), ({(5, 0): "full"}, {(4, 0)}), ({}, set())]
