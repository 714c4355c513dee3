"""The opponent finds a use for every action that a promotion, a personal trait or a Squad item gives."""

import pytest

from game.content.packs import built_in
from game.terms import RulesName
from tests.ai.turns import actions, play_side
from tests.content.scenes import play, staged
from tests.content.test_build_scenes import SCENES

# The long way round to T is by the ramps at the far end.
STEP = """
    0S 0 0 0 0 0 0 0 0 0 0 0 0 0/
    1  1 1 1 1 1 1 1 1 1 1 1 1 1
    1T 1 1 1 1 1 1 1 1 1 1 1 1 1
"""
CLIFF = """
    0S 0 0 0 0 0 0 0 0 0 0 0 0 0/
    2  2 2 2 2 2 2 2 2 2 2 2 2 1/
    2T 2 2 2 2 2 2 2 2 2 2 2 2 2
"""
DOWN = "; ".join(["end; T melee A", *["wait 1; T melee A"] * 3, "end"])
# For the rest, the scene that shows what the action does also calls for it.
OCCASIONS = {
    ("squad", "en_garde"):        ("S=+riposte", "2S 0# 0 0 0 0 0 0T"),
    ("squad", "cut_ramp"):        ("S=+trail_cutter", STEP),
    ("squad", "unfold_ladder"):   ("S=+folding_ladder", CLIFF),
    ("squad", "undermine"):       ("S=sapper+undermine", "0S . . 2T 2"),
    ("squad", "fire_flare"):      ("S=marksman+signal_flare A=marksman B=marksman", "0A 0B 0S . 0 0 0T 0U"),
    ("squad", "strew_caltrops"):  ("S=sapper+caltrop_bag", "0S 0T 0U\n0 0V 0W\n0 0X 0Y"),
    ("squad", "maul_blow"):       ("S=hound+ram_maul", "3S 3T 3 3 0"),
    ("squad", "use_salts"):       ("S=+smelling_salts", "0S 0A 0T", DOWN),
    ("dungeon", "drop_on"):       ("S=cutpurse+drop_on", "1S 0T"),
    ("dungeon", "raise_pillar"):  ("S=hedge_mage+stone_caller+unhurt", "0S . . . 0T"),
    ("dungeon", "toss"):          ("S=berserker+wrestler", "2S 2T 2 2 0"),
}  # fmt: skip


def given(rules):
    content = built_in(rules)
    givers = [*content.promotions.values(), *content.traits.values()]
    givers += content.items.values() if rules is RulesName.SQUAD else ()
    return [(rules.value, each.id, action) for each in givers for action in each.abilities]


@pytest.mark.parametrize(("rules", "giver", "action"), [each for rules in RulesName for each in given(rules)])
def test_it_is_ordered(rules, giver, action):
    scenes = (scene[1:3] for scene in SCENES if scene[0] == rules and f"+{giver}" in scene[1])
    cast, drawing, *before = OCCASIONS.get((rules, action)) or next(scenes)
    referee = staged(cast, drawing, rules)
    for orders in before:
        play(referee, orders)
    assert action in actions(play_side(referee, "player"), "S")
