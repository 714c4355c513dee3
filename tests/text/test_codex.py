"""Every page of the codex, in the made-up language."""

import pytest

from game.rules.registry import ruleset
from game.terms import RulesName
from tests.ui.test_codex import every_page, opened


@pytest.mark.parametrize("rules", list(RulesName))
def test_every_page(proofreader, rules):
    pilot = opened(ruleset(rules))
    assert len(set(every_page(pilot))) == len(pilot.app.screen.codex.listings)
    proofreader.approve()
