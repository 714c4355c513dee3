"""Each promotion, personal trait, scar and Squad item does what its text says.

scenes.py explains the notation.
tests/rules/test_promotions.py has those that bend a fixed rule, and test_crawl_scenes.py Dungeon's items.
"""

# ruff: noqa: E501
# A scene is easiest to read on one line.

import re
from pathlib import Path

import pytest

from game.content.packs import built_in
from game.content.traits import TraitKind
from game.rules.registry import ruleset
from game.terms import RulesName
from tests.content.scenes import outcome, staged

# A sabre or a pike deals 6 with these dice, a rifle 7, a fall 2 for each level and a collision 1.
SQUAD = """
S=pikeman+pole_vault       | 0S 2 0 . 0T          | S move 1; S move 2              | S >2
S=+immovable               | 0 1S 1T              | end; T shove                    |
S=+immovable               | 1S 0T                | end; T melee                    | S -4
S=+finisher                | 1S 0T                | S melee                         | T -9, [height+10]
S=+finisher T=+unhurt      | 1S 0T                | S melee                         | T -6, [height+10]
S=+headlong                | 0S 0T 0 0            | S lunge                         | T -4 >2
S=+headlong                | 0S 0T                | S lunge; wait 2; S lunge        | T -10
S=+follow_through          | 0S 0T                | S lunge; S melee                | T -10
S=hound+follow_through     | 1S 0T                | S pounce; S melee               | T -8 dazed, [height+10]
S=pikeman+hedge_of_steel   | 0S 0 0 0 0T          | S brace; end; T move 1          | T -4 <2 dazed
S=pikeman+long_sweep       | 1S 1 1T 0            | S wide_swing                    | T -5 >1
S=marksman+double_charge   | 1S 0 0T 0 0          | S heavy_ball; wait 2; S heavy_ball | T -8 >2 dazed
S=marksman+raking_fire     | 0S 0 0 0 0 0 0 0 0 0 0T | S suppress 8                 | T rattled, new crossfire
S=surgeon+thrown_tonic     | 1S 0 0 0 0 0 0 0A . 0T | S heal A; S heal A            | A +10
S=surgeon+strong_medicine  | 0S 0A . 0T           | S heal A                        | A +5 drilled guarded
S=surgeon+heavy_vapour     | 0S 0 0 0T            | S ether 3; end                  | T -2 dazed poisoned
S=surgeon+rolling_fog      | 0S 0 0 0 0 0 0T      | S ether 4                       | T dazed
S=grenadier+short_fuse     | 0S 0T 0 0 0U         | S throw_keg 4; S melee          | T -5, U -3
S=sapper+short_fuse        | 0S 2T                | S breach 1; S melee             | T -13, new ramp, ground -1
S=hound+bowl_over          | 1S 0T 0 0            | S pounce                        | T -4 >2 dazed
S=hound+bowl_over          | 1S 0T                | S pounce; wait 1; S pounce      | T -10 dazed
S=hound+hamstring          | 0 0 0S 0T            | S drag_down                     | S <2, T -2 <2 called_out lamed
S=grenadier+long_lob       | 1S 0 0 0 0 0 0 0T    | S throw_keg 7; wait 2; S throw_keg 7 | T -6
S=gaffer+long_line         | 0S 0 0 0 0 0 0 0T    | S gaff                          | T -1 <3
S=gaffer+barbed_hook       | 0S 0 0 0T            | S gaff; S melee                 | T -7 <2 called_out, [called_out+25]
S=gaffer+wide_scatter      | 0S 0 0 0 0 0 0T      | S caltrops 3; end; T move 4     | T -2 <1 lamed, new caltrops
S=warden+advance           | 0S 0A . 0T           | S close_ranks                   | S drilled guarded, A drilled guarded
S=warden+ringing_bash      | 0S 0T                | S bash; wait 1; S bash          | T -6 dazed
S=warden+wide_guard        | 0S 0 0A 0B . 0T      | S close_ranks                   | S guarded, A guarded
S=surveyor+sun_mirror      | 1S 0 0T              | S call_target                   | T called_out rattled

S=+riposte                 | 1S 1 0/ 0T           | S en_garde; end; T move 1       | T -5 <1
S=+topple                  | 0 0S 1T              | S throw_down                    | S <1, T -7 <1 dazed
S=pikeman+javelins         | 1S 0 0 0 0 0 0 0T    | S javelin                       | T -6, [height+10]
S=pikeman+skewer           | 1S 0 0T              | S skewer                        | T -7 snared
S=marksman+sharpshooter    | 3S 0 0 0 0 0 0 0 0 0 0 0 0T | S long_shot              | T -12, [height+20]
S=marksman+fire_and_retire | 0 0 0 0S 0 0T        | S retiring_shot                 | S <3, T -7
S=marksman+dislodge        | 0S 0 0 0 2T          | S dislodge                      | T -7 <1
S=pathfinder+trail_cutter  | 0S 0 1 . 0T          | S cut_ramp 1; S move 2          | S >2, new ramp
S=pathfinder+lead_on       | 0S 0 0A 0B . 0T      | S lead_on                       | S drilled, A drilled
S=pathfinder+trapper       | 0S 0 0 0 0 0T        | S set_snare 3; end; T move 2    | T -3 <1 snared, new snare
S=pathfinder+venom         | 1S 0 0 0 0 0 0 0T    | S poison_dart; wait 3           | T -4
S=surgeon+triage           | 0S 0 0A 0B . 0T      | S triage                        | S +3, A +3
S=surgeon+naphtha          | 1S 0 0 0 0 0 0T      | S fire_pot 6                    | T -2, new fire
S=sapper+undermine         | 0S 0 0 2T 2          | S undermine                     | T -4, new ramp, ground -1
S=sapper+siege_mortar      | 0S 0 0 0 0 0 0 0 0T  | S mortar 8; wait 1              | T -5
S=sapper+quarryman         | 1S 1 0 0T            | S prise_boulder 1; S heave      | T -6
S=sapper+stone_thrower     | 2S 0 0 0 0 0 0 0 0T 0 | S hurl_rock                    | T -4 >1
S=sapper+earthshaker       | 1S 1 1T 1 0          | S ground_stamp                  | T -4 >2
S=hound+baying             | 0S 0T 0 0U 0V        | S bay; S melee T                | T -4 rattled, U rattled
S=hound+pack_call          | 0 0S . 0T            | S call_packmate                 | new player hound
S=gaffer+net_caster        | 1S 0 0 0 0T          | S cast_net                      | T snared
S=gaffer+dragnet           | 0S 0 0 0 1T          | S dragnet 2                     | T -3 <1 lamed
S=surveyor+gun_layer       | 0S 0 0 0 0 0 0 0 0T 0 | S barrage 6; wait 1            | T -5 >1

S=+head_for_heights        | 2S 2T                | S melee; end; T melee           | S -5, T -7
S=+head_for_heights        | 1S 1T                | S melee; end; T melee           | S -6, T -6
S=+fear_of_heights         | 2S 2T                | S melee                         | T -6, [fear_of_heights-20]
S=+fear_of_heights         | 0S 1T                | end; T melee; end; S melee      | S -5, T -6
S=+uphill_fighter          | 0U 0S 1T             | S melee T; wait 1; S melee U    | U -6, T -7
S=+sure_footed T=warden    | 0 0 0S 0T            | end; T bash                     | S -2 <1
S=+cat_footed              | 0 3S 3T              | end; T shove                    | S -2 <1
S=+top_heavy               | 0 0 0S 0T            | end; T shove                    | S <2
S=+top_heavy               | 1S 0T                | S melee                         | T -7, [height+10]
S=+loner                   | 0A 0 0 0S 0T         | S melee                         | T -6, [loner+15]
S=+loner                   | 0A 0 0S 0T           | S melee                         | T -6
S=+loner                   | 0A 0S 0T             | S melee                         | T -6, [loner-10]
S=+comradely               | 0A 0S 0T             | S melee                         | T -6, [comradely+15]
S=+comradely               | 0S 0T                | S melee                         | T -6, [comradely-10]
S=+stubborn                | 0S 0T                | S melee                         | T -8
S=+stubborn+unhurt         | 0S 0T                | S melee                         | T -6
S=+skittish                | 0S 0 0 0 0 0 0 0 0T  | S move 7; S melee               | S >7, T -6, [skittish-25]
S=+reckless                | 0S 0T                | S melee; end; T melee           | S -6, T -7, [reckless+15]
S=+wary                    | 0S 0T                | end; T melee                    | S -6, [wary-10]
S=marksman+far_sighted     | 0S 0 0 0 0 0 0 0 0 0 0 0 0 0T | S shoot                | T -7
S=+short_sighted           | 0S 0T                | S melee                         | T -6, [short_sighted+10]
S=+good_arm                | 1S 0 0 0 0 0T        | S throw_stone                   | T -2
S=+bonesetter              | 0A 0S . 0T           | S patch_up A                    | A +4
S=+limp                    | 0 0S 0T              | end; T shove                    |
S=+vertigo                 | 2 2 2S 2T            | S melee; end; T shove           | S <2, T -6, [vertigo-15]
S=+cracked_ribs            | 0 1S 1T              | end; T shove                    | S -5 <1
S=+shaking_hand            | 0S 0T                | S melee                         | T -6, [shaking_hand-20]
S=+old_wound               | 0S 0T                | end; T melee                    | S -7
S=+grudge                  | 0S 0T                | S melee; end; T melee           | S -6, T -7, [grudge+15]

S=+healing_draught         | 0A 0S . 0T           | S drink_healing A               | A +6, S no healing_draught
S=+quicksilver             | 0S 0 0 0 0 0 0 0 0 0 0 0T | S drink_quicksilver; wait 2; S move 10; S melee | S >10 quickened no quicksilver, T -6, [quickened+15]
S=+oil_flask               | 1S 0 0 0 0 0 0T      | S throw_oil 6                   | S no oil_flask, T -3, new fire
S=+hand_bomb               | 0S 0 0 1T 1          | S throw_bomb 4                  | S no hand_bomb, T -6 <1
S=+signal_flare            | 0S 0 0 0 0 0 0T 0 0 0 0U | S fire_flare 8              | S no signal_flare, T called_out, U called_out
S=+caltrop_bag             | 0S 0 0 0 0 0T        | S strew_caltrops 3; end; T move 2 | S no caltrop_bag, T -2 <1 lamed, new caltrops
S=+weighted_net            | 0S 0 0 0 0T          | S throw_net; wait 1             | S no weighted_net, T snared
S=+folding_ladder          | 0S 0 2 . 0T          | S unfold_ladder 1; S move 2     | S >2 no folding_ladder, new ladder
S=+blasting_charge         | 0S 0 0 2T 2          | S throw_charge                  | S no blasting_charge, T -6, new ramp, ground -1
S=marksman+bayonet         | 1S 0T 0              | S bayonet_thrust                | T -4 >1
S=+horse_pistol            | 0S 0T                | S pistol_shot; S melee          | T -9
S=+blunderbuss             | 0S 0 0A 0T 0U        | S scatter_shot 3                | A -3 rattled, T -3 rattled, U -3 rattled
S=+ram_maul                | 0S 0T 0 0 0          | S maul_blow                     | T -6 >3
S=+grappling_iron          | 0S 0 2T              | S throw_iron; S melee           | T -10 <1
S=marksman+rifled_barrel   | 1S 0 0T              | S shoot                         | T -9, [height+10]
S=marksman+rifled_barrel   | 0S 0 0T              | S shoot                         | T -7
S=surgeon+staff_sling      | 0S 0 0 0 0 0 0 0 0T  | S ether 7                       | T dazed
S=+breastplate             | 0 1S 1T              | end; T melee; wait 1; T shove   | S -9 <1
S=+hobnail_boots T=warden  | 0 2S 2T              | end; T bash                     | S -2
S=+striding_boots          | 0S 0 0 0 0 0 0 0 0 0T | S move 8; S melee              | S >8, T -6
S=+quilted_coat            | 0 1S 2T              | end; T melee; wait 1; T shove   | S -5 <1, [height+10]
S=+shadow_cloak T=marksman | 0S 0- 0T             | end; T shoot                    | S -5, [cover-40]
S=marksman+bandolier       | 1S 0 0T 0 0          | S heavy_ball; wait 2; S heavy_ball | T -8 >2
S=marksman+spyglass        | 1S 0 0 0 0 0 0 0 0 0 0 0T 0 | S heavy_ball             | T -4 >1
S=+knuckle_guard           | 0S 0T 0              | S shove                         | T -2 >1 dazed

S=marksman+double_charge+bandolier    | 1S 0 0T 0 0 | S heavy_ball; wait 1; S heavy_ball | T -8 >2 dazed
S=surgeon+heavy_vapour+rolling_fog+staff_sling | 0S 0 0 0 0 0 0 0 0 0T | S ether 7  | T dazed poisoned
S=+soft_landing+headlong   | 3S 0 0T 0 0          | S move 1; S lunge               | S >1, T -10 >2
S=+on_your_feet            | 0S 0 0 0 0A 0T       | end; T melee A; wait 1; T melee A; wait 1; T melee A; wait 1; T melee A; end; S revive | A -14
S=+smelling_salts          | 0S 0A 0T             | end; T melee A; wait 1; T melee A; wait 1; T melee A; wait 1; T melee A; end; S use_salts | S no smelling_salts, A -13
"""
# A plain blow deals 6 with these dice, an arrow 7 and a fall 6. Toughness takes off 2, and armour 1.
DUNGEON = """
S=+immovable T=ogre        | 0 1S 1T              | end; T shove                    |
S=+immovable               | 1S 0T                | end; T melee                    | S -4, [height-1]
S=+ringing_bash            | 0S 0T                | S shield_bash; wait 2; S shield_bash | T -4 blinded
S=+wide_guard              | 0S 0 0A 0B . 0T      | S shield_wall; wait 2; S shield_wall | S shielded, A shielded
S=+advance                 | 0A 0S 0T             | S shield_wall; S melee          | A mighty shielded, S mighty shielded, T -12
S=spearmaiden+headlong     | 0S 0T                | S diving_thrust; wait 2; S diving_thrust | T -8
S=spearmaiden+headlong     | 0S 0T 0 0            | S diving_thrust                 | T -3 >2
S=spearmaiden+follow_through | 0S 0T              | S diving_thrust; S melee        | T -9
S=ferret+follow_through    | 1S 0T                | S face_leap; S melee            | T -11 blinded, [height+1]
S=spearmaiden+hedge_of_steel | 0S 0 0 0T          | S set_spear; end; T move 1      | T -6 <2 prone
S=archer+arrow_storm       | 1S 0 0 0T 0 0U       | S arrow_rain T; wait 2; S arrow_rain T | T -12, U -12, [height+1]
S=archer+venom             | 0S 0 0 0T            | S laming_shot; wait 2; S laming_shot | T -12 lamed poisoned
S=cutpurse+long_line       | 0S 0 0 0 0 0 0 2T    | S grapnel                       | T -7 <1 prone
S=cutpurse+quick_hook      | 0S 0 2T              | S grapnel; S melee              | T -13 <1 prone, [prone+2]
S=cutpurse+dirty_tricks    | 0S 0T                | S trip_up; wait 2; S trip_up    | T blinded prone
S=hedge_mage+storm_wind    | 0S 0 0 0 0 0 0 0 0T 0 0 | S gale                       | T -4 >2
S=hedge_mage+living_rock T=ogre | 0 1S 1T         | S stone_skin S; S melee; end; T shove | S rooted stony, T -8
S=berserker+earthshaker    | 0S 0T                | S whirlwind; wait 2; S whirlwind | T -16 prone
S=berserker+second_wind    | 0S . 0T              | S battle_rage; wait 4; S battle_rage | S +6 raging
S=ferret+bowl_over         | 1S 0T 0 0            | S face_leap; wait 1             | T -5 >2
S=ferret+bowl_over         | 1S 0T                | S face_leap; wait 1; S face_leap | T -12 blinded
S=ferret+hamstring         | 0S 0T                | S ankle_nip                     | T -2 distracted lamed
S=captive+field_dressing   | 0S . 0T              | S bind_wounds; wait 1; S bind_wounds; wait 1; S bind_wounds; wait 1; S bind_wounds | S +20

S=+topple                  | 0 0S 1T              | S throw_down                    | S <1, T -14 <1 prone
S=spearmaiden+javelins     | 1S 0 0 0 0 0 0T      | S javelin                       | T -9, [height+1]
S=spearmaiden+long_sweep   | 1S 1 1T 1 0          | S spear_sweep                   | T -8 >2 prone
S=archer+heavy_shafts      | 1S 0 0T 0 0          | S heavy_shaft                   | T -8 >2, [height+1]
S=archer+heavy_shafts+plunging_shot | 1S 0 0T 0 0 | S heavy_shaft                   | T -14 >2, [height+1]
S=archer+fire_and_retire   | 0 0 0 0S 0 0T        | S parting_shot                  | S <3, T -8
S=archer+dislodge          | 0S 0 0 0 2T          | S dislodge                      | T -8 <1 prone
S=cutpurse+drop_on         | 2S 0 0T              | S jump; S drop_on               | S >1, T -12 prone, [initiative+4]
S=hedge_mage+beckoner      | 0S 0 0 2T            | S back_draught; S spell         | T -13 <1 prone
S=hedge_mage+cloudburst    | 2S 0 0 0T 0U         | S hail T                        | T -7, U -7
S=hedge_mage+stone_caller  | 0S 0A 0T             | S raise_pillar A; A melee       | T -6, ground +1, [height+1]
S=hedge_mage+undermine     | 0S 0 1T 1            | S undermine                     | T -6 prone, new ramp, ground -1
S=berserker+stone_thrower  | 1S 0 0 0 0 0 0T 0    | S hurl_masonry                  | T -5 >1
S=berserker+wrestler       | 0S 0T 0 0 0 0        | S toss                          | T -5 >4
S=ferret+foul_bite         | 0S 0T                | S foul_bite; S melee; wait 4    | T -9
S=ferret+pack_call         | 0 0S . 0T            | S call_packmate                 | new player ferret

S=+head_for_heights        | 2S 2T                | S melee; end; T melee           | S -5, T -8
S=+head_for_heights        | 1S 1T                | S melee; end; T melee           | S -6, T -6
S=+fear_of_heights         | 2S 2T                | S melee                         | T -6, [fear_of_heights-1]
S=+fear_of_heights         | 0S 1T                | end; T melee                    | S -5, [height+1]
S=+uphill_fighter          | 0U 0S 1T             | S melee T; wait 1; S melee U    | U -6, T -8
S=+sure_footed T=ogre      | 0 1S 1T              | end; T shove                    |
S=+cat_footed T=ogre       | 0 1S 1T              | end; T shove                    | S -3 <1 prone
S=+top_heavy T=ogre        | 0 0 0S 0T            | end; T shove                    | S <2
S=+top_heavy               | 1S 0T                | S melee                         | T -8, [height+1]
S=+loner                   | 0S 0T                | S melee                         | T -6, [loner+1]
S=+loner                   | 0A 0S 0T             | S melee                         | T -6, [loner-1]
S=+comradely               | 0A 0S 0T             | S melee                         | T -6, [comradely+1]
S=+comradely               | 0S 0T                | S melee                         | T -6, [comradely-1]
S=+stubborn                | 0S 0T                | S melee                         | T -9
S=+stubborn+unhurt         | 0S 0T                | S melee                         | T -6
S=+skittish                | 0S 0 0 0 0 0 0T      | S move 5; S melee               | S >5, T -6, [skittish-1]
S=+reckless                | 0S 0T                | S melee; end; T melee           | S -6, T -8, [reckless+1]
S=+wary                    | 0S 0T                | end; T melee                    | S -6, [wary-1]
S=archer+far_sighted       | 0S 0 0 0 0 0 0 0 0 0 0 0 0 0T | S shoot                | T -7
S=+short_sighted           | 0S 0T                | S melee                         | T -6, [short_sighted+1]
S=+good_arm                | 1S 0 0 0 0 0T        | S throw_stone                   | T -2
S=+bonesetter              | 0A 0S . 0T           | S patch_up A                    | A +5
S=+limp T=ogre             | 0 0S 0T              | end; T shove                    |
S=+vertigo T=ogre          | 2 2 2S 2T            | S melee; end; T shove           | S <2, T -6, [vertigo-1]
S=+cracked_ribs T=ogre     | 0 1S 1T              | end; T shove                    | S -9 <1 prone
S=+shaking_hand            | 0S 0T                | S melee                         | T -6, [shaking_hand-1]
S=+old_wound               | 0S 0T                | end; T melee                    | S -7
S=+grudge                  | 0S 0T                | S melee; end; T melee           | S -6, T -7, [grudge+1]
"""
SCENES = [
    (rules, *map(str.strip, line.split("|")))
    for rules, table in (("squad", SQUAD), ("dungeon", DUNGEON))
    for line in table.splitlines()
    if line
]
MOVE_AND_SIGHT = {
    "skittish": (1, 0), "wary": (-1, 0), "limp": (-1, 0),
    "far_sighted": (0, 3), "short_sighted": (0, -4), "one_eye": (0, -3),
}  # fmt: skip


@pytest.mark.parametrize(("rules", "cast", "drawing", "orders", "expected"), SCENES)
def test_it_does_what_its_text_says(rules, cast, drawing, orders, expected):
    assert outcome(cast, drawing, orders, rules) == expected


@pytest.mark.parametrize("name", RulesName)
@pytest.mark.parametrize(("trait", "change"), MOVE_AND_SIGHT.items())
def test_traits_that_change_move_or_sight(name, trait, change):
    state, rules = staged(f"S=+{trait}", "0S 0A . 0T", name).state, ruleset(name)
    own, plain = (
        (rules.move_of(it), rules.sight_range(state.board, it)) for it in map(state.units.get, "SA")
    )
    assert (own[0] - plain[0], own[1] - plain[1]) == change


@pytest.mark.parametrize("rules", RulesName)
def test_each_has_a_scene(rules):
    content = built_in(rules)
    words = {word for scene in SCENES if scene[0] == rules for word in re.findall(r"\w+", scene[1])}
    words |= set(re.findall(r'"(\w+)"', (Path(__file__).parents[1] / "rules/test_promotions.py").read_text()))
    wanted = {name for name, each in content.traits.items() if each.kind is not TraitKind.TYPE}
    wanted |= {*content.promotions, *(content.items if rules == "squad" else ())}
    assert wanted - words - MOVE_AND_SIGHT.keys() == set()
