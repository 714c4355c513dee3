"""Each thing that the extra lessons say will happen, or could, does."""

from game.campaign.tutorial.lesson import Order
from game.level.grid import squares_apart
from game.rules.forecast import prospects
from game.rules.model import events as ev
from game.rules.model.units import REPORT
from game.terms import Side
from tests.campaign.tutorial.pupil import LESSONS, Pupil


def at(name, step=None):
    return Pupil(LESSONS[name]).reach(len(LESSONS[name].steps) if step is None else step)


def give(pupil, *orders):
    """Give either side's orders behind the coach's back. None ends a turn."""
    session = pupil.session
    for order in orders:
        session.do(
            Order(*order).among(pupil.rules, session.view(session.acting))
        ) if order else session.end_turn()
    return pupil.view


def carriers(view):
    return [unit.name for unit in view.units.values() if REPORT in unit.statuses]


def test_nothing_in_them_is_left_to_a_roll_to_hit():
    assert not any(at(name).observation.checks for name, lesson in LESSONS.items() if lesson.extra)


def test_the_fall_kills_skarn_and_oswin_only_slides():
    before, after = at("falls", 3).view.units["Oswin"], at("falls").view
    assert [unit.name for unit in after.fallen] == ["Skarn"]
    assert (after.units["Oswin"].tile, after.units["Oswin"].health) == ((4, 2), before.health)


def test_left_on_the_edge_oswin_could_be_shoved_off():
    view = give(at("falls", 2), None, ("Grist", "move", (6, 3)), ("Grist", "shove", None, "Oswin"))
    assert view.board.height(view.units["Oswin"].tile) == 0


def test_the_boulder_crushes_skarn_and_gains_from_the_drop():
    pupil = at("props", 1)
    assert [unit.name for unit in pupil.view.fallen] == ["Skarn"]
    assert pupil.rules.content.props["boulder"].impact_per_level > 0


def test_only_the_chain_reaches_vetch_and_the_forecast_says_so():
    pupil = at("props", 1)
    shot, content = pupil.coach.wanted, pupil.rules.content
    assert shot.check is None
    blast = content.abilities[content.props["keg"].bursts]
    assert squares_apart(shot.tile, pupil.view.units["Vetch"].tile) > blast.area
    assert set(prospects(pupil.rules, pupil.view, shot)) == {"Vetch"}
    pupil.obey()
    assert (pupil.view.props, "Vetch" in pupil.view.units) == ({}, False)


def test_without_the_ladder_grist_goes_round_or_spends_his_turn():
    pupil = at("props")
    grist, maren = (pupil.view.units[name] for name in ("Grist", "Maren"))
    steps = pupil.rules.steps(pupil.view.board, grist)
    assert steps.halves((3, 4), maren.tile) is None
    assert maren.tile in steps.connected(grist.tile)
    view = give(pupil, None, ("Grist", "move", (3, 5)), ("Grist", "raise_ladder"))
    assert view.board.way((3, 4)) == "ladder"
    assert pupil.rules.content.abilities["raise_ladder"].ends_turn


def test_there_is_no_report_until_the_top_is_clear():
    assert carriers(give(at("scouting", 1), None)) == []
    assert carriers(give(at("scouting", 2), None)) == ["Maren"]


def test_the_report_is_dropped_taken_and_carried_out():
    downed, taken, revived, home = (at("scouting", step).view for step in (3, 4, 5, None))
    assert (downed.units["Maren"].downed, carriers(downed)) == (True, [])
    assert [prop.type for prop in downed.props.values()] == [REPORT]
    assert carriers(taken) == carriers(revived) == ["Oswin"]
    assert not revived.units["Maren"].downed
    assert [any(each.unit == "Maren" for each in at("scouting", step).options) for step in (5, 6)] == [
        False,
        True,
    ]
    assert (home.winner, home.ending, home.units["Maren"].tile in home.board.exit) == (
        "player",
        "objective",
        False,
    )
    assert not home.units["Maren"].can_be_downed


def test_skarn_arrives_where_he_was_announced_and_has_only_the_ramp():
    (arrival,) = at("holding", 1).view.arrivals
    view = at("holding", 2).view
    assert (arrival.side, arrival.tile) == (Side.ENEMY, view.units["Skarn"].tile)
    assert list(view.board.ways.values()) == ["ramp"]


def test_the_shell_would_hit_oswin_and_those_round_him():
    for orders in ([], [("Oswin", "move", (4, 2))]):
        oswin = give(at("holding", 2), *orders, None).units["Oswin"]
        assert oswin.health < oswin.profile.health


def test_the_shell_misses_the_pike_stops_skarn_and_the_ground_is_held():
    pupil = at("holding")
    assert [event.unit for event in pupil.events if isinstance(event, ev.Hurt)] == ["Skarn"]
    assert any(isinstance(event, ev.PropRemoved) and event.burst for event in pupil.events)
    assert pupil.view.units["Skarn"].tile != LESSONS["holding"].steps[-1].enemy[0].tile
    assert (pupil.view.winner, pupil.view.ending) == ("player", "objective")
