"""Battles on drawn boards, with dice that show what a test tells them to."""

from game.battle.referee.referee import Referee
from game.rules.registry import ruleset
from tests.sketch import sketch_board

# Squad passes a check on a high face, so these decide any roll that is not certain.
HIT, MISS = 100, 1
STANDARD = {"move": 6, "sight": 10, "aim": 65, "health": 30}


class ForcedDice:
    """Shows the given faces in order, and fails the test on a roll that was not planned."""

    def __init__(self, faces=()):
        self.faces = list(faces)

    def roll(self, sides):
        assert self.faces, f"an unplanned d{sides} was rolled"
        face = self.faces.pop(0)
        assert 1 <= face <= sides, f"a d{sides} cannot show {face}"
        return face


class HighDice:
    """Always shows the highest face, which passes every check that can be passed."""

    def roll(self, sides):
        return sides


def referee_on(drawing, rules="squad", units=None, faces=(), **board_properties):
    """Start a battle on a drawing. A side that is not drawn gets a default force, so draw both.

    `faces` may be a ForcedDice, for a test that adds faces later or checks that all were used.
    """
    dice = faces if isinstance(faces, ForcedDice) else ForcedDice(faces)
    return Referee(
        sketch_board(drawing, units, **board_properties), ruleset(rules, board_properties.get("pack")), dice
    )


def squad_on(drawing, units=None, faces=(), **board_properties):
    """Start a Squad battle whose units have standard numbers, so that tuning the roster breaks no test."""
    given = {name: (units or {}).get(name, {}) for name in drawing if name.isupper()}
    numbers = {name: STANDARD | ({"role": it} if isinstance(it, str) else it) for name, it in given.items()}
    return referee_on(drawing, "squad", numbers, faces, **board_properties)


def options_for(referee, unit, action=None, tile=None, target=None):
    """Return a unit's options that match whatever is given. A Battle serves as well as a Referee."""
    return [
        option
        for option in referee.options(unit)
        if action in (None, option.action) and tile in (None, option.tile) and target in (None, option.target)
    ]


def option_for(referee, unit, action, tile=None, target=None):
    """Return the one option that matches, or None when it is not offered."""
    found = options_for(referee, unit, action, tile, target)
    assert len(found) <= 1, f"more than one option matches: {found}"
    return found[0] if found else None


def order(referee, unit, action, tile=None, target=None):
    """Carry out the one option that matches, and return its events."""
    option = option_for(referee, unit, action, tile, target)
    assert option, f"{unit} is not offered {action} (tile {tile}, target {target})"
    return referee.do(option)


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]
