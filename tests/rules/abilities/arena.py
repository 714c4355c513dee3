"""A battle on a drawing, in which S has one ability of a test's own, called `it`."""

from game.rules.forecast import forecast
from tests.forcing import STANDARD, ForcedDice, option_for, options_for, order, referee_on
from tests.packs import PROPS, with_ability

HEALTH = STANDARD["health"]


class Arena:
    def __init__(self, drawing, keys, more="", rules="squad", users="S", **given):
        """Keywords that are capital letters change a unit's numbers, and the rest are the board's."""
        units = {name: STANDARD | given.pop(name, {}) for name in drawing if name.isupper()}
        units |= {name: units[name] | {"type": "user"} for name in users}
        self._dice = ForcedDice([1] if rules == "dungeon" else [])
        self.referee = referee_on(drawing, rules, units, self._dice, pack=with_ability(keys, more), **given)
        self.rules = self.referee.rules

    def __getitem__(self, name):
        return self.referee.state.units[name]

    @property
    def board(self):
        return self.referee.state.board

    def damage(self):
        """Return what each unit that is hurt has lost."""
        units = self.referee.state.units
        return {
            name: HEALTH - unit.health for name, unit in units.items() if unit.health < unit.profile.health
        }

    def props(self):
        return {prop.tile: prop.type for prop in self.referee.state.props.values()}

    def aims(self, name="S", action="it"):
        return sorted(option.target or option.tile for option in options_for(self.referee, name, action))

    def option(self, aim, name="S", action="it"):
        return option_for(self.referee, name, action, **_aimed(aim))

    def forecast(self, aim, name="S"):
        return forecast(self.rules, self.referee.state.view(self[name].side), self.option(aim, name))

    def do(self, aim=None, name="S", action="it", dice=()):
        self._dice.faces = list(dice)
        events = order(self.referee, name, action, **_aimed(aim))
        assert not self._dice.faces, f"the faces {self._dice.faces} were never rolled"
        return events

    def end_turn(self):
        self._dice.faces = [1]
        return self.referee.end_turn()

    def next_round(self):
        self.end_turn()
        self.end_turn()


def yard(drawing, keys='target = "prop"\neffects = [{ do = "push" }]', more="", **given):
    """Return an arena with props of fixed numbers. Unless told otherwise, `it` heaves one."""
    legend = {"m": "mark", "t": "trap", "x": "thorns", "f": "fallen_ladder"} | given.pop("legend", {})
    return Arena(drawing, keys, f"{more}\n{PROPS}", legend=legend, **given)


def _aimed(aim):
    return {"target": aim} if isinstance(aim, str) else {"tile": aim}
