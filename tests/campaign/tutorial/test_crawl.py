"""The crawl's lesson: what it says is so, and the party's walk cannot be got wrong."""

import pygame
from msgspec.structs import replace

from game.analysis.march import marches_to
from game.campaign.tutorial.lesson import Order
from game.rules.model import events as ev
from game.rules.model.units import ASLEEP
from tests.campaign.tutorial.learner import Learner
from tests.campaign.tutorial.pupil import LESSONS, Pupil

LESSON = LESSONS["crawl"]
DOOR = LESSON.steps[0].door


def at(step, seed=0):
    return Pupil(LESSON, seed).reach(step)


def places(view):
    return {unit.name: unit.tile for unit in view.own}


def test_the_door_shows_one_room_and_the_balcony_another():
    assert [len(at(step).view.board.rooms) for step in (0, 1, 3, 4)] == [1, 2, 2, 3]
    assert set(places(at(0).view).items()).isdisjoint(places(at(1).view).items())


def test_corin_gets_to_the_balcony_only_with_the_potion_which_is_then_gone():
    edge = Order("Corin", "move", LESSON.steps[3].order.tile)
    pupils = [at(2), at(3)]
    assert [bool(edge.among(each.rules, each.view)) for each in pupils] == [False, True]
    assert ["quicksilver" in each.view.units["Corin"].statuses for each in pupils] == [True, False]


def test_no_stairs_go_to_the_chest_and_the_sleepers_sleep_through_its_robbing():
    pupil = at(4)
    assert pupil.coach.tile not in pupil.rules.walking(pupil.view.board).connected(DOOR)
    view = pupil.reach(6).view
    (found,) = [event for event in pupil.events if isinstance(event, ev.Found)]
    assert view.gold == found.gold > 0
    assert found.item in view.units["Corin"].statuses
    assert [ASLEEP in unit.statuses for unit in view.foes_of(view.units["Corin"])] == [True, True]


def test_only_the_last_step_can_bring_an_event():
    before, after = [], []
    for seed in range(30):
        pupil = at(6, seed)
        before += [event for event in pupil.events if isinstance(event, ev.Happened)]
        after += [event for event in pupil.reach(7).events if isinstance(event, ev.Happened)]
    assert after
    assert not before


def test_every_other_walk_to_the_door_is_refused():
    pupil = at(0)
    offered = marches_to(pupil.rules, pupil.view, pupil.view.units["Maren"], DOOR)
    allowed = [pupil.coach.objection_on_the_march(march.orders) is None for march in offered]
    assert allowed == [True, False, False]


def test_a_walk_to_where_there_is_no_door_is_known_to_be_stuck():
    assert Pupil(replace(LESSON, steps=(replace(LESSON.steps[0], door=(5, 2)),))).coach.stuck


def test_a_halted_walk_is_taken_back_and_can_be_ordered_again():
    learner = Learner.in_lesson("crawl")
    start = places(learner.seat.view)
    for _ in range(5):
        if not learner.seat.marching:
            learner.act(learner.tutor.prompt)
    assert learner.seat.marching
    learner.press(pygame.K_ESCAPE)
    learner.settle()
    assert (places(learner.seat.view), learner.tutor.coach.done) == (start, 0)
    assert places(learner.reach(1).seat.view) == places(at(1).view)
