import pytest

from game.rules.forecast import prospects
from game.rules.model.events import Acted, Checked, Hurt
from tests.forcing import of_kind
from tests.rules.dungeon.delve import FACES, Delve, monsters_phase


def faces_that_hit(start, action, attacker="A", target="T"):
    """Force each face in a fresh battle, and check that the preview foretold the result."""
    hits = []
    for face in FACES:
        delve = start()
        option = delve.option(attacker, action, target=target)
        dice = [face, 6] if face >= option.check.needs else [face]
        if of_kind(delve.do(attacker, action, target=target, dice=dice), Hurt):
            hits.append(face)
    assert option.chance == len(hits) / 6
    return hits


HEIGHTS = {
    "on one level":             ("1A {} 1T", 0),
    "one level above":          ("1A {} 0T", 1),
    "one level below":          ("0A {} 1T", -1),
    "on stairs, at their foot": ("0=A {} 0T", 1),
    "at the foot of stairs":    ("0A {} 0=T", -1),
    "on stairs, at their top":  ("0=A {} 1T", 0),
    "on a ladder":              ("0#A {} 0T", 0),
}  # fmt: skip


@pytest.mark.parametrize(("action", "gap"), [("melee", ""), ("shoot", "0")])
@pytest.mark.parametrize(("drawing", "height"), HEIGHTS.values(), ids=list(HEIGHTS))
def test_high_ground_adds_one_and_low_ground_takes_one(drawing, height, action, gap):
    def start():
        return Delve(drawing.format(gap), A="shooter")

    assert start().option("A", action).modifiers == ({"height": height} if height else {})
    assert faces_that_hit(start, action) == list(range(4 - height, 7))


@pytest.mark.parametrize(("drawing", "height"), [("3A 0 0T", 1), ("0A 0 3T", -1)])
def test_high_ground_is_one_whatever_the_difference(drawing, height):
    assert Delve(drawing, A="shooter").option("A", "shoot").modifiers == {"height": height}


def test_monsters_get_high_ground_too():
    assert faces_that_hit(lambda: monsters_phase("0A 1T"), "melee", "T", "A") == [3, 4, 5, 6]


@pytest.mark.parametrize("drawing", ["2A 0 0T", "0A 0 0T", "0A 0 2T"])
def test_spells_get_no_height_modifier(drawing):
    def start():
        return Delve(drawing, power=6, A="caster")

    assert start().option("A", "spell").modifiers == {}
    assert faces_that_hit(start, "spell") == [3, 4, 5, 6]


@pytest.mark.parametrize(("skill", "needs"), [(2, 3), (3, 4), (6, 4), (7, 5)])
def test_melee_is_harder_against_a_better_fighter(skill, needs):
    assert faces_that_hit(lambda: Delve("0A 0T", T={"skill": skill}), "melee") == list(range(needs, 7))


@pytest.mark.parametrize(
    ("drawing", "number", "hits"), [("1A 0 0T", 2, [2, 3, 4, 5, 6]), ("0A 0 1T", 6, [6])]
)
def test_a_one_always_misses_and_a_six_always_hits(drawing, number, hits):
    assert faces_that_hit(lambda: Delve(drawing, A={"role": "shooter", "shoots_on": number}), "shoot") == hits


def test_a_prone_figure_is_hit_at_plus_two_in_melee_only():
    def start():
        delve = Delve("1A 0 0T", T="shooter")
        delve.do("A", "jump", dice=[1, 1])
        delve.end_phase()
        return delve

    assert start().option("T", "melee").modifiers == {"prone": 2}
    assert faces_that_hit(start, "melee", "T", "A") == [2, 3, 4, 5, 6]
    assert faces_that_hit(start, "shoot", "T", "A") == [4, 5, 6]


REACH = {
    "one level down":           ("1A 0T", True),
    "two levels down":          ("2A 0T", False),
    "up a ladder":              ("0#A 2T", False),
    "from stairs, two heights": ("0=A 2T", True),
    "at stairs, one height":    ("0A 1=T", False),
    "through a narrow gap":     ("0A 0+\n0+ 0T", True),
    "two tiles in line":        ("0A 0 0T", False),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "reaches"), REACH.values(), ids=list(REACH))
def test_even_a_spear_reaches_only_a_neighbour_within_one_level(drawing, reaches):
    assert ("melee" in Delve(drawing, A="lancer").actions("A")) == reaches


def test_a_shooter_must_itself_see_its_target():
    delve = Delve("0A 3 0 0T 0 0B", A="shooter")
    assert "T" in delve.view("A").units
    assert "shoot" not in delve.actions("A")


def test_a_bow_reaches_as_far_as_its_owner_sees():
    assert "shoot" in Delve(f"0A {'0 ' * 13} 0T", A={"role": "shooter", "sight": 14}).actions("A")


@pytest.mark.parametrize("face", FACES)
def test_damage_is_dice_plus_strength_less_toughness_and_armour(face):
    delve = Delve("0A 0T", A={"strength": 3}, T={"toughness": 3, "armour": 2})
    delve.do("A", "melee", dice=[6, face])
    assert 20 - delve["T"].health == max(0, face - 2)


@pytest.mark.parametrize(("role", "action"), [("shooter", "shoot"), ("caster", "spell")])
def test_attacking_reveals_the_attacker(role, action):
    delve = Delve("0A 0 0 0T", power=6, A=role, T={"sight": 2})
    assert "A" not in delve.view("T").units
    delve.do("A", action, dice=[1])
    assert "A" in delve.view("T").units


def test_even_a_blow_needs_the_strikers_own_sight():
    delve = Delve("0A 0\n0B 1T", A={"sight": 1})
    assert ["melee" in delve.actions(name) for name in "AB"] == [False, True]


def test_a_thrown_weapon_has_a_range():
    assert list(Delve("0A 0 0 0 0T 0U", A="scout").costs("A", "shoot")) == [(4, 0)]


MOB = "0V 0 0\n0 0A 0T\n1U 0 2W"
FRAIL = {name: {"health": 3} for name in "TUVW"}


def test_a_blow_that_kills_the_unhurt_carries_on_round_everyone_in_reach():
    delve = Delve(MOB, **FRAIL)
    events = delve.do("A", "melee", target="T", dice=[6, 3] * 3)
    assert [blow.target for blow in of_kind(events, Acted)] == ["T", "U", "V"]
    assert [roll.check.needs for roll in of_kind(events, Checked)] == [4, 5, 4]
    assert [name in delve for name in "TUVW"] == [False, False, False, True]


@pytest.mark.parametrize("dice", [[6, 3, 1], [6, 3, 6, 2]], ids=["a miss", "a wound"])
def test_the_blow_stops_at_the_first_it_does_not_kill(dice):
    delve = Delve(MOB, **FRAIL)
    delve.do("A", "melee", target="T", dice=dice)
    assert [name in delve for name in "TUV"] == [False, True, True]


def test_a_blow_that_finishes_the_wounded_does_not_carry_on():
    delve = Delve(MOB, **FRAIL)
    delve.do("A", "melee", target="T", dice=[6, 1])
    delve.next_round()
    assert len(of_kind(delve.do("A", "melee", target="T", dice=[6, 6]), Acted)) == 1


def test_missiles_and_monsters_blows_do_not_carry_on():
    shot = Delve("1A 0T\n0U 0", A="shooter", **{name: FRAIL[name] for name in "TU"})
    assert set(prospects(shot.rules, shot.view("A"), shot.option("A", "shoot", target="T"))) == {"T"}
    blow = monsters_phase("0A 0T 0B", A={"health": 1}, B={"health": 1})
    blow.do("T", "melee", target="A", dice=[6, 6])
    assert "B" in blow


@pytest.mark.parametrize(("drawing", "dice"), [("0A 0T 0B", 2), ("0A 0T 1B", 1), ("0A 0T 0 0B", 1)])
def test_a_scout_rolls_another_die_against_an_enemy_that_a_friend_pins(drawing, dice):
    delve = Delve(drawing, A="scout")
    delve.do("A", "melee", dice=[6] + [5] * dice)
    assert 20 - delve["T"].health == 5 * dice
