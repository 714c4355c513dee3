import pytest

from game.level.objects import Spawn
from game.rules.forecast import prospects
from game.rules.model.events import Healed
from game.rules.registry import ruleset
from game.terms import Role, Side
from tests.forcing import HIT, MISS, of_kind, option_for, order, referee_on, squad_on

ORDERS = {
    "fighter": {"move", "hunker", "melee", "shove"},
    "lancer":  {"move", "hunker", "melee", "shove"},
    "shooter": {"move", "hunker", "shoot", "overwatch"},
    "scout":   {"move", "hunker", "shoot"},
    "caster":  {"move", "hunker", "shoot"},
    "brute":   {"move", "hunker", "melee", "shove"},
    "crawler": {"move", "hunker", "melee"},
}  # fmt: skip


def profiles(side):
    units = ruleset("squad").recruit([Spawn(role, side, role, (0, 0)) for role in Role])
    return {unit.role: unit.profile for unit in units}


def best(side, measure):
    """Return the roles that are a side's highest by some measure."""
    scores = {role: measure(profile) for role, profile in profiles(side).items()}
    return {role for role, score in scores.items() if score == max(scores.values())}


@pytest.mark.parametrize("name", ["S", "T"])
@pytest.mark.parametrize("role", Role)
def test_every_role_fights_on_both_sides(role, name):
    referee = referee_on("0 0S 0T 0", units={name: role})
    if name == "T":
        referee.end_turn()
    basic = set().union(*ORDERS.values())
    assert {option.action for option in referee.options(name)} & basic == ORDERS[role]


@pytest.mark.parametrize("side", Side)
def test_each_role_has_its_weapon(side):
    roster = profiles(side)
    assert (roster["fighter"].melee.kind, roster["lancer"].melee.kind) == ("blade", "spear")
    assert roster["shooter"].ranged.range is None


@pytest.mark.parametrize("side", Side)
def test_each_role_has_its_strength_and_its_weakness(side):
    roster = profiles(side)
    assert best(side, lambda it: it.sight) == {"scout"}
    assert min(roster["scout"].move, roster["crawler"].move) > roster["fighter"].move
    assert best(side, lambda it: it.health) == best(side, lambda it: -it.move) == {"brute"}
    assert best(side, lambda it: sum((it.melee or it.ranged).damage.span)) == {"brute"}
    assert "crawler" in best(side, lambda it: -it.health)


def test_every_unit_has_a_title_and_a_look_of_its_own():
    roster = {(side, role): profile for side in Side for role, profile in profiles(side).items()}
    assert len({profile.title for profile in roster.values()}) == 14
    assert all(profile.look == f"squad_{side}_{role}" for (side, role), profile in roster.items())


def test_a_maps_numbers_replace_the_roles_own():
    numbers = {"health": 3, "move": 2, "sight": 1, "aim": 44, "initiative": 5, "power": 7}
    unit = referee_on("0S 0T", units={"S": numbers}).state.units["S"]
    assert {name: getattr(unit.profile, name) for name in numbers} == numbers
    assert unit.health == 3


def wounded(drawing, patient, caster, faces=(), power=1):
    """Have a patient shot once, and start its side's next turn."""
    referee = squad_on(drawing, {caster: {"role": "caster", "power": power}}, [HIT, MISS, 1, *faces])
    if patient in "SA":
        referee.end_turn()
    order(referee, "T" if patient in "SA" else "S", "shoot", target=patient)
    referee.end_turn()
    return referee


@pytest.mark.parametrize(("caster", "patient"), [("S", "A"), ("T", "U"), ("S", "S")])
def test_a_caster_of_either_side_heals_up_to_full_health_and_no_further(caster, patient):
    referee = wounded("0S 0A 0T 0U", patient, caster, [3])
    lost = 30 - referee.state.units[patient].health
    assert option_for(referee, caster, "heal").target == patient
    assert of_kind(order(referee, caster, "heal"), Healed) == [Healed(patient, lost)]
    assert referee.state.units[patient].health == 30
    assert referee.options(caster) == []


@pytest.mark.parametrize(("drawing", "offered"), [
    ("0S 0 0 0 0 0A 0T", True), ("0S 0 0 0 0 0 0A 0T", False), ("0S 2 0A 0T", False),
])  # fmt: skip
def test_healing_needs_a_friend_in_sight_within_5_tiles(drawing, offered):
    assert (option_for(wounded(drawing, "A", "S"), "S", "heal") is not None) is offered


def test_healing_restores_3_to_5():
    referee = wounded("0S 0A 0T", "A", "S")
    prospect = prospects(referee.rules, referee.state.view(Side.PLAYER), option_for(referee, "S", "heal"))[
        "A"
    ]
    assert (prospect.least, prospect.most) == (3, 5)


def test_a_caster_cannot_be_rallied():
    referee = squad_on("0S 0A 0 0 0T", {"S": "caster", "A": "caster"})
    order(referee, "A", "move", (2, 0))
    order(referee, "A", "move", (1, 0))
    assert not option_for(referee, "S", "rally")


def test_a_rally_gives_a_runner_one_action_and_tonics_run_out():
    referee = squad_on("0S 0A 0 0 0T", {"S": {"role": "caster", "power": 1}})

    def run():
        order(referee, "A", "move", (2, 0))
        assert not option_for(referee, "S", "rally")
        order(referee, "A", "move", (1, 0))

    run()
    order(referee, "S", "rally")
    assert option_for(referee, "A", "move", (2, 0)).ends_turn
    referee.end_turn()
    referee.end_turn()
    run()
    assert not option_for(referee, "S", "rally")


@pytest.mark.parametrize("action", ["shoot", "overwatch", "hunker"])
def test_no_rally_gives_a_second_attack_or_stance(action):
    referee = squad_on("0S 0A 0T", {"S": "caster"}, [MISS])
    order(referee, "A", action)
    assert not option_for(referee, "S", "rally")
