"""The result screen, with all that it can say of a unit, in the made-up language."""

from collections import Counter

from game.battle.deeds import Deed, Fate
from game.text import tr
from tests.ui.test_result import at_the_result, won

FATES = [(None, True, ""), ("T", True, ""), ("T", False, ""), (None, False, "Poisoned"), (None, False, "")]


def test_every_deed_and_fate_and_the_best_turn(proofreader):
    pilot = at_the_result(won())
    hero, fallen = pilot.app.screen.aside.pages[0].parts
    hero.slain, hero.fate = ["T"], Fate(12, "T", False, "")
    for deeds in ([], *([deed] for deed in Deed), list(Deed)):
        hero.deeds = Counter(dict.fromkeys(deeds, 12))
        pilot.frame()
        hero.slain = []
    fallen.dead = True
    for fate in FATES:
        fallen.fate = Fate(12, *fate)
        pilot.frame()
    pilot.click_on(tr("Watch the best turn"))
    proofreader.approve()
