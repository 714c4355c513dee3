"""The result screen, with all that it can say of a unit, in the made-up language."""

from collections import Counter

from game.battle.statistics import Fate, Stat
from game.text import tr
from tests.ui.battle.test_result import at_the_result, won

FATES = [(None, True, ""), ("T", True, ""), ("T", False, ""), (None, False, "Poisoned"), (None, False, "")]


def test_every_statistic_and_fate_and_the_best_turn(proofreader):
    pilot = at_the_result(won())
    hero, fallen = pilot.app.screen.aside.pages[0].units
    hero.slain, hero.fate = ["T"], Fate(12, "T", False, "")
    for counts in ([], *([stat] for stat in Stat), list(Stat)):
        hero.counts = Counter(dict.fromkeys(counts, 12))
        pilot.frame()
        hero.slain = []
    fallen.dead = True
    for fate in FATES:
        fallen.fate = Fate(12, *fate)
        pilot.frame()
    pilot.click_on(tr("Watch the best turn"))
    proofreader.approve()
