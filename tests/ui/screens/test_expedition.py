from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.campaign.expedition import travel
from game.campaign.expedition.staging.retreat import retreat_zone
from game.campaign.party.items import carrier_of
from game.campaign.party.members import promotions_offered
from game.campaign.party.state import Death, Ending, Member, Outcome
from game.input.intents import Nudge, Signal
from game.rules.registry import ruleset
from game.rules.ruleset import options_of
from game.saves.records.battle import save_battle
from game.saves.store import read_save
from game.terms import Role, Side
from game.ui.battle.screen import BattleScreen
from game.ui.screens.camp.ending import EndingScreen
from game.ui.screens.camp.screen import CampScreen
from game.ui.screens.expedition.entry import ExpeditionStart
from game.ui.screens.expedition.seeds import seed_in
from game.ui.screens.expedition.texts import stretch_title
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.title import TitleScreen
from game.ui.screens.wayside.event import EventScreen
from tests.campaign.expedition.stages import advanced, begun, changed, seasoned, victorious, with_stop
from tests.campaign.expedition.steward import counted, fought, session_of
from tests.old_saves.freeze import HERE as OLD_SAVES
from tests.pilot import Pilot
from tests.screenshots.expedition import opened
from tests.ui.test_layout import assert_legible

UP, DOWN, LEFT, RIGHT = Nudge(0, -1), Nudge(0, 1), Nudge(-1, 0), Nudge(1, 0)
YES, BACK = Signal.CONFIRM, Signal.BACK


def intend(pilot, *intents):
    """Send what a gamepad would."""
    for intent in intents:
        pilot.app.screen = pilot.app.screen.handle(intent) or pilot.app.screen
    pilot.frame()


def click(pilot, *labels):
    for label in labels:
        pilot.click_on(label)


def kept(pilot):
    return pilot.app.context.save_writer.game.expedition


def continued(pilot, saves):
    """Quit, start the game again, and choose Continue."""
    pilot.app.context.save_writer.flush()
    again = Pilot(saves=saves)
    again.click_on("Continue")
    return again


def test_by_mouse_from_the_outset_to_the_first_battle():
    pilot = Pilot(lambda context: ExpeditionStart(context, None, seed=5))
    click(pilot, "Party", "Rules", "Difficulty", "Retries", "Set out", "Take the road")
    stop = kept(pilot).road[0][1]
    click(pilot, stop.title, "March")
    session = pilot.app.screen.session
    assert (kept(pilot).seed, session.rules.name, session.difficulty) == (5, "dungeon", "hard")
    assert (kept(pilot).starting_party, kept(pilot).may_retry) == ("hunters", True)
    assert session.board.title == stop.title
    assert [unit.name for unit in session.view(Side.PLAYER).own] == [each.name for each in kept(pilot).party]


def by_mouse(pilot, state, perk):
    click(
        pilot,
        "Tend wounds",
        state.party[1].name,
        "Choose a promotion",
        ruleset(state.rules).content.promotions[perk].title,
        "Items",
        state.party[0].name,
        "Done",
        "Drill",
    )
    click(pilot, "1 empty place", "Hire a volunteer")
    pilot.click_on(next(line for _, line in pilot.app.canvas.lines if line.endswith(", Cutpurse")))
    click(pilot, "Take the road", state.road[2][state.lanes_open(2)[1]].title, "March", "March anyway")


def by_gamepad(pilot, state, perk):
    intend(pilot, YES, DOWN, YES, BACK, DOWN, RIGHT, YES, RIGHT, YES, YES, YES, YES, BACK, UP, UP, YES, LEFT)
    intend(pilot, DOWN, DOWN, DOWN, YES, YES, YES, LEFT, DOWN, DOWN, YES, Signal.NEXT, YES, UP, YES)


@pytest.mark.parametrize("play", [by_mouse, by_gamepad])
def test_every_chore_at_camp_and_the_march(play):
    state = seasoned("dungeon")
    perk = list(promotions_offered(state, state.party[1]))[1]
    play(pilot := opened(state), state, perk)
    after = kept(pilot)
    assert (after.party[0].wounds, after.party[1].promotions[-1], after.party[1].merit) == (0, perk, 8)
    assert (carrier_of(after, "rope").name, after.party[-1].role, after.supplies) == (
        state.party[1].name,
        Role.SCOUT,
        1,
    )
    assert after.visiting.lane == state.lanes_open(2)[1]
    assert isinstance(pilot.app.screen, BattleScreen)


def test_what_cannot_be_bought_says_why_and_a_figure_can_be_clicked():
    pilot = opened(state := replace(seasoned(), supplies=0))
    pilot.click_on("Tend wounds")
    assert "not enough supplies" in pilot.text
    assert kept(pilot) == state
    frame = pilot.app.screen.frame
    third = next(each for each in frame.figures if each.figure.name == state.party[2].name)
    pilot.click(frame.viewport.to_window(third.rect).center)
    assert "Surgeon" in pilot.text


@pytest.mark.parametrize("scouted", [False, True])
def test_the_road_ahead_is_hidden_until_scouted_and_cannot_be_marched_to(scouted):
    pilot = opened(state := begun(scouted=(0,) * scouted))
    pilot.click_on("Take the road")
    intend(pilot, RIGHT, RIGHT, YES)
    assert [stop.title in pilot.text for stops in state.road[1:4] for stop in stops] == [scouted] * 8
    assert ("Unknown country" in pilot.text, kept(pilot)) == (not scouted, state)


@pytest.mark.parametrize(
    ("rules", "said"), [("squad", "4 veterans, with"), ("dungeon", "5 veterans (Savage)")]
)
def test_a_sign_says_what_its_veterans_have(rules, said):
    pilot = opened(advanced(begun(rules), 14))
    pilot.click_on("Take the road")
    assert said in pilot.text


def test_quitting_at_camp_and_in_battle_loses_nothing(tmp_path):
    pilot = opened(seasoned(), saves=tmp_path)
    pilot.click_on("Tend wounds")
    state, pilot = kept(pilot), continued(pilot, tmp_path)
    assert (type(pilot.app.screen), kept(pilot), state.supplies) == (CampScreen, state, 6)
    click(pilot, "Take the road", "March", "March anyway")
    battle = pilot.app.screen
    battle.carry_out(battle.session.advice())
    pilot = continued(pilot, tmp_path)
    assert save_battle(pilot.app.screen.session.record()) == save_battle(battle.session.record())
    assert len(list(tmp_path.glob("**/*.json"))) == 1


def test_a_finished_battle_is_counted_once_whenever_the_game_is_quit(tmp_path):
    state = with_stop(begun(), foes=2)
    session = fought(session_of(state))
    once = counted(state, session)
    pilot = opened(state, session.record(), saves=tmp_path)
    pilot.settle()
    assert "Victory" in pilot.text
    assert f"{once.supplies - state.supplies} supplies won." in pilot.text
    for _ in range(2):
        pilot = continued(pilot, tmp_path)
        assert (type(pilot.app.screen), kept(pilot)) == (EventScreen, once)
    click(pilot, "Menu", "Watch the last battle")
    assert isinstance(pilot.app.screen, ReplayScreen)


def test_a_defeat_leads_to_the_record_and_the_save_opens_on_it(tmp_path):
    state = advanced(begun(members=(Member("Una", Role.CASTER, wounds=6),)), 2)
    state = with_stop(
        replace(state, history=(replace(state.history[0], relieved=True), state.history[1])), foes=9
    )
    pilot = opened(state, fought(session_of(state)).record(), saves=tmp_path)
    pilot.settle()
    pilot.click_on("The party's record")
    pilot.app.context.save_writer.flush()
    game = read_save(pilot.app.context.save_writer.autosave)
    for each in (pilot, opened(game.expedition, game.battle)):
        assert "The beacon stays dark" in each.text
        each.click_on("The party")
        assert f"Fell at {state.here.title}" in each.text
    click(pilot, "The road", "Back", "Set out again", "Back", "Title screen")
    assert isinstance(pilot.app.screen, TitleScreen)


def at_the_exit(state, count):
    """Return a battle in which so many of the party have walked into the exit."""
    session = session_of(state)
    zone = retreat_zone(session.board, session.record().start.units.values())
    for member in state.party:
        view = session.view(Side.PLAYER)
        moves = options_of(session.rules, view, view.units[member.name])
        way = next((each for each in moves if each.action == "move" and each.tile in zone), None)
        if way and sum(unit.tile in zone for unit in view.own) < count:
            session.do(way)
    return session.record()


def test_a_battle_is_left_by_its_exit_at_the_price_named_and_not_from_the_menu():
    state = travel.march(begun(supplies=5), 0)
    pilot = opened(state, at_the_exit(state, 2))
    pilot.settle()
    intend(pilot, Signal.END_TURN)
    assert "Retreat?" not in pilot.text
    pilot = opened(state, at_the_exit(state, 4))
    pilot.settle()
    intend(pilot, Signal.MENU)
    assert not {row.label for row in pilot.app.screen.menu._rows} & {"Retreat", "Restart the battle"}
    intend(pilot, BACK, Signal.END_TURN)
    assert "2 supplies of the party's 5" in pilot.text
    assert "is outside the exit" in pilot.text
    intend(pilot, UP, YES)
    assert (kept(pilot).supplies, kept(pilot).battles[0].outcome) == (3, Outcome.RETREATED)
    assert len(kept(pilot).party) == 4
    click(pilot, "Menu", "Abandon the expedition", "Abandon")
    assert (type(pilot.app.screen), kept(pilot).ending) == (EndingScreen, Ending.ABANDONED)


def test_a_lost_battle_may_still_be_retried_after_the_game_is_killed_on_its_result(tmp_path):
    state = with_stop(begun(members=(Member("Una", Role.CASTER, wounds=6),), may_retry=True), foes=9)
    pilot = opened(state, fought(session_of(state)).record(), saves=tmp_path)
    pilot.settle()
    pilot = continued(pilot, tmp_path)
    pilot.settle()
    pilot.click_on("Try again")
    pilot = continued(pilot, tmp_path)
    assert (kept(pilot).visiting, kept(pilot).history) == (travel.retry(state).visiting, ())
    assert not pilot.app.screen.session.under_way


@pytest.mark.parametrize(("text", "seed"), [
    ("42", 42), (" 007\r\n", 7), ("Seed: 123,456", 123456), ("Squad rules, hard, seed 9.", 9),
    ("1 234 567", 1234567), ("", None), ("seed", None),
    ("-3", None), ("1.5", None), ("12 34", None), ("1000000000", None), ("9" * 5000, None),
], ids=lambda value: str(value)[:12])  # fmt: skip
def test_a_seed_is_read_as_people_send_it(text, seed):
    assert seed_in(text) == seed


def test_a_seed_is_typed_copied_and_pasted_and_a_bad_one_changes_nothing(monkeypatch):
    clipboard = []
    monkeypatch.setattr(pygame.scrap, "put_text", clipboard.append)
    monkeypatch.setattr(pygame.scrap, "get_text", clipboard.pop)

    def type_(text):
        pilot.app.handle(pygame.Event(pygame.TEXTINPUT, text=text))
        pilot.frame()

    pilot = Pilot(lambda context: ExpeditionStart(context, None, seed=5))
    click(pilot, "Seed 5")
    type_("x")
    click(pilot, "Use this seed")
    assert "not a seed" in pilot.text
    click(pilot, "OK", "Back", "Seed 5")
    type_("812")
    click(pilot, "Copy", "OK", "Back", "Seed 5", "Paste", "Use this seed", "Set out")
    assert kept(pilot).seed == 812


def test_a_version_1_expedition_shows_its_road_and_its_battle_has_an_exit():
    game = read_save(OLD_SAVES / "v1" / "expedition_camp.json")
    pilot = opened(game.expedition)
    pilot.click_on("Take the road")
    assert game.expedition.road[-1][0].title in pilot.text
    game = read_save(OLD_SAVES / "v1" / "expedition_battle.json")
    battle = opened(game.expedition, game.battle).app.screen
    [way_out] = battle._mode.signposts(battle.seat)
    assert len(list(filter(battle.seat.view.board.standable, way_out.tiles))) == 8


def test_the_road_is_walked_into_the_other_stretches_by_keys_and_by_tabs():
    pilot = opened(state := begun())
    pilot.click_on("Take the road")
    intend(pilot, *[RIGHT] * 9)
    assert state.road[9][0].title in pilot.text
    pilot.click_on(stretch_title(state, 2))
    assert [state.road[leg][0].title in pilot.text for leg in (9, 14)] == [False, True]


def test_a_long_record_scrolls_to_its_last_name():
    fallen = [Member(f"Lost {number}", Role.SCOUT, death=Death(0, 1, "Reaver")) for number in range(12)]
    pilot = opened(replace(victorious(), members=(*victorious().members, *fallen)))
    pilot.click_on("The party")
    assert "Lost 11" not in pilot.text
    intend(pilot, *[DOWN] * 12)
    assert "Lost 11" in pilot.text


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
@pytest.mark.parametrize("scale", [100, 125], ids=["1280x720", "1024x576"])
def test_every_screen_is_legible_at_its_fullest(rules, scale):
    wordy = ("falling_blow", "mountaineer", "dead_ground")
    state = changed(seasoned(rules, scouted=(0,)), 0, promotions=wordy, merit=11)
    pilot = opened(changed(state, 1, merit=11), scale=scale)
    for intents in (
        [],
        [DOWN, YES],
        [YES],
        [BACK, BACK, DOWN, DOWN, DOWN, YES],
        [YES],
        [BACK, BACK, DOWN, YES],
    ):
        intend(pilot, *intents)
        assert_legible(pilot)
    for move in (DOWN, DOWN, RIGHT, UP, UP, RIGHT, RIGHT, *[LEFT] * 5, DOWN):
        intend(pilot, move)
        assert_legible(pilot)
    assert_legible(opened(victorious(rules), scale=scale))
    pilot.app.screen = ExpeditionStart(pilot.app.context, None, seed=1)
    pilot.frame()
    assert_legible(pilot)


def test_no_run_of_presses_at_camp_raises_or_overspends():
    luck = Random(1)
    pilot = opened(replace(seasoned("dungeon"), supplies=12), size=(640, 360))
    camping = pilot.app.screen
    for _ in range(120):
        intend(pilot, luck.choice([UP, DOWN, DOWN, LEFT, RIGHT, RIGHT, YES, YES, Signal.NEXT]))
        if not hasattr(pilot.app.screen, "cards"):
            pilot.app.screen = camping
    assert 0 <= kept(pilot).supplies < 12


@pytest.mark.parametrize(
    ("drawing", "perk", "tag"),
    [("0S 1 . 0T", "mountaineer", "climbs"), ("3S 0 . 0T", "soft_landing", "jumps down")],
)
def test_a_promoted_units_new_steps_are_previewed_played_and_logged(drawing, perk, tag):
    pilot = Pilot.in_battle(drawing, units={"S": {"promotions": frozenset({perk})}})
    pilot.settle()
    assert pilot.seat.rules.content.promotions[perk].title in pilot.text
    pilot.click_tile((1, 0))
    if pilot.orders.pending:
        pilot.press(pygame.K_RETURN)
    pilot.settle()
    assert f"S {tag}" in pilot.text
