from collections import Counter
from itertools import pairwise

import pytest

from game.battle.referee.dice import SeededDice


def faces(dice, sides, count):
    return [dice.roll(sides) for _ in range(count)]


def chi_squared(counts, kinds):
    expected = counts.total() / kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


# Fair dice pass these limits 999 times in 1,000.
@pytest.mark.parametrize(("sides", "limit"), [(6, 20.5), (100, 148.2)])
def test_every_face_comes_up_as_often_as_the_rest(sides, limit):
    counts = Counter(faces(SeededDice(1), sides, 20_000))
    assert set(counts) == set(range(1, sides + 1))
    assert chi_squared(counts, sides) < limit


def test_a_roll_says_nothing_about_the_next():
    assert chi_squared(Counter(pairwise(faces(SeededDice(2), 6, 20_000))), 36) < 66.6


def test_a_stream_resumes_from_its_count():
    assert faces(SeededDice(7, rolled=5), 100, 5) == faces(SeededDice(7), 100, 10)[5:]


def test_each_seed_has_a_stream_of_its_own():
    assert len({tuple(faces(SeededDice(seed), 100, 8)) for seed in (0, 1, -1, 11, 2**80)}) == 5


def test_a_seed_gives_the_same_faces_on_every_platform():
    assert faces(SeededDice(1), 100, 6) == [71, 71, 13, 57, 2, 86]
