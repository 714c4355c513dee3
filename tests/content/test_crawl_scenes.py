"""Each of Dungeon's abilities, traits and items does what its text says. scenes.py explains the notation."""

import re

import pytest

from game.content.abilities import FIXED_RULES
from game.content.packs import built_in
from game.terms import RulesName, Side
from tests.content.scenes import outcome, play, staged
from tests.forcing import ForcedDice, options_for, referee_on

DUNGEON = built_in(RulesName.DUNGEON)

# A plain blow deals 6 with these dice, an arrow 7 and a fall 6. Toughness takes off 2, and armour 1.
WARRIORS = [
    ("S=shieldbearer", "0S 0T 0 0", "S shield_bash", "T -1 >2"),
    ("S=shieldbearer", "1S 0T 0 0", "S shield_bash", "T -3 >2"),
    (
        "S=shieldbearer",
        "0S 0A 0T 0B",
        "S shield_wall; end; T melee A",
        "S shielded, A -6 shielded, [shielded-1]",
    ),
    ("S=spearmaiden", "0S 0T", "S diving_thrust", "T -3"),
    ("S=spearmaiden", "2S 0 0T", "S jump; S diving_thrust", "S >1, T -9, [initiative+4]"),
    ("S=spearmaiden", "0S 0 0 0T", "S set_spear; end; T move 1", "T -6 <2"),
    ("S=spearmaiden", "2S 2 0# 0T", "S set_spear; end; T move 1", "T -12 <1 prone"),
    ("S=archer", "1S 0 0 0T 0U", "S arrow_rain T", "T -6, U -6, [height+1]"),
    ("S=archer", "0S 0 0 0T", "S laming_shot", "T -5 lamed"),
    ("S=cutpurse", "0S 0 1T", "S grapnel", "T -7 <1 prone"),
    ("S=cutpurse", "0S 0T", "S trip_up; S melee", "T -6 prone, [prone+2]"),
    ("S=cutpurse", "0S 0T 0A", "S melee", "T -12"),
    ("S=berserker", "0 0T 0S 0U 0", "S whirlwind", "T -7 <1, U -7 >1"),
    ("S=berserker", "0S 0T 0", "S shove", "T >1"),
    (
        "S=berserker",
        "0S 0 0 0 0 0 0 0T",
        "S battle_rage; S move 6; S melee; end; T melee",
        "S -6 >6 raging, T -14, [raging+1]",
    ),
    ("S=ferret", "1S 0T", "S face_leap; end; T melee", "S -6, T -5 blinded, [height-1], [blinded-2]"),
    ("S=ferret", "0S 0T", "S ankle_nip; S melee", "T -6 distracted, [distracted+1]"),
    ("S=captive", "0S 0A . 0T", "S bind_wounds A", "A +5"),
    ("S=hedge_mage", "0S 0 1T", "S spell", "T -7"),
    ("S=hedge_mage", "0S 0 0A . 0T", "S heal A", "A +6"),
    ("S=hedge_mage", "1S 1 1T 1 0", "S gale", "T -6 >2 prone"),
    ("S=hedge_mage", "0S 0 0 0T 0A", "S fireburst 3", "T -6, A -6"),
    ("S=hedge_mage", "0S 0A 0T", "S stone_skin A; end; T melee", "A -4 stony"),
    ("S=hedge_mage", "0S 0A 1 . 0T", "S light_feet A; A climb", "A >1 light_footed, [initiative+6]"),
]
MONSTERS = [
    ("T=giant_rat", "0T 0S 0U", "end; T melee", "S -6, [pack_hunter+1]"),
    ("T=web_spinner", "0T 0 0 0S", "end; T spin_web 3", "S webbed, new fresh_web"),
    ("T=web_spinner", "1T 1 0= 0 0 0S", "end; T spin_web 2; end; S move 3", "S <2 webbed, new fresh_web"),
    ("T=ceiling_lurker", "0T 0S", "end; T drop_down", "S -1 prone"),
    ("T=ceiling_lurker", "3T 0 0S", "end; T move 1; T drop_down", "T >1, S -7 prone"),
    ("T=hook_goblin", "0T 0 1S", "end; T long_hook", "S -7 <1 prone"),
    ("T=bone_archer", "2T 0 1S 0", "end; T driving_arrow", "S -11 >1 prone, [height+1]"),
    ("T=bone_archer S=archer", "0T 0 0S", "S shoot", "T -7, [bare_ribs-2]"),
    ("T=ghoul", "0T 0S", "end; T melee", "S -8"),
    ("T=ghoul", "0T 0S", "end; T festering_bite" + "; end" * 7, "S -5"),
    ("T=pot_goblin", "0T 0 0 0S 0A", "end; T fire_pot 3; end; end", "S -5, A -5, new fire"),
    ("T=grave_caller", "0T 0 0 0S", "end; T raise_bones", "new enemy bone_guard"),
    ("T=grave_caller", "0T 0 0 0S", "end; T grave_chill", "S -3 lamed"),
    ("T=cave_slime", "0T 0 0S 0U", "end; T acid_spit; U melee", "S -9 corroded"),
    ("T=ogre_king", "2T 2S 2 2 2 0", "end; T royal_toss", "S -9 >4 prone"),
    ("T=ogre_king", "2T 0 0 0 0 0 0 0 0S 0", "end; T hurl_rock", "S -5 >1"),
    ("T=brood_mother", "0 0T 0S", "end; T hatch_brood; T melee", "S -7, new enemy giant_spider"),
    ("T=hex_queen", "0T 0 0 2 2 2S", "end; T beckon", "S -6 <3 prone"),
    ("T=hex_queen", "2T 0 0 0S 0A", "end; T black_rain S", "S -5, A -5"),
]
ITEMS = [
    ("S=+healing_draught", "0S 0A . 0T", "S drink_healing A", "S no healing_draught, A +10"),
    ("S=+giants_brew", "0S 0T", "S drink_brew; S melee", "S mighty no giants_brew, T -12"),
    (
        "S=+quicksilver",
        "1S 1 1 1 1 1 1 0 . 0T",
        "S drink_quicksilver; S move 6; S jump",
        "S >7 quickened no quicksilver, [initiative+7]",
    ),
    (
        "S=+smelling_salts",
        "0S 0A 0T",
        "end; T melee; end; " * 4 + "S use_salts",
        "S no smelling_salts, A -11",
    ),
    ("S=+oil_flask", "2S 0 0 0 0 0 0 0 0T", "S throw_oil 8", "S no oil_flask, T -6, new fire"),
    (
        "S=+caltrop_bag",
        "0S 0 0 0 0 0T",
        "S strew_caltrops 2; end; T move 1",
        "S no caltrop_bag, T -3 <2 lamed, new caltrops",
    ),
    ("S=+folding_ladder", "0S 0 2 . 0T", "S unfold_ladder 1; S move 2", "S >2 no folding_ladder, new ladder"),
    ("S=+thunder_scroll", "1A 1S 1 1T 1 0", "S read_thunder", "S no thunder_scroll, T -9 >2 prone"),
    ("S=+lightning_scroll", "0S 0 0 0T", "S read_lightning", "S no lightning_scroll, T -14"),
    ("S=+mending_scroll", "0T 0S 0 0A 0B", "S read_mending", "S +8 no mending_scroll, A +8"),
    ("S=+runed_blade", "0S 0T", "S melee", "T -8"),
    ("S=+duelling_gloves", "0S 0T", "S melee", "T -6, [duelling_gloves+1]"),
    ("S=archer+falcon_arrows", "0S 0 0T", "S shoot", "T -8"),
    ("S=archer+falcon_arrows", "1S 0 0T", "S shoot", "T -10, [height+1]"),
    ("S=+ram_maul", "0S 0T 0 0", "S maul_blow", "T -9 >2"),
    ("S=hedge_mage+rowan_wand", "0S 0 0 0T", "S light_feet; S fireburst 3", "S light_footed, T -6"),
    ("S=cutpurse+sand_glass", "0S 0T", "S trip_up; wait 2; S trip_up", "T prone"),
    ("S=archer+nightshade", "1S 0 0 0T 0U", "S arrow_rain T", "T -6 poisoned, U -6 poisoned, [height+1]"),
    ("S=hedge_mage+bellows", "1S 0 0 0 0 0 0 0T 0 0 0 0", "S gale", "T >3"),
    ("S=berserker+earthshaker+sand_glass", "0S 0T", "S whirlwind; wait 1; S whirlwind", "T -16 prone"),
    ("S=+silvered_mail", "0S 0T", "end; T melee", "S -5"),
    ("S=+shadow_cloak T=goblin_archer", "0S 0 0T", "end; T shoot", "S -6, [shadow_cloak-2]"),
    ("S=+warding_charm T=hexer", "0S 0 0T", "end; T spell", "S -4"),
    ("S=+goat_boots", "0S 1 . 0T", "S climb", "S >1, [initiative+6]"),
    ("S=+striding_boots", "0S 0 0 0 0 0 0 . 0T", "S move 6", "S >6"),
    ("S=+troll_ring", "0S . 0T", "S turn_ring", "S +3"),
    ("S=+silver_goblet", "0S 0A . 0T", "S hand_over:silver_goblet", "S no silver_goblet, A silver_goblet"),
]
FLOORS = [
    ("", "0S 0e 0 . 0T", "S move 2", "S >1 webbed"),
    ("", "0S . 0 0e 0T", "end; T move 2", "T <2"),
    ("", "1S 1c 1 . 0T", "S move 2; end", "S >2"),
    ("", "1S 1c 1 . 0T", "S move 1; end", "S -7 >1 prone, ground -1"),
]
SCENES = WARRIORS + MONSTERS + ITEMS + FLOORS


@pytest.mark.parametrize(("cast", "drawing", "orders", "expected"), SCENES)
def test_it_does_what_its_text_says(cast, drawing, orders, expected):
    assert outcome(cast, drawing, orders) == expected


def test_every_ability_and_item_has_a_scene():
    words = {word for scene in SCENES for word in re.findall(r"\w+", f"{scene[0]} {scene[2]}")}
    holders = [*(by_side[Side.PLAYER] for by_side in DUNGEON.units.values()), *DUNGEON.items.values()]
    wanted = {name for holder in holders for name in holder.abilities} | set(DUNGEON.items)
    # These two are tested below.
    assert wanted - words - set(FIXED_RULES[RulesName.DUNGEON]) == {"spare_rope", "jade_idol"}


def test_a_spare_rope_comes_out_when_the_first_one_breaks():
    referee = staged("S=+spare_rope", "0S 1 . 0T")
    play(referee, "S rope")
    assert referee.state.units["S"].statuses == {"spare_rope"}
    referee.dice = ForcedDice([1])
    play(referee, "S collect")
    assert (referee.state.tethers, referee.state.units["S"].statuses) == ((), {"rope"})


def test_the_jade_idol_slows_whoever_carries_it():
    referee = staged("S=+jade_idol", "0 0 0 0 0S 0A 0 0 0 0 . 0T")

    def reaches():
        return [max(option.cost for option in options_for(referee, name, "move")) for name in "SA"]

    assert reaches() == [3, 4]
    play(referee, "S hand_over:jade_idol")
    assert reaches() == [4, 3]


@pytest.mark.parametrize("item", ["striding_boots", "jade_idol"])
def test_handing_an_item_back_and_forth_wins_no_squares(item):
    referee = staged(f"S=+{item}", "0S 0 0 0 0A . 0T")
    play(referee, "S move 3")
    before = [dict(unit.meters) for unit in referee.state.units.values()]
    play(referee, f"S hand_over:{item}; A hand_over:{item}")
    assert [dict(unit.meters) for unit in referee.state.units.values()] == before


@pytest.mark.parametrize(
    ("cast", "action"), [("S=archer", "arrow_rain"), ("S=cutpurse", "grapnel"), ("S=ferret", "face_leap")]
)
def test_what_needs_a_difference_of_level_is_not_offered_without_one(cast, action):
    drawing = "0S 0T" if action == "face_leap" else "0S 0 0T"
    assert not options_for(staged(cast, drawing), "S", action)


def test_the_squares_that_rage_gives_go_when_it_ends():
    referee = staged("S=berserker", "0S . 0T")
    play(referee, "S battle_rage; end; end")
    assert referee.state.units["S"].left("squares") == 6
    play(referee, "end")
    assert referee.state.units["S"].left("squares") == 4


def test_in_squad_a_cracked_floor_leaves_a_way_out():
    referee = referee_on("1S 1c 1 . 0T", legend={"c": "cracked_floor"})
    play(referee, "S move 1; end; end")
    assert referee.state.board.height((1, 0)) == 0
    assert {option.tile for option in options_for(referee, "S", "move")} == {(0, 0), (2, 0)}
