"""Branches, slots and personal traits, and putting them on a unit."""

import msgspec
import pytest

from game.analysis.threat.threat_map import ThreatMap
from game.battle.session import Session
from game.content.load.errors import ContentError
from game.content.packs import built_in
from game.content.traits import TraitKind
from game.level.objects import Spawn
from game.rules import builds
from game.rules.abilities.items import why_no_room
from game.rules.registry import ruleset
from game.saves.records.battle import SavedBattle, load_battle, save_battle
from game.terms import Role, RulesName, Side
from tests.content.scenes import staged
from tests.content.test_roster import types
from tests.forcing import option_for
from tests.packs import pack_of
from tests.sketch import sketch_board

TYPES = [(name.value, each.type) for name in RulesName for each in types(built_in(name), Side.PLAYER)]
RELEASED = ("plunging_shot", "falling_blow", "stormer", "king_of_the_hill", "dead_ground", "mountaineer")


def recruit(rules, kind, *promotions, side=Side.PLAYER, **more):
    [plain] = rules.recruit([Spawn("S", side, Role.FIGHTER, (0, 0), type=kind)])
    return builds.outfitted(rules, plain, promotions, **more)


def offers(rules, kind, *held):
    return list(builds.next_promotions(rules, recruit(rules, kind, *held)))


@pytest.mark.parametrize(("name", "kind"), TYPES)
def test_a_type_has_two_branches_and_a_choice_at_each_of_three_ranks(name, kind):
    rules, paths = ruleset(name), [()]
    for _ in range(3):
        choices = {held: offers(rules, kind, *held) for held in paths}
        assert {len(each) for each in choices.values()} <= {2, 3, 4}
        paths = [(*held, taken) for held, offered in choices.items() for taken in offered]
    first, second = builds.branches_of(rules.content, recruit(rules, kind))
    assert {each for path in paths for each in path} == first.all_promotions | second.all_promotions


@pytest.mark.parametrize("name", RulesName)
def test_every_promotion_is_in_a_branch_and_over_half_are_actions(name):
    content = built_in(name)
    assert {it for each in content.branches.values() for it in each.all_promotions} == set(content.promotions)
    active = [each for each in content.promotions.values() if each.abilities or each.changes]
    assert 2 * len(active) > len(content.promotions) >= 40


@pytest.mark.parametrize(("held", "offered"), [
    ((), ["soft_landing", "mountaineer"]),
    (("soft_landing",), ["headlong", "falling_blow", "mountaineer"]),
    (("soft_landing", "headlong"), ["falling_blow", "follow_through", "mountaineer"]),
    (("soft_landing", "mountaineer"), ["headlong", "falling_blow", "stormer", "riposte"]),
    # An old save may hold one from neither branch, or from the middle of one.
    (("dead_ground",), ["soft_landing", "mountaineer"]),
    (("stormer",), ["soft_landing", "mountaineer", "riposte"]),
])  # fmt: skip
def test_a_choice_shapes_the_next(held, offered):
    assert offers(ruleset("squad"), "sabreur", *held) == offered


OWN_TYPES = """
[squad.units]
slinger = { like = "shooter" }
drover = { like = "gaffer" }
monk = { role = "fighter", title = "Monk", figure = "squad_warden", health = 9, move = 6, sight = 9 }
hermit = { role = "caster", title = "Hermit", figure = "squad_warden", health = 9, move = 6, sight = 9 }
goatherd = { like = "shooter", branches = "Crags" }
[squad.branches.crags]
promotions = ["mountaineer", ["eagle_eye"]]
"""


@pytest.mark.parametrize(("kind", "offered"), [
    ("slinger", ["double_charge", "fire_and_retire"]),
    ("drover", ["long_line", "net_caster"]),
    ("monk", ["soft_landing", "mountaineer"]),
    ("hermit", ["triage", "on_your_feet", "king_of_the_hill"]),
    ("goatherd", ["mountaineer"]),
])  # fmt: skip
def test_a_packs_own_type_is_offered_what_it_can_use(kind, offered):
    assert offers(ruleset("squad", pack_of(OWN_TYPES)), kind) == offered


def test_a_packs_promotion_in_no_branch_is_offered_to_whom_it_suits():
    rules = ruleset("squad", pack_of('[squad.promotions.keen]\naim = 5\nfor_abilities = "shoot"'))
    assert ["keen" in offers(rules, kind) for kind in ("marksman", "sabreur")] == [True, False]


@pytest.mark.parametrize("name", RulesName)
def test_an_enemy_veteran_takes_only_the_old_promotions_of_height(name):
    rules = ruleset(name)
    for profile in types(rules.content, Side.ENEMY):
        suited = rules.promotions(recruit(rules, profile.type, side=Side.ENEMY))
        assert suited
        assert set(suited) <= {*RELEASED, "soft_landing", "eagle_eye"}


def test_what_a_ruleset_lacks_is_left_out_but_a_rank_still_gives_health():
    rules = ruleset("dungeon")
    unit = recruit(rules, "archer", "eagle_eye", "venom", traits=["loner", "plate"], items=["spyglass"])
    assert (unit.profile.promotions, unit.profile.traits, unit.statuses) == ({"venom"}, ("loner",), {"rope"})
    assert unit.health == unit.profile.health == recruit(rules, "archer").health + 4


def test_both_rulesets_have_the_same_traits_and_scars():
    def of(name, kind):
        return {(each.id, each.group) for each in builds.traits_for(built_in(name), kind).values()}

    for kind, fewest in ((TraitKind.PERSONAL, 12), (TraitKind.SCAR, 6)):
        assert of(RulesName.SQUAD, kind) == of(RulesName.DUNGEON, kind)
        assert len(of(RulesName.SQUAD, kind)) >= fewest


def test_no_trait_is_drawn_twice_or_against_another():
    content, held = built_in(RulesName.SQUAD), ["head_for_heights", "good_arm", "gone"]
    left = {
        *builds.traits_for(content, TraitKind.PERSONAL, held),
        *builds.traits_for(content, TraitKind.SCAR, held),
    }
    assert left.isdisjoint({*held, "fear_of_heights", "vertigo", "plate"})
    assert left >= {"bonesetter", "loner", "limp"}


@pytest.mark.parametrize(("held", "item", "refusal"), [
    ([], "runed_blade", None),
    (["ram_maul"], "runed_blade", "Ansa has no hand free for another weapon."),
    (["goat_boots"], "silvered_mail", "Ansa is wearing something else."),
    (["rope", "ram_maul", "goat_boots", "oil_flask", "prone"], "quicksilver", None),
    (["oil_flask", "troll_ring"], "quicksilver", "The pack of Ansa is full."),
    (["oil_flask", "troll_ring"], "rope", None),
    (["oil_flask"], "oil_flask", "Ansa has one already."),
])  # fmt: skip
def test_room_for_an_item(held, item, refusal):
    assert why_no_room(built_in(RulesName.DUNGEON), "Ansa", held, item) == refusal


@pytest.mark.parametrize(("held", "offered"), [("", True), ("+bayonet", False), ("+spyglass", True)])
def test_nothing_is_handed_to_a_full_slot(held, offered):
    referee = staged(f"S=+ram_maul A={held}", "0S 0A . 0T", "squad")
    assert bool(option_for(referee, "S", "hand_over:ram_maul")) is offered


@pytest.mark.parametrize("name", RulesName)
def test_every_item_has_a_price_over_its_worth_and_a_chest_that_holds_it(name):
    content = built_in(name)
    items = {key: each for key, each in content.items.items() if not each.starts}
    assert set(items) == {key for prop in content.props.values() for key in prop.loot}
    assert all(each.price > each.worth for each in items.values())
    assert set(builds.wares(content)) == set(items) - {"silver_goblet", "jade_idol"}
    assert len(builds.wares(content)) >= 20


def test_a_button_gives_the_changed_numbers_and_says_why():
    referee = staged("S=marksman+double_charge+spyglass", "1S 0 0T", "squad")
    view = referee.state.view(Side.PLAYER)
    [button] = (each for each in referee.rules.buttons(view, view.units["S"]) if each.action == "heavy_ball")
    told = {
        "An enemy within 10 tiles.",
        "Ready again after 2 rounds.",
        "Changed by: Spyglass, Double charge.",
    }
    assert told <= set(button.facts)


@pytest.mark.parametrize(("cast", "drawing", "plain", "changed"), [
    ("T=+horse_pistol", "0S . . 0T", 0, 3),
    ("T=gaffer+long_line", "2S 0 . . . . 0T", 0, 5),
    ("S=+head_for_heights", "2S 2T", 6, 5),
    ("S=+hobnail_boots T=warden", "0 4S 4T", 10, 5),
    ("S=+cat_footed T=warden", "0 4S 4T", 10, 6),
])  # fmt: skip
def test_the_threat_map_counts_them(cast, drawing, plain, changed):
    def most(cast):
        referee = staged(cast, drawing, "squad")
        view = referee.state.view(Side.PLAYER)
        return ThreatMap(referee.rules, view, view.units["S"]).of("T").most[0, view.units["S"].tile[0]]

    assert (most(" ".join(part.partition("+")[0] for part in cast.split())), most(cast)) == (plain, changed)


def test_a_build_survives_a_save():
    rules, board = ruleset("squad"), sketch_board("1S 0 0T 0 0 0", {"S": {"type": "marksman"}})
    own, foe = rules.recruit(board.spawns)
    own = builds.outfitted(rules, own, ["double_charge"], ["good_arm", "limp"], ["bandolier", "hand_bomb"])
    session = Session(board, "squad", units=[own, foe])
    session.do(
        next(
            each
            for each in rules.actions(session.view(Side.PLAYER), session.view(Side.PLAYER).units["S"])
            if each.action == "heavy_ball"
        )
    )
    record = session.record()
    loaded = load_battle(msgspec.json.decode(msgspec.json.encode(save_battle(record)), type=SavedBattle))
    assert (loaded.start.units, loaded.present.units) == (record.start.units, record.present.units)
    assert {"throw_stone", "throw_bomb"} <= set(loaded.present.units["S"].abilities)
    assert loaded.rules.ability(loaded.present.units["S"], "heavy_ball").cooldown == 1


@pytest.mark.parametrize(("text", "fault"), [
    ('promotions.it]\nchanges = { abilities = "shoot", range = 1 }', "a fixed rule cannot be changed"),
    ('promotions.it]\nchanges = { abilities = "lung", range = 1 }', 'Did you mean "lunge"'),
    ('items.it]\nchanges = { abilities = "lunge", area = 1 }', "only an ability that has an area"),
    ('traits.it]\nchanges = { abilities = "lunge", charges = 1 }', "only an ability that has charges"),
    ('items.it]\nchanges = { abilities = "gaff", effects = { do = "status", status = "report" } }', "rules"),
    ('promotions.it]\nabilities = "shoot"', "only a unit's type can give"),
    ('items.it]\nslot = "wepon"', 'Did you mean "weapon"'),
    ('branches.it]\npromotions = [["mountainer"]]', 'Did you mean "mountaineer"'),
    ('units.it]\nbranches = "falkon"', 'Did you mean "falcon"'),
])  # fmt: skip
def test_faults(text, fault):
    with pytest.raises(ContentError, match=fault):
        pack_of(f"[squad.{text}")
