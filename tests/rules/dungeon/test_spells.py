"""The Power roll, Levitate and the two lesser spells."""

import pytest

from game.rules.model.events import Gait, Rolled, Stepped
from game.rules.model.units import Meter
from tests.forcing import of_kind, options_for
from tests.rules.dungeon.delve import FACES, Delve, monsters_phase


def caster(reserve=0, **changes):
    return {"role": "caster", "power": reserve, **changes}


def power(delve, name="A"):
    return delve[name].left(Meter.POWER), delve[name].left(Meter.RESERVE)


@pytest.mark.parametrize("face", FACES)
def test_every_caster_on_both_sides_gets_the_whole_of_one_power_roll(face):
    delve = monsters_phase("0A 0B 0C . 0T", power=face, A=caster(), B=caster(), T=caster())
    assert [power(delve, name)[0] for name in "ABCT"] == [face, face, 0, face]
    assert len(of_kind(delve.referee.events, Rolled)) == 1


@pytest.mark.parametrize("face", FACES)
def test_levitate_costs_four_from_the_roll_before_the_reserve(face):
    delve = Delve("0A 3 . 0T", power=face, A=caster(5))
    delve.do("A", "levitate")
    assert power(delve) == (max(0, face - 4), 5 - max(0, 4 - face))


@pytest.mark.parametrize("face", FACES)
def test_levitate_is_refused_without_four_power(face):
    assert ("levitate" in Delve("0A 3 . 0T", power=face, A=caster(1)).actions("A")) == (face >= 3)


def test_power_is_not_saved_up_and_the_reserve_does_not_refill():
    delve = Delve("0A 3 . 0T", power=1, A=caster(5))
    delve.do("A", "levitate")
    delve.next_round(power=6)
    delve.next_round(power=2)
    assert power(delve) == (2, 2)


def test_levitate_moves_a_warrior_to_a_neighbour_of_that_warriors_tile_with_no_roll():
    delve = Delve("0A 0 0 0B 4 4 . 0T", power=4, A=caster())
    option = delve.option("A", "levitate")
    assert (option.tile, option.target, option.chance) == ((4, 0), "B", 1)
    assert of_kind(delve.do("A", "levitate"), Stepped) == [Stepped("B", (3, 0), (4, 0), Gait.FLOAT)]
    assert (delve.squares("A"), delve.squares("B")) == (4, 0)


def test_the_warrior_moved_cannot_move_again_but_may_attack():
    delve = Delve("0A 0B 2 1T\n0 0 2 3", power=4, A=caster(), B={"rope": True})
    delve.do("A", "levitate", (2, 0), "B")
    assert delve.actions("B") == {"melee"}


def test_the_caster_must_see_the_warrior():
    delve = Delve("0A 3+ 0B 1 . 0T", power=6, A=caster())
    assert "levitate" not in delve.actions("A")


def test_levitate_works_on_one_who_has_moved():
    delve = Delve("0A 0B 0 2 . 0T", power=4, A=caster(), B={"move": 1})
    delve.do("B", "move", (2, 0))
    delve.do("A", "levitate", target="B")
    assert delve["B"].tile == (3, 0)


def test_levitate_lifts_a_warrior_out_of_a_pin():
    delve = Delve("0A 0 0T 0B 2", power=4, A=caster(), B="shooter")
    delve.do("A", "levitate", target="B")
    assert "pinned" not in delve["B"].statuses
    assert delve.actions("B") == {"shoot"}


def test_floating_from_one_pin_into_another_gives_no_escape():
    delve = Delve("0A 0 0T 0B 2 2U", power=4, A=caster())
    delve.do("A", "levitate", target="B")
    assert delve.actions("B") == {"melee"}


@pytest.mark.parametrize("orders", [("levitate", "spell"), ("spell", "levitate")])
def test_levitate_does_not_use_up_the_casters_attack(orders):
    delve = Delve("2 0A 0 0T", power=6, A=caster())
    for action in orders:
        delve.do("A", action, dice=[1] if action == "spell" else [])
    assert (delve["A"].tile, power(delve)) == ((0, 0), (0, 0))


def test_monsters_neither_levitate_nor_are_levitated():
    delve = Delve("0A 0 0T 2", power=6, A=caster(), T=caster())
    assert "levitate" not in delve.actions("A")
    delve.end_phase()
    assert "levitate" not in delve.actions("T")


def test_a_bolt_ignores_armour_and_takes_the_place_of_the_attack():
    delve = Delve("0A 0 0T", power=5, A=caster(), T={"toughness": 2, "armour": 9})
    delve.do("A", "spell", dice=[3, 4])
    assert (delve["T"].health, power(delve), delve.actions("A")) == (15, (3, 0), set())


def test_a_bolt_needs_power_and_range():
    assert "spell" not in Delve("0A 0 0T", power=1, A=caster()).actions("A")
    assert "spell" in Delve("0A 0 0 0 0 0 0T", power=2, A=caster()).actions("A")
    assert "spell" not in Delve("0A 0 0 0 0 0 0 0T", power=2, A=caster()).actions("A")


@pytest.mark.parametrize(("face", "health"), [(1, 17), (6, 20)])
def test_healing_restores_a_die_of_health_to_the_hurt_and_no_more_than_was_lost(face, health):
    delve = Delve("1A 1B 0 . 0T", power=3, A=caster())
    assert "heal" not in delve.actions("A")
    delve.do("B", "jump", dice=[1, 4])
    delve.do("A", "heal", dice=[face])
    assert (delve["B"].health, power(delve), delve.actions("A")) == (health, (0, 0), set())


def test_a_warrior_is_levitated_once_a_phase_by_whichever_caster():
    casters = {name: {"role": "caster", "power": 20} for name in "AC"}
    delve = Delve("0A 0B 1 2\n0C 0 1 2\n. . . .\n0T . . .", **casters)
    delve.do("A", "levitate", (2, 0), "B")
    assert not options_for(delve.referee, "A", "levitate", target="B")
    assert not options_for(delve.referee, "C", "levitate", target="B")
    assert "already" in delve.reasons("B", (3, 0))["levitate"]
    delve.next_round()
    delve.do("A", "levitate", (3, 0), "B")
    assert delve["B"].tile == (3, 0)
