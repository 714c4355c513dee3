"""The tutorial as it is seen and worked."""

from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.campaign.tutorial.lesson import Order
from game.input.intents import Select, Signal
from game.ui.screens.title import TitleScreen
from game.ui.screens.tutorial.entry import TICK, lesson_list, start_lesson, welcome
from tests.campaign.tutorial.learner import MOST_PRESSES, Learner, PadPlayer, Typist
from tests.campaign.tutorial.pupil import LESSONS
from tests.ui.test_layout import assert_legible

FUMBLES = [*map(ord, "wasdfgtuivzx1234"), pygame.K_RETURN, pygame.K_RETURN, pygame.K_TAB]


def card_of(learner):
    return next(rect for rect, _ in learner.app.canvas.hotspots)


def assert_nothing_is_hidden(learner):
    canvas, card = learner.app.canvas, card_of(learner)
    _, buttons, tile = learner.tutor.prompt
    assert_legible(learner)
    assert [rect for rect, _ in canvas.hotspots if card.colliderect(rect) and not card.contains(rect)] == []
    assert set(buttons) <= {intent for _, intent in canvas.hotspots}
    if tile:
        assert learner.surface.get_rect().collidepoint(learner.pixel_of(tile))
        assert not canvas.covers(learner.pixel_of(tile))
    assert not card.collidepoint(learner.pixel_of(learner.orders.unit.tile))
    # The pad player wakes its pad by centring the camera, which undoes the framing.
    if not (learner.orders.pending or canvas.on_gamepad):
        cast = learner.tutor.coach.lesson.cast & learner.seat.view.units.keys()
        assert [
            name for name in cast if canvas.covers(learner.pixel_of(learner.seat.view.units[name].tile))
        ] == []


# Keys send the intents that a pad does, so they are tried on just enough lessons to meet each kind of step.
@pytest.mark.parametrize(
    ("name", "player", "scale"),
    [(name, player, 125) for name in LESSONS for player in (Learner, PadPlayer)]
    + [(name, Typist, 100) for name in ("first_steps", "ways_up", "high_ground")],
)
def test_the_card_alone_leads_through_a_lesson(name, player, scale):
    learner = player.in_lesson(name, scale=scale)
    for _ in range(MOST_PRESSES):
        if learner.app.context.preferences.lessons_done:
            break
        if learner.coached and learner.tutor.coach.step:
            assert_nothing_is_hidden(learner)
        learner.follow()
    assert learner.app.context.preferences.lessons_done == [name]
    assert_legible(learner)
    assert "{" not in learner.text


@pytest.mark.parametrize("name", ["cover", "stairs_and_pins", "ways_down"])
def test_the_card_still_leads_to_the_end_after_random_presses(name):
    luck = Random(name)
    learner = Typist.in_lesson(name, seed=luck.randrange(1000))
    preferences = learner.app.context.preferences
    for _ in range(MOST_PRESSES):
        if preferences.lessons_done:
            break
        for key in luck.choices(FUMBLES, k=luck.randrange(5)):
            if learner.coached:
                learner.press(key)
        learner.settle()
        if not preferences.lessons_done:
            learner.follow()
    assert preferences.lessons_done == [name]


def test_a_wrong_move_and_an_early_end_are_refused_with_what_to_do():
    learner = Learner.in_lesson("first_steps")
    learner.click_tile((3, 6))
    assert "Not just now. Move Oswin to the marked tile." in learner.text
    learner.press(pygame.K_t)
    assert "Do not end the turn yet. Move Oswin to the marked tile." in learner.text
    assert not learner.app.screen.session.under_way


def test_the_card_leads_back_from_the_wrong_unit_order_choice_or_waypoint():
    learner = Learner.in_lesson("ways_down")
    learner.click_tile((3, 4))
    learner.press(pygame.K_TAB)
    assert learner.orders.pending.action == "jump"
    learner.follow()
    assert learner.orders.pending.action == "rope"
    learner.press(pygame.K_ESCAPE)
    learner.click_tile((3, 5))
    assert learner.tutor.prompt.buttons == (Signal.CANCEL,)
    learner.follow()
    learner.click(learner.pixel_of((1, 5)), pygame.BUTTON_MIDDLE)
    assert "drop the waypoint" in learner.text
    learner.click_on("Oswin")
    assert learner.tutor.prompt.buttons == (Select("Maren"),)
    learner.reach(1)


def test_undo_takes_the_card_back_too():
    learner = Learner.in_lesson("first_steps").reach(2)
    learner.click_on("Undo")
    assert "Move Oswin again." in learner.text


def test_an_order_that_cuts_short_the_last_one_is_judged_by_the_next_step():
    learner = Learner.in_lesson("first_steps").reach(1)
    learner.click_tile((6, 6))
    learner.press(pygame.K_t)
    learner.settle()
    assert learner.seat.view.round == 2


def test_the_text_names_keys_as_they_are_bound():
    learner = Learner.in_lesson("first_steps").reach(1)
    assert "Undo (U)" in learner.text
    learner.app.context.preferences.bindings.bind("undo", 0, "K")
    learner.frame()
    assert "Undo (K)" in learner.text


def test_a_lesson_can_be_skipped_restarted_or_left_and_is_not_then_ticked():
    learner = Learner.in_lesson("first_steps").reach(1)
    for button, then in [
        ("Restart the lesson", "Move Oswin to the marked tile."),
        ("Skip this lesson", "Lesson 2 of"),
        ("Leave for the title screen", "Height decides the fight."),
    ]:
        learner.click_on("Skip or leave")
        learner.click_on(button)
        assert then in learner.text
    assert learner.app.context.preferences.lessons_done == []


def test_a_lesson_that_cannot_go_on_offers_another_try(monkeypatch):
    lesson = LESSONS["first_steps"]
    into_the_pond = replace(lesson.steps[0], order=Order("Oswin", "move", (4, 7)))
    broken = replace(lesson, steps=(into_the_pond,))
    for module in ("tutor", "dialogs"):
        monkeypatch.setattr(f"game.ui.screens.tutorial.{module}.lessons", lambda: (broken,))
    learner = Learner(lambda context: start_lesson(context, broken))
    learner.wait(1)
    assert "Try again" in learner.text
    learner.click_on("Skip this lesson")
    assert isinstance(learner.app.screen, TitleScreen)


def test_the_offer_can_be_turned_down():
    learner = Learner(lambda context: welcome(context, TitleScreen(context)))
    learner.click_on("Not now")
    assert isinstance(learner.app.screen, TitleScreen)
    assert learner.app.context.preferences.tutorial_offered


def test_the_list_ticks_what_is_done_and_opens_on_the_next():
    def opening(context):
        context.preferences.lessons_done += ["first_steps", "a_lesson_of_another_version", "high_ground"]
        return lesson_list(context, TitleScreen(context))

    learner = Learner(opening)
    assert_legible(learner)
    ticked = [text for _, text in learner.app.canvas.lines if TICK in text]
    assert ticked == [f"1. First steps {TICK}", f"3. Aim and sight {TICK}"]
    learner.press(pygame.K_RETURN)
    assert "Lesson 2 of" in learner.text
