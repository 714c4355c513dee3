"""What the game's own content promises, worked out from its definitions and by playing them."""

from collections import Counter

import pytest

from game.content import effects as do
from game.content.abilities import FIXED_RULES, Condition
from game.content.packs import art_names, built_in
from game.content.traits import Stat
from game.rules.model.events import Dropped, Gait, Hurt, Stepped
from game.terms import RulesName, Side
from game.tiled.catalogue import PROPS
from tests.battle.referee.random_play import under_both_rules
from tests.forcing import HighDice, referee_on

SQUAD = built_in(RulesName.SQUAD)
BASIC = {"shoot", "melee", "hunker"}
# These had their art and their sounds before types had abilities of their own.
FIRST = {*BASIC, "overwatch", "heal", "rally", "shove"}


def types(content, side):
    """The player's types are those that can be downed."""
    profiles = (by_side[side] for by_side in content.units.values())
    return [profile for profile in profiles if profile.downs is (side is Side.PLAYER)]


def turns_on_height(ability):
    """Say whether height changes an ability's reach or its damage, or it makes or uses a drop."""
    if ability.range_per_level or {Condition.ABOVE, Condition.BELOW} & set(ability.requires):
        return True
    for effect in ability.effects:
        if isinstance(effect, do.Damage) and (effect.per_level or effect.per_descent):
            return True
        if isinstance(effect, do.Pull | do.ThrowBack) or (
            isinstance(effect, do.ChangeTerrain) and effect.way
        ):
            return True
        reaction = isinstance(effect, do.GiveStatus) and SQUAD.statuses[effect.status].reacts_with
        if reaction and turns_on_height(SQUAD.abilities[reaction]):
            return True
    return False


@pytest.mark.parametrize("profile", types(SQUAD, Side.PLAYER), ids=lambda profile: profile.type)
def test_a_player_type_has_two_active_abilities_and_one_turns_on_height(profile):
    active = [SQUAD.abilities[name] for name in profile.abilities if name not in BASIC]
    assert len(active) >= 2
    assert not any(ability.given_to for ability in active)
    assert any(map(turns_on_height, active))


def test_there_are_ten_player_types_eighteen_enemies_that_all_differ_and_four_bosses():
    enemies = types(SQUAD, Side.ENEMY)
    ordinary = {frozenset((*each.abilities, *each.traits)) for each in enemies if not each.boss}
    assert len(types(SQUAD, Side.PLAYER)) >= 10
    assert len(ordinary) == sum(not each.boss for each in enemies) >= 18
    assert sum(each.boss for each in enemies) == 4


@under_both_rules
def test_the_players_default_types_can_be_downed_and_the_enemys_cannot(rules):
    content = built_in(rules)
    for side, roles in content.defaults.items():
        downs = {content.units[name][side].downs for names in roles.values() for name in names}
        assert downs == {side is Side.PLAYER}


@pytest.mark.parametrize(
    ("rules", "roles"), [("squad", ("fighter", "lancer", "brute")), ("dungeon", ("brute",))]
)
def test_who_has_shove(rules, roles):
    profiles = [
        profile for by_side in built_in(RulesName(rules)).units.values() for profile in by_side.values()
    ]
    assert [each.type for each in profiles if each.role in roles and "shove" not in each.abilities] == []


# S is the victim. Walls and a friend make every push a collision, and U pins for a backstab.
CORNERS = {
    "beside":          "0~ 0~ 0~ 0~\n0~ 0S 0T 0\n0~ 0U 0A 0",
    "from above":      "0~ 0~ 0~ 0~\n0~ 0S 1T 1\n0~ 0U 0A 0",
    "from far above":  "0~ 0~ 0~ 0~ 0\n0~ 0S 0 0 4T\n0~ 0U 0A 0 0",
    "from below":      "1~ 1~ 1~ 1~\n1~ 1S 0T 0\n1~ 1U 1A 0",
    "behind a friend": "0~ 0~ 0~ 0~ 0\n0~ 0S 0A 0T 0\n0~ 0U 0 0 0",
}  # fmt: skip
ORDINARY = [
    (rules, each.type) for rules in RulesName for each in types(built_in(rules), Side.ENEMY) if not each.boss
]


def worst_blows(rules, kind, victim, drawing):
    """Yield what S loses to each of T's orders with the highest dice, a shell that it marks included."""

    def enemys_turn():
        units = {"S": {"type": victim, "health": 99}, "A": {"health": 99}, "T": {"type": kind}}
        referee = referee_on(drawing, rules, units, [6])
        referee.dice = HighDice()
        referee.end_turn()
        return referee

    for option in enemys_turn().options("T"):
        if option.attack:
            referee = enemys_turn()
            events = referee.do(option)
            if marks(referee):
                events += [*referee.end_turn(), *referee.end_turn()]
            yield option.action, without_falls(events)


def marks(referee):
    return [prop for prop in referee.state.props.values() if referee.rules.content.props[prop.type].bursts]


def without_falls(events):
    total, falling = 0, False
    for event in (each for each in events if getattr(each, "unit", None) == "S"):
        if isinstance(event, Hurt):
            total, falling = total + (0 if falling else event.amount), False
        falling |= isinstance(event, Dropped) or (
            isinstance(event, Stepped) and event.gait is Gait.PUSHED_OFF
        )
    return total


@pytest.mark.parametrize(("rules", "kind"), ORDINARY)
def test_no_ordinary_enemy_downs_a_healthy_unit_with_one_order(rules, kind):
    # Of those that take a blow alike, the frailest stands for all.
    by_health = sorted(types(built_in(rules), Side.PLAYER), key=lambda each: -each.health)
    for victim in {(each.toughness, each.armour): each for each in by_health}.values():
        blows = [
            blow for drawing in CORNERS.values() for blow in worst_blows(rules, kind, victim.type, drawing)
        ]
        action, worst = max(blows, key=lambda blow: blow[1])
        assert 0 < worst < victim.health, f"{action} at {victim.type}"


def test_nor_does_a_reaction_or_a_trap():
    frailest = min(each.health for each in types(SQUAD, Side.PLAYER))
    names = [each.reacts_with for each in SQUAD.statuses.values()]
    names += [name for each in SQUAD.props.values() for name in (each.entered, each.stood_on)]
    for ability in (SQUAD.abilities[name] for name in names if name):
        damage = sum(each.amount.span[1] for each in ability.effects if isinstance(each, do.Damage))
        assert damage + ability.has(do.Push | do.ThrowBack) < frailest, ability.id


@pytest.mark.parametrize("key", ["icon", "sound"])
def test_each_new_ability_on_a_button_has_its_own(key):
    held = {name for by_side in SQUAD.units.values() for name in by_side[Side.PLAYER].abilities}
    buttons = [each for each in SQUAD.abilities.values() if each.id in held or each.given_to]
    uses = Counter(getattr(each, key) for each in buttons)
    new = [each for each in buttons if each.id not in FIRST]
    assert [each.id for each in new if not getattr(each, key) or uses[getattr(each, key)] > 1] == []


@under_both_rules
def test_each_prop_that_a_map_can_place_has_an_icon_of_its_own(rules):
    content = built_in(rules)
    icons = {content.props[name].icon for name in PROPS}
    assert len(icons) == len(PROPS)
    assert icons.isdisjoint(each.icon for each in content.abilities.values() if each.given_to)


@under_both_rules
@pytest.mark.parametrize("key", ["icon", "sound", "missile", "burst", "figure"])
def test_all_the_art_that_content_names_exists(rules, key):
    content = built_in(rules)
    definitions = [*content.abilities.values(), *content.all_traits.values(), *content.props.values()]
    named = {getattr(each, key, "") for each in definitions}
    if key == "figure":
        named |= {profile.look for by_side in content.units.values() for profile in by_side.values()}
    assert named - {"", *art_names(f"{key}s")} == set()


def test_each_type_has_a_figure_of_its_own():
    looks = [by_side[Side.PLAYER].look for by_side in SQUAD.units.values()]
    assert len(set(looks)) == len(looks)


@under_both_rules
def test_only_a_promotion_bends_a_fixed_rule(rules):
    content = built_in(rules)
    for trait in (*content.traits.values(), *content.statuses.values(), *content.items.values()):
        assert not trait.steps, trait.id
        for modifier in trait.modifiers:
            assert modifier.to not in (Stat.LEVELS, Stat.NO_ROLL, Stat.ROLL, Stat.SQUARES_COST), trait.id
            by_height = modifier.per or {Condition.ABOVE, Condition.BELOW} & set(modifier.when)
            assert not (by_height and modifier.to in (Stat.HIT, Stat.BE_HIT)), trait.id


@under_both_rules
def test_no_blow_by_hand_reaches_beyond_one_level(rules):
    content = built_in(rules)
    used_by_props = {
        name for each in content.props.values() for name in (each.bursts, each.entered, each.stood_on)
    }
    used_by_props |= {each.ability for each in content.events.values()}
    for ability in content.abilities.values():
        by_hand = ability.animation in ("strike", "lunge") and ability.id not in FIXED_RULES[rules]
        if by_hand and ability.id not in used_by_props:
            assert ability.levels in (0, 1), ability.id
