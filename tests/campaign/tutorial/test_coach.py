"""No lesson gets stuck, whatever the dice show and whatever the player tries."""

from random import Random

import pytest
from msgspec.structs import replace

from game.campaign.tutorial.lesson import FOLDER, EndTurn, GiveOrder, Order, Tool
from game.check.checks import check_map
from game.tiled.read.loader import read_map
from tests.campaign.tutorial.pupil import LESSONS, Pupil

SEEDS = range(40)
MOST_TRIES = 400
# A slow reader, who also takes a while to find each button.
WORDS_A_MINUTE = 180
SECONDS_A_PRESS = 4


def blunder(pupil, luck):
    """Do anything but what is asked, unless by luck."""
    view, done, step = pupil.view, pupil.coach.done, pupil.coach.step
    match luck.choice(["order", "deed", "end", "undo", "look"]):
        case "undo" if pupil.session.undo_obstacle is None:
            pupil.undo()
            assert pupil.coach.done < done
            assert isinstance(pupil.coach.step, GiveOrder)
        case "look":
            tools = frozenset(luck.sample(list(Tool), luck.randrange(3)))
            pupil.look(selected=luck.choice(view.own).name, cursor=luck.choice(view.own).tile, tools=tools)
        case kind:
            options = [each for each in pupil.options if kind == "order" or each.action != "move"]
            order = luck.choice(options) if options and kind != "end" else None
            right = order == pupil.coach.wanted and isinstance(step, GiveOrder if order else EndTurn)
            objection = pupil.attempt(order)
            if right:
                assert (objection, pupil.coach.done) == (None, done + 1)
            else:
                assert step.task in objection
                assert (pupil.view, pupil.coach.done) == (view, done)


@pytest.mark.parametrize("name", LESSONS)
def test_a_blundering_player_always_finishes(name):
    for seed in SEEDS:
        pupil, luck = Pupil(LESSONS[name], seed), Random(seed)
        party = len(pupil.view.own)
        for _ in range(MOST_TRIES):
            if pupil.coach.step is None:
                break
            assert not pupil.coach.stuck, (seed, pupil.coach.step.task)
            blunder(pupil, luck) if luck.random() < 0.65 else pupil.obey()
        assert pupil.coach.step is None, seed
        assert len(pupil.view.own) == party


def test_undo_goes_back_to_the_step_of_each_order():
    pupil = Pupil(LESSONS["ways_up"]).reach(4)
    pupil.undo()
    assert pupil.coach.step.task == "Take Corin up the ledge."
    pupil.undo()
    assert pupil.coach.step.task == "Take Maren up the ramp."


def test_the_right_tile_by_another_way_is_refused():
    pupil = Pupil(LESSONS["ways_up"]).reach(3)
    by_the_ramp = ((3, 6), (2, 5), (3, 4), (4, 4))
    detour = pupil.rules.move_along(pupil.view, pupil.view.units["Corin"], by_the_ramp)
    assert detour.tile == pupil.coach.tile
    assert "waypoints" in pupil.attempt(detour)


def test_a_step_that_the_board_does_not_allow_is_known_to_be_stuck():
    lesson = LESSONS["first_steps"]
    into_the_pond = replace(lesson.steps[0], order=Order("Oswin", "move", (4, 7)))
    assert Pupil(replace(lesson, steps=(into_the_pond,))).coach.stuck


def test_a_battle_that_ends_before_its_lesson_is_known_to_be_stuck():
    lesson = LESSONS["high_ground"]
    longer = replace(lesson, steps=(*lesson.steps, EndTurn(text="", task="")))
    pupils = [Pupil(longer, seed).reach(len(lesson.steps)) for seed in SEEDS]
    assert {(pupil.view.winner, pupil.coach.stuck) for pupil in pupils} == {("player", True), (None, False)}


def test_every_map_has_a_lesson_and_no_findings():
    findings = {path.stem: check_map(read_map(path)) for path in FOLDER.glob("*.tmx")}
    assert findings == {name: [] for name in LESSONS}


def minutes(course):
    steps = [step for lesson in course for step in lesson.steps]
    texts = [f"{step.text} {step.task} {max(step.passed, step.failed, key=len)}" for step in steps]
    words = sum(len(text.split()) for text in [*texts, *(lesson.closing for lesson in course)])
    confirmations = sum(isinstance(step, GiveOrder) and step.order.action != "move" for step in steps)
    presses = len(steps) + confirmations + len(course)
    return words / WORDS_A_MINUTE + presses * SECONDS_A_PRESS / 60


def test_the_basics_come_first_and_fit_in_ten_minutes_and_each_extra_lesson_in_two():
    basics = [lesson for lesson in LESSONS.values() if not lesson.extra]
    assert minutes(basics) <= 10
    for lesson in list(LESSONS.values())[len(basics) :]:
        assert lesson.extra
        assert minutes([lesson]) <= 2
