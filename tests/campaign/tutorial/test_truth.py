"""What the lessons say is what the rules do."""

import re

import pytest

from game.analysis.threat.threat_map import ThreatMap
from game.battle.referee.random_events import EVENT_ROLL
from game.input.intents import Select
from game.input.orders import Orders
from game.level.grid import squares_apart
from game.rules.dungeon import climbing, levels, rope
from game.rules.forecast import prospects
from game.rules.model.events import Hurt
from game.rules.model.units import Meter
from game.rules.registry import ruleset
from game.rules.squad import aim
from game.terms import Cover, Side, Way
from game.ui.battle.hud.overlays.threat import SHADES, ThreatOverlay
from tests.campaign.tutorial.pupil import LESSONS, Pupil
from tests.sketch import sketch_board

SEEDS = range(60)
SPELLED = r"\b(two|three|four|five|six|seven|eight|nine|ten)\b"


def at(name, step, seed=0):
    return Pupil(LESSONS[name], seed).reach(step)


def unit(pupil, name):
    return pupil.view.units.get(name) or pupil.session.view(Side.ENEMY).units[name]


def sight(pupil, name):
    return pupil.rules.sight_range(pupil.view.board, unit(pupil, name))


def sight_gained(pupil, height):
    board = sketch_board(f"{height}A")
    (climber,) = pupil.rules.recruit(board.spawns)
    return pupil.rules.sight_range(board, climber) - climber.profile.sight


def way_taken(pupil, way):
    """Return the rise and the cost of the wanted move's one change of height, which must be by this way."""
    board, wanted = pupil.view.board, pupil.coach.wanted
    mover = unit(pupil, wanted.unit)
    steps = zip((mover.tile, *wanted.path), wanted.path, strict=False)
    ((foot, top),) = [(a, b) for a, b in steps if board.height(a) != board.height(b)]
    assert board.way(foot) is way
    return [board.height(top) - board.height(foot), pupil.rules.steps(board, mover).halves(foot, top) / 2]


def rise(pupil):
    wanted = pupil.coach.wanted
    return levels.levels_up(pupil.view.board, unit(pupil, wanted.mover).tile, wanted.tile)


def actions_spent(pupil):
    name = pupil.coach.wanted.unit
    before = unit(pupil, name).left(Meter.ACTIONS)
    pupil.obey()
    return [before, before - unit(pupil, name).left(Meter.ACTIONS)]


def next_roll(pupil):
    """Play on until a die is rolled, and return what for."""
    seen = len(pupil.observation.checks)
    while len(pupil.observation.checks) == seen:
        pupil.obey()
    return pupil.observation.checks[seen].check


def sum_of(check, *modifiers):
    assert set(check.modifiers) == set(modifiers)
    return [*(abs(check.modifiers[name]) for name in modifiers), round(check.chance * 100)]


def high_and_low(pupil):
    down, up = next_roll(pupil), next_roll(pupil)
    return [down.modifiers["height"], up.modifiers["height"], down.needs, down.difficulty]


def risks(pupil):
    """Return the threat map's figures for where Corin is and where he is sent."""
    corin = unit(pupil, "Corin")
    chances = ThreatMap(pupil.rules, pupil.view, corin).chance
    return [round(100 * chances[y, x]) for x, y in (corin.tile, pupil.coach.tile)]


def feat(pupil):
    check = pupil.coach.wanted.check
    return [check.modifiers["initiative"], check.difficulty]


def shove_tiles(pupil):
    before = unit(pupil.reach(3), "Oswin").tile
    return [squares_apart(before, unit(pupil.reach(4), "Oswin").tile)]


def fall(pupil):
    board, skarn, seen = pupil.view.board, unit(pupil, "Skarn"), len(pupil.events)
    pupil.obey()
    (harm,) = [event.amount for event in pupil.events[seen:] if isinstance(event, Hurt)]
    drop = board.height(skarn.tile) - board.height(pupil.view.fallen[0].tile)
    return [harm / drop, drop, skarn.health]


def turns_to_die(pupil):
    first = pupil.view.round
    while "Maren" in pupil.view.units:
        last = pupil.view.round
        pupil.session.end_turn()
    return last - first + 1


# Each number in each step's text, in order, as the rules give it when the step begins.
QUOTED = {
    ("first_steps", 0): actions_spent,
    ("ways_up", 1): lambda pupil: [unit(pupil, "Maren").profile.move, *way_taken(pupil, Way.RAMP)],
    ("ways_up", 3): lambda pupil: way_taken(pupil, Way.LEDGE),
    ("ways_up", 4): lambda pupil: way_taken(pupil, Way.LADDER),
    ("high_ground", 0): lambda pupil: [sight(pupil, "Oswin"), sight_gained(pupil, 1), sight_gained(pupil, 4)],
    ("high_ground", 1): lambda pupil: [sight(pupil, "Oswin"), sight(pupil, "Vetch")],
    ("high_ground", 2): lambda pupil: [
        aim.AIM_PER_LEVEL,
        aim.MAX_HEIGHT_AIM,
        *sum_of(next_roll(pupil), "aim", "height")[::2],
    ],
    ("cover", 1): lambda pupil: [-aim.COVER_AIM[Cover.HALF], -aim.COVER_AIM[Cover.FULL], *risks(pupil)],
    ("cover", 2): lambda pupil: sum_of(next_roll(pupil), "aim", "cover")[::2],
    ("cover", 5): lambda pupil: sum_of(next_roll(pupil), "aim")[1:],
    ("overwatch", 1): lambda pupil: [-next_roll(pupil).modifiers["overwatch"]],
    ("overwatch", 2): lambda pupil: sum_of(next_roll(pupil), "aim", "height", "overwatch"),
    ("stairs_and_pins", 0): lambda pupil: [unit(pupil, "Maren").left(Meter.SQUARES)],
    ("stairs_and_pins", 1): high_and_low,
    ("stairs_and_pins", 4): lambda pupil: [unit(pupil, "Corin").left(Meter.ESCAPES), next_roll(pupil).needs],
    ("ways_down", 0): lambda pupil: [rope.ROPE_LEVELS],
    ("ways_down", 1): lambda pupil: list(range(1, next_roll(pupil).needs)),
    ("ways_down", 2): feat,
    ("ways_over", 0): lambda pupil: [climbing.CLIMB_LEVELS, *feat(pupil)],
    ("ways_over", 1): lambda pupil: [rise(pupil), ruleset("dungeon").content.abilities["levitate"].power],
    ("falls", 0): shove_tiles,
    ("falls", 1): fall,
    ("props", 2): lambda _: actions_spent(at("props", 0))[1:],
    ("scouting", 4): lambda pupil: [turns_to_die(pupil), actions_spent(at("scouting", 4))[1]],
    ("holding", 0): lambda pupil: [pupil.reach(6).view.round],
    ("crawl", 6): lambda _: [EVENT_ROLL],
}


def numbers(text):
    assert not re.search(SPELLED, text, re.IGNORECASE), "write a number in digits, so that it is checked"
    return [int(number) for number in re.findall(r"-?\d+", text.replace("\N{MINUS SIGN}", "-"))]


@pytest.mark.parametrize("name", LESSONS)
def test_every_number_is_the_rules_own(name):
    assert numbers(LESSONS[name].closing) == []
    for index, step in enumerate(LESSONS[name].steps):
        ruled = QUOTED[name, index](at(name, index)) if (name, index) in QUOTED else []
        assert numbers(" ".join((step.text, step.task, step.passed, step.failed))) == ruled, step.text


def has(name, status):
    return lambda pupil, _: status in unit(pupil, name).statuses


def hurt(name):
    return lambda _, events: any(isinstance(event, Hurt) and event.unit == name for event in events)


def unhurt_and_standing(name):
    return lambda *state: not hurt(name)(*state) and not has(name, "prone")(*state)


# What is so after a step exactly when it says that its roll passed.
OUTCOMES = {
    ("high_ground", 2): hurt("Vetch"),
    ("cover", 3): hurt("Corin"),
    ("cover", 5): hurt("Sorrel"),
    ("overwatch", 2): hurt("Skarn"),
    ("stairs_and_pins", 1): hurt("Grist"),
    ("stairs_and_pins", 3): hurt("Maren"),
    ("stairs_and_pins", 4): lambda pupil, _: any(
        each.unit == "Corin" and each.path for each in pupil.options
    ),
    ("ways_down", 1): has("Maren", "rope"),
    ("ways_down", 2): unhurt_and_standing("Oswin"),
    ("ways_over", 0): lambda pupil, _: pupil.view.board.height(unit(pupil, "Wenna").tile) == 1,
}


@pytest.mark.parametrize(
    ("name", "index"),
    [(name, index) for name in LESSONS for index, step in enumerate(LESSONS[name].steps) if step.passed],
)
def test_a_remark_tells_what_the_dice_did(name, index):
    step, said = LESSONS[name].steps[index], set()
    for seed in SEEDS:
        pupil = at(name, index, seed)
        seen = len(pupil.events)
        pupil.obey()
        passed = OUTCOMES[name, index](pupil, pupil.events[seen:])
        assert pupil.coach.remark == (step.passed if passed else step.failed)
        said.add(pupil.coach.remark)
    assert said == {step.passed, step.failed}


def test_the_first_moves_are_one_action_the_last_action_and_a_dash():
    assert [actions_spent(at("first_steps", step)) for step in (0, 1, 3)] == [[2, 1], [1, 1], [2, 2]]
    pupil = at("first_steps", 3)
    oswin = unit(pupil, "Oswin")
    assert pupil.rules.move_limits(pupil.view, oswin).halves == 2 * pupil.rules.stride(oswin)


@pytest.mark.parametrize(
    ("name", "enemy", "step"),
    [("first_steps", "Vetch", 4), ("high_ground", "Vetch", 1), ("cover", "Sorrel", 0)],
)
def test_an_enemy_is_spotted_just_when_the_lesson_says(name, enemy, step):
    assert [enemy in at(name, each).view.units for each in range(step + 1)] == [False] * step + [True]


def test_who_is_said_to_be_unseen_is():
    assert "Oswin" not in at("high_ground", 1).session.view(Side.ENEMY).units
    assert "Skarn" not in at("overwatch", 2).view.units


def test_the_rock_is_half_cover_and_shaded_safer_than_the_open():
    pupil = at("cover", 1)
    assert list(pupil.rules.cover_around(pupil.view.board, pupil.coach.tile).values()) == [Cover.HALF]
    overlay, orders = ThreatOverlay(), Orders(pupil.rules, pupil.view)
    overlay.shown = True
    orders.handle(Select("Corin"))
    overlay.update(orders, lingering=False)
    shade = {tile: SHADES.index((each.colour, each.fill)) for each in overlay.regions for tile in each.tiles}
    assert shade[pupil.coach.tile] < shade[orders.unit.tile]


def test_the_log_shields_sorrel_until_he_is_flanked():
    (shot,) = [option for option in at("cover", 4).options if option.action == "shoot"]
    assert "cover" in shot.modifiers
    flanking = at("cover", 5).coach.wanted
    assert "cover" not in flanking.modifiers
    assert prospects(ruleset("squad"), at("cover", 5).view, flanking)["Sorrel"].critical


def test_the_pin_comes_from_the_same_level_only():
    def pinned(step):
        return {
            name for name, each in at("stairs_and_pins", step).view.units.items() if "pinned" in each.statuses
        }

    assert (pinned(2), pinned(3)) == (set(), {"Corin", "Grist"})


def test_no_stairs_lead_down_to_where_the_rope_does():
    pupil = at("ways_down", 0)
    assert pupil.coach.tile not in pupil.rules.steps(pupil.view.board, unit(pupil, "Maren")).connected(
        unit(pupil, "Maren").tile
    )
