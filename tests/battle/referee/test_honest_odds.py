"""What the player is shown equals what comes of forcing every face of every die through the referee."""

from collections import Counter
from fractions import Fraction

import pytest

from game.rules.forecast import prospects
from game.rules.model.events import Hurt
from game.terms import Role, Side
from tests.forcing import HIT, MISS, ForcedDice, of_kind, option_for, order, referee_on, squad_on


class OnesAfter(ForcedDice):
    """Shows the given faces and then ones, and notes the dice that were rolled past the plan."""

    def __init__(self, faces):
        super().__init__(faces)
        self.unplanned = []

    def roll(self, sides):
        if self.faces:
            return super().roll(sides)
        self.unplanned.append(sides)
        return 1


def outcomes(play, faces=()):
    """Yield the exact chance and the result of every way that the dice can fall."""

    def trial(*more):
        dice = OnesAfter((*faces, *more))
        return play(dice), tuple(dice.unplanned)

    result, unplanned = trial()
    if not unplanned:
        yield Fraction(1), result
        return
    sides = unplanned[0]
    # Every face of a d100 is rolled, but those that lead the same way are followed only once.
    leads = [trial(face) if sides == 100 else face for face in range(1, sides + 1)]
    for lead, count in Counter(leads).items():
        for chance, result in outcomes(play, (*faces, leads.index(lead) + 1)):
            yield chance * Fraction(count, sides), result


ATTACKS = {
    "in the open":     ("0S 0 0T",  {},                 "shoot", 65),
    "from above":      ("2S 0 0T",  {},                 "shoot", 85),
    "at cover":        ("0S 0- 0T", {},                 "shoot", 45),
    "a hopeless shot": ("0S 0- 0T", {"aim": 0},         "shoot", 5),
    "a certain shot":  ("2S 0 0T",  {"aim": 95},        "shoot", 100),
    "a blow":          ("1S 0T",    {"role": "brute"},  "melee", 75),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "attacker", "action", "percent"), ATTACKS.values(), ids=list(ATTACKS))
def test_the_share_of_faces_that_hit_is_the_chance_shown(drawing, attacker, action, percent):
    hits = 0
    for face in range(1, 101):
        referee = squad_on(drawing, {"S": attacker}, OnesAfter([face]))
        option = option_for(referee, "S", action)
        hits += len(of_kind(referee.do(option), Hurt))
    assert (hits, option.chance) == (percent, percent / 100)


def test_overwatch_hits_on_just_the_faces_that_its_odds_allow():
    hits = 0
    for face in range(1, 101):
        referee = squad_on("1S 0 0- 0 0T", faces=OnesAfter([face]))
        order(referee, "S", "overwatch")
        referee.end_turn()
        hits += len(of_kind(order(referee, "T", "move", (3, 0)), Hurt))
    assert hits == 65 + 10 - 20 - 15


def assert_forecast_is_true(set_up, action, target, opening=()):
    """Compare the forecast of an order by S with all its outcomes. `opening` are the faces of the set-up."""
    referee = set_up(ForcedDice(opening))
    view, option = referee.state.view(Side.PLAYER), option_for(referee, "S", action, target=target)

    def play(dice):
        referee = set_up(dice)
        hurts = of_kind(referee.do(option), Hurt)
        left = referee.state.units.get(target)
        return left.health if left else 0, tuple(hurts)

    truth = list(outcomes(play, opening))
    prospect, before = prospects(referee.rules, view, option)[target], view.units[target].health
    assert sum(chance for chance, _ in truth) == 1
    assert prospect.expected == pytest.approx(sum(chance * abs(left - before) for chance, (left, _) in truth))
    assert prospect.death == pytest.approx(sum(chance for chance, (left, _) in truth if not left))
    return prospect, [(chance, hurt) for chance, (_, hurts) in truth for hurt in hurts]


@pytest.mark.parametrize("health", [4, 6])
@pytest.mark.parametrize("role", Role)
def test_the_forecast_of_a_squad_attack_is_the_enumerated_truth(role, health):
    def set_up(dice):
        return squad_on("1S 0T", {"S": role, "T": {"health": health}}, dice)

    action = "shoot" if role in ("shooter", "scout", "caster") else "melee"
    prospect, hurts = assert_forecast_is_true(set_up, action, "T")
    plain = [hurt.amount for _, hurt in hurts if not hurt.critical]
    criticals = [(chance, hurt.amount) for chance, hurt in hurts if hurt.critical]
    assert (prospect.least, prospect.most) == (min(plain), max(plain))
    assert prospect.critical_most == max((amount for _, amount in criticals), default=0)
    assert prospect.critical == pytest.approx(sum(chance for chance, _ in criticals) / 0.75)


def test_the_forecast_of_healing_counts_no_more_than_the_wound():
    def set_up(dice):
        referee = squad_on("0S 0A 0T", {"S": "caster"}, dice)
        referee.end_turn()
        order(referee, "T", "shoot", target="A")
        referee.end_turn()
        return referee

    prospect, _ = assert_forecast_is_true(set_up, "heal", "A", opening=(HIT, MISS, 3))
    assert prospect.healing


@pytest.mark.parametrize(
    ("drawing", "role", "action"), [("1S 0T", "fighter", "melee"), ("0S 0 1T", "shooter", "shoot")]
)
def test_the_forecast_of_a_dungeon_attack_is_the_enumerated_truth(drawing, role, action):
    def set_up(dice):
        return referee_on(drawing, "dungeon", {"S": role, "T": {"health": 4}}, dice)

    prospect, _ = assert_forecast_is_true(set_up, action, "T", opening=(3,))
    assert 0 < prospect.death < 1
