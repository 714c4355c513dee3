"""Where a monkey could be, and where it is. Each place is a heading and a name."""

import inspect
import sys

from game.content.language import choice
from game.terms import RulesName
from game.ui.battle.battle_mode import BattleMode
from game.ui.battle.screen import BattleScreen
from game.ui.screen import Screen

STATES = {
    "dialogue": lambda screen: screen.seat.dialogue,
    "crawl": lambda screen: screen.session.board.explore,
    "two players": lambda screen: screen.session.hotseat,
    **{rules: lambda screen, rules=rules: screen.session.rules.name == rules for rules in RulesName},
}


def everywhere():
    """The screens and the modes are found in the source, so that a new one cannot be left out."""
    modules = [module for name, module in sys.modules.items() if name.startswith("game.ui.")]
    classes = {each for module in modules for _, each in inspect.getmembers(module, inspect.isclass)}
    methods = [name for name in vars(Screen) if not name.startswith("_")]
    screens = (each for each in classes if all(hasattr(each, name) for name in methods))
    return {
        *(("screens", each.__name__) for each in screens if not getattr(each, "_is_protocol", False)),
        *(("battle modes", each.__name__) for each in classes if BattleMode in each.__mro__[1:]),
        *(("battle states", name) for name in STATES),
        *(("languages", code) for code in choice.LANGUAGES),
        *(("rebound", name) for name in ("keys", "buttons")),
    }


def places_of(app):
    screen, preferences = app.screen, app.context.preferences
    yield from (("screens", each.__name__) for each in type(screen).__mro__)
    yield "languages", choice._wanted[-1]
    if preferences.bindings.chosen:
        yield "rebound", "keys"
    if preferences.buttons.chosen:
        yield "rebound", "buttons"
    if isinstance(screen, BattleScreen):
        yield from (("battle modes", each.__name__) for each in type(screen._mode).__mro__)
        yield from (("battle states", name) for name, holds in STATES.items() if holds(screen))
