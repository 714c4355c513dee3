from tests.campaign.tutorial.learner import Learner


def test_the_coach_points_up_a_ledge(match_reference):
    match_reference("tutorial_ledge", Learner.in_lesson("ways_up").reach(3).surface)


def test_the_coach_keeps_clear_of_a_forecast_on_the_smallest_canvas(match_reference):
    learner = Learner.in_lesson("high_ground", scale=125).reach(2)
    learner.follow()
    match_reference("tutorial_forecast", learner.surface)
