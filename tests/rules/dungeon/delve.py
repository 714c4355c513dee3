"""A Dungeon battle on a drawing, in which a test names every face that the dice show."""

from game.content.abilities import FIXED_RULES
from game.rules.model.units import Meter
from game.rules.registry import ruleset
from game.terms import RulesName, Side
from tests.forcing import ForcedDice, option_for, options_for, order, referee_on
from tests.sketch import PLAYERS

OF_ROLES = {*FIXED_RULES[RulesName.DUNGEON], "spell", "heal", "shove"}
FACES = range(1, 7)
# Every figure starts from these numbers, so that tuning the roster changes no test of a rule.
PLAIN = {
    "role": "fighter", "health": 20, "move": 4, "sight": 10, "initiative": 4, "power": 0,
    "skill": 3, "strength": 3, "toughness": 2, "armour": 1, "shoots_on": 4, "escapes_on": 4,
}  # fmt: skip


class Delve:
    """Keywords that are capital letters give a figure its role, or a dict of changes to PLAIN."""

    def __init__(self, drawing, power=1, **given):
        units = {letter: PLAIN | _changes(given.pop(letter, {})) for letter in drawing if letter.isupper()}
        units = {letter: _bare(letter, numbers) for letter, numbers in units.items()}
        self._dice = ForcedDice([power])
        self.referee = referee_on(drawing, "dungeon", units, self._dice, **given)
        self.rules = self.referee.rules

    def __getitem__(self, name):
        return self.referee.state.units[name]

    def __contains__(self, name):
        return name in self.referee.state.units

    @property
    def rope(self):
        return next(iter(self.referee.state.tethers), None)

    def view(self, name):
        return self.referee.state.view(self[name].side)

    def squares(self, name):
        return self[name].left(Meter.SQUARES)

    def actions(self, name):
        return {option.action for option in self.referee.options(name)}

    def costs(self, name, action="move"):
        return {option.tile: option.cost for option in options_for(self.referee, name, action)}

    def option(self, name, action, tile=None, target=None):
        return option_for(self.referee, name, action, tile, target)

    def reasons(self, name, tile):
        return {no.action: no.reason for no in self.rules.refusals(self.view(name), self[name], tile)}

    def do(self, name, action, tile=None, target=None, dice=()):
        return self._rolling(dice, lambda: order(self.referee, name, action, tile, target))

    def end_phase(self, dice=()):
        return self._rolling(dice, self.referee.end_turn)

    def next_round(self, power=1):
        """End the Warriors' phase and an idle Monsters' phase."""
        self.end_phase()
        self.end_phase([power])

    def _rolling(self, faces, act):
        self._dice.faces = list(faces)
        events = act()
        assert not self._dice.faces, f"the faces {self._dice.faces} were never rolled"
        return events


def monsters_phase(drawing, **given):
    delve = Delve(drawing, **given)
    delve.end_phase()
    return delve


def _bare(letter, numbers):
    """Take away the abilities that only a role's default type has, unless a test names the type."""
    rules, side = ruleset("dungeon"), Side.PLAYER if letter in PLAYERS else Side.ENEMY
    unit = rules.new_unit(letter, side, rules.content.defaults[side][numbers["role"]][0], (0, 0))
    kept = tuple(
        name for name in unit.abilities if name in OF_ROLES or rules.content.abilities[name].given_to
    )
    return numbers if "type" in numbers else {"abilities": kept} | numbers


def _changes(given):
    return {"role": given} if isinstance(given, str) else given
