from dataclasses import replace

import pytest
from hypothesis import given, settings

from game.analysis.threat.threat_map import ThreatMap
from game.rules.forecast import prospects
from game.rules.model.events import Checked, Gait, Stepped
from game.rules.model.units import Meter
from game.rules.registry import ruleset
from game.terms import Side
from tests.battle.referee.random_play import assert_sound, play_randomly, start, under_both_rules
from tests.forcing import HIT, MISS, of_kind, option_for, order, squad_on
from tests.packs import pack_of
from tests.rules.dungeon.delve import Delve
from tests.strategies import board_views, seeds


def promoted_as(role, *names):
    return {"role": role, "promotions": frozenset(filter(None, names))}


# S shoots at T: the drawing, S's perk, T's perk, and what the forecast lists.
SQUAD_SHOTS = {
    "eagle eye":               ("1S 0 0  0T", "eagle_eye", "", {"height": 10, "eagle_eye": 10}),
    "eagle eye stops at two":  ("4S 0 0  0T", "eagle_eye", "", {"height": 20, "eagle_eye": 20}),
    "eagle eye on the level":  ("0S 0 0  0T", "eagle_eye", "", {}),
    "plunging over cover":     ("1S 0 0- 0T", "plunging_shot", "",
                                {"height": 10, "cover": -20, "plunging_shot": 20}),
    "plunging at no cover":    ("1S 0 0  0T", "plunging_shot", "", {"height": 10}),
    "plunging on the level":   ("0S 0 0- 0T", "plunging_shot", "", {"cover": -20}),
    "stormer":                 ("0S 0 0  1T", "stormer", "", {"stormer": 20}),
    "stormer downhill":        ("1S 0 0  0T", "stormer", "", {"height": 10}),
    "king of the hill":        ("0S 0 0  1T", "", "king_of_the_hill", {"king_of_the_hill": -20}),
    "king on the level":       ("0S 0 0  0T", "", "king_of_the_hill", {}),
    "the king's own shots":    ("0S 0 0  1T", "king_of_the_hill", "", {}),
    "dead ground":             ("2S 0 0  0T", "", "dead_ground", {"height": 20, "dead_ground": -40}),
    "dead ground uphill":      ("0S 0 0  1T", "", "dead_ground", {}),
    "a lookout's plain shot":  ("1S 0 0  0T", "lookout", "", {"height": 10}),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "own", "theirs", "reasons"), SQUAD_SHOTS.values(), ids=list(SQUAD_SHOTS))
def test_squad_promotions_are_named_in_the_odds(drawing, own, theirs, reasons):
    referee = squad_on(drawing, {"S": promoted_as("shooter", own), "T": promoted_as("shooter", theirs)})
    shot = option_for(referee, "S", "shoot", target="T")
    assert shot.modifiers == {"aim": 65, **reasons}
    assert shot.chance == min(65 + sum(reasons.values()), 100) / 100


def damage_of(referee, action):
    """Return the least and the most that S would deal T, or None if it cannot."""
    option = option_for(referee, "S", action, target="T")
    prospect = option and prospects(referee.rules, referee.state.view(Side.PLAYER), option)["T"]
    return prospect and (prospect.least, prospect.most)


@pytest.mark.parametrize(("drawing", "perk", "more"), [
    ("1S 0T", "falling_blow", 3), ("2S 0T", "falling_blow", 3), ("3S 0T", "falling_blow", None),
    ("0S 0T", "falling_blow", 0), ("0S 2T", "falling_blow", None),
    ("0S 2T", "stormer", 0), ("0S 3T", "stormer", None), ("2S 0T", "stormer", None),
])  # fmt: skip
def test_squad_blows_reach_further_and_fall_harder(drawing, perk, more):
    least, most = damage_of(squad_on("0S 0T", {"S": "fighter"}), "melee")
    expected = None if more is None else (least + more, most + more)
    assert damage_of(squad_on(drawing, {"S": promoted_as("fighter", perk)}), "melee") == expected


# S steps to (1, 0): its cost with no perk, and its cost and gait with one.
SQUAD_STEPS = {
    "up a bare step":     ("0S  1", "mountaineer",  None, 1, Gait.CLIMB),
    "down a bare step":   ("1S  0", "mountaineer",  None, 1, Gait.JUMP),
    "up a ledge":         ("0^S 1", "mountaineer",  3,    1, Gait.LEDGE),
    "up a ladder":        ("0#S 2", "mountaineer",  2,    1, Gait.LADDER),
    "not up a cliff":     ("0S  2", "mountaineer",  None, None, None),
    "down a cliff":       ("4S  0", "soft_landing", None, 1, Gait.JUMP),
    "down a ledge":       ("1S 0^", "soft_landing", 1.5,  1, Gait.LEDGE),
    "no leap upward":     ("0S  1", "soft_landing", None, None, None),
}  # fmt: skip


@pytest.mark.parametrize(
    ("drawing", "perk", "plain", "cost", "gait"), SQUAD_STEPS.values(), ids=list(SQUAD_STEPS)
)
def test_squad_promotions_change_the_steps_of_their_owner_alone(drawing, perk, plain, cost, gait):
    twin = drawing.replace("S", "A")
    referee = squad_on(f"{drawing} . 0T \n . . . . \n {twin} . .", {"S": promoted_as("shooter", perk)})
    moves = [option_for(referee, "S", "move", (1, 0)), option_for(referee, "A", "move", (1, 2))]
    assert [move and move.cost for move in moves] == [cost, plain]
    if cost:
        assert [step.gait for step in of_kind(referee.do(moves[0]), Stepped)] == [gait]


@pytest.mark.parametrize(("height", "faces", "shots", "reasons"), [
    (1, [HIT, MISS, 1, MISS], 2, {"height": 10, "overwatch": -15, "lookout": 15}),
    (1, [MISS], 1, {"height": 10, "overwatch": -15, "lookout": 15}),
    (0, [HIT, MISS, 1], 1, {"overwatch": -15}),
])  # fmt: skip
def test_a_lookout_fires_on_from_above_until_it_misses(height, faces, shots, reasons):
    referee = squad_on(f"{height}S 0 0 0 0 0T", {"S": promoted_as("shooter", "lookout")}, faces)
    order(referee, "S", "overwatch")
    referee.end_turn()
    checks = [each.check for each in of_kind(order(referee, "T", "move", (2, 0)), Checked)]
    assert [check.modifiers for check in checks if "aim" in check.modifiers] == [
        {"aim": 65, **reasons}
    ] * shots


DUNGEON_BLOWS = {
    "stormer":            ("0S 1T", "stormer", "", {"height": -1, "stormer": 2}, 3),
    "stormer two up":     ("0S 2T", "stormer", "", {"height": -1, "stormer": 2}, 3),
    "stormer on a level": ("0S 0T", "stormer", "", {}, 4),
    "king of the hill":   ("0S 1T", "", "king_of_the_hill", {"height": -1, "king_of_the_hill": -1}, 6),
    "a king brought low": ("1S 0T", "", "king_of_the_hill", {"height": 1}, 3),
    "dead ground":        ("1S 0T", "", "dead_ground", {"height": 1, "dead_ground": -2}, 5),
    "dead ground above":  ("0S 1T", "", "dead_ground", {"height": -1}, 5),
}  # fmt: skip


@pytest.mark.parametrize("action", ["melee", "shoot"])
@pytest.mark.parametrize(
    ("drawing", "own", "theirs", "reasons", "needs"), DUNGEON_BLOWS.values(), ids=list(DUNGEON_BLOWS)
)
def test_dungeon_promotions_are_named_in_the_odds(action, drawing, own, theirs, reasons, needs):
    drawing = drawing.replace(" ", " 0 ") if action == "shoot" else drawing
    attack = Delve(drawing, S=promoted_as("shooter", own), T=promoted_as("fighter", theirs)).option(
        "S", action, target="T"
    )
    assert (attack.modifiers, attack.check.needs) == (reasons, needs)


@pytest.mark.parametrize(("drawing", "role", "perk", "action", "dice"), [
    ("1S 0T",   "fighter", "falling_blow",  "melee", 1),
    ("2S 0T",   "fighter", "falling_blow",  "melee", 1),
    ("0S 1T",   "fighter", "falling_blow",  "melee", 0),
    ("1S 0T",   "shooter", "plunging_shot", "melee", 0),
    ("1S 0 0T", "shooter", "plunging_shot", "shoot", 1),
    ("0S 0 0T", "shooter", "plunging_shot", "shoot", 0),
    ("1S 0 0T", "caster",  "plunging_shot", "spell", 1),
])  # fmt: skip
def test_dungeon_attacks_from_above_roll_another_die(drawing, role, perk, action, dice):
    _, most = damage_of(Delve(drawing.replace("2S", "1S"), power=6, S=role).referee, action)
    assert damage_of(Delve(drawing, power=6, S=promoted_as(role, perk)).referee, action)[1] == most + 6 * dice


@pytest.mark.parametrize(("height", "perk", "needs"), [
    (1, "", 5), (2, "", None), (1, "mountaineer", 2), (2, "mountaineer", 2), (3, "mountaineer", None),
])  # fmt: skip
def test_a_mountaineer_climbs_higher_and_more_surely(height, perk, needs):
    climb = Delve(f"0S {height} . 0T", S=promoted_as("fighter", perk)).option("S", "climb", (1, 0))
    assert (climb and climb.check.needs) == needs


def test_a_soft_landing_needs_no_roll_and_no_initiative():
    delve = Delve("3S 0 . 0T", S=promoted_as("fighter", "soft_landing") | {"initiative": 0})
    assert delve.option("S", "jump", (1, 0)).chance == 1
    delve.do("S", "jump", (1, 0))
    assert (delve["S"].tile, delve["S"].health, delve.squares("S")) == ((1, 0), 20, 3)


def test_a_ropemaster_takes_the_rope_in_mid_move_and_never_breaks_it():
    delve = Delve("0S 0 1 1 . 0T", S=promoted_as("fighter", "ropemaster"))
    delve.do("S", "move", (1, 0))
    delve.do("S", "rope", (2, 0))
    assert delve.squares("S") == 2
    delve.do("S", "collect")
    assert "rope" in delve["S"].statuses


@pytest.mark.parametrize(("perk", "left"), [("", 2), ("updraught", 5)])
def test_an_updraught_makes_levitate_cheap(perk, left):
    delve = Delve("0S 3 . 0T", power=6, S=promoted_as("caster", perk))
    delve.do("S", "levitate", (1, 0))
    assert delve["S"].left(Meter.POWER) == left


def test_the_threat_map_counts_the_promotions_of_both_sides():
    def danger(own, theirs):
        referee = squad_on("1S . 0T", {"S": promoted_as("shooter", own), "T": promoted_as("shooter", theirs)})
        view = referee.state.view(Side.PLAYER)
        return ThreatMap(referee.rules, view, view.units["S"]).chance[0, 0]

    found = [danger("", ""), danger("king_of_the_hill", ""), danger("", "stormer")]
    assert found == pytest.approx([0.65, 0.45, 0.85])


@under_both_rules
@settings(max_examples=25)
@given(board_views(), seeds)
def test_random_play_with_every_perk_keeps_the_battle_sound(rules, board, seed):
    spawns = (
        replace(
            spawn, overrides={**spawn.overrides, "promotions": frozenset(ruleset(rules).content.promotions)}
        )
        for spawn in board.spawns
    )
    referee = start(replace(board, spawns=tuple(spawns)), rules, seed)
    for _ in play_randomly(referee, seed):
        assert_sound(referee.state)


def test_a_rope_that_costs_more_squares_than_a_figure_has_takes_them_all():
    pack = pack_of('[dungeon.traits.slow]\nmodifiers = [{ to = "squares_cost", by = 5 }]')
    delve = Delve("0A 1 . 0T", A={"traits": ("slow",)}, pack=pack)
    delve.do("A", "rope")
    assert delve.squares("A") == 0
