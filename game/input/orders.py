"""The order that the player is putting together: who acts, where they point, and what awaits a yes."""

from game.input.intents import Choose, Click, Intent, Nudge, Select, Signal, Slot
from game.level.grid import Tile, distance_squared
from game.render.camera import turned
from game.rules.actions import ATTACKS, Action
from game.rules.forecast import after_success
from game.rules.options import Option, Refusal, Ruling
from game.rules.ruleset import Ability, Ruleset, options_of
from game.rules.units import Meter, Unit
from game.rules.view import View


class Orders:
    """A plain walk is given at once. Anything else goes on a shortlist, to be confirmed or cancelled.

    A method that returns an Option has given that order; one that returns a Refusal says why it has not.
    """

    def __init__(self, rules: Ruleset, view: View) -> None:
        self.rules = rules
        self.cursor: Tile | None = None
        self.shortlist: list[Option] = []
        self._chosen = 0
        self._selected: str | None = None
        self.refresh(view)

    def refresh(self, view: View) -> None:
        """Take in a new view, moving on to the next unit if the selected one has finished."""
        self.view = view
        self.shortlist = []
        self._options = {unit.name: options_of(self.rules, view, unit) for unit in view.own}
        if self._selected not in self.ready:
            self._select_next(1, self.ready)
            self.cursor = None

    @property
    def unit(self) -> Unit | None:
        return self.view.units.get(self._selected or "")

    @property
    def options(self) -> list[Option]:
        return self._options.get(self._selected or "", [])

    @property
    def pending(self) -> Option | None:
        return self.shortlist[self._chosen] if self.shortlist else None

    @property
    def ready(self) -> list[str]:
        """The names of the units that can still act. One with only free orders left has finished."""
        return [unit.name for unit in self.view.own if unit.left(Meter.ACTIONS) and self._options[unit.name]]

    @property
    def abilities(self) -> list[Ability]:
        return self.rules.abilities(self.view, self.unit) if self.unit else []

    def options_at(self, tile: Tile) -> list[Option]:
        """Return the selected unit's attacks on a tile, or its ways there, a friend's spell included."""
        mine = self._selected
        found = [
            option
            for options in self._options.values()
            for option in options
            if option.tile == tile
            and (option.mover == mine or (option.unit == mine and option.action in ATTACKS))
        ]
        return sorted(
            found, key=lambda option: (option.action is not Action.MOVE, option.unit != mine, -option.chance)
        )

    def refusals_at(self, tile: Tile) -> list[Refusal]:
        refusals = self.rules.refusals(self.view, self.unit, tile) if self.unit else []
        on_offer = {option.action for option in self.options_at(tile)}
        return [refusal for refusal in refusals if refusal.action not in on_offer]

    def attacks_after(self, option: Option | None) -> list[Option]:
        """Return the selected unit's attacks as they would be after a move, or as they are now."""
        options = self.options
        if option and option.mover and option.mover == self._selected:
            view = after_success(self.rules, self.view, option)
            options = self.rules.deeds(view, view.units[option.mover])
        return [each for each in options if each.action in ATTACKS]

    def handle(self, intent: Intent, rotation: int = 0) -> Ruling | None:
        """Take one intent. A click acts on the cursor, which must have been put where it points."""
        match intent:
            case Signal.CONFIRM:
                return self.pending or self.confirm()
            case Click():
                return self.confirm()
            case Slot(index):
                return self.arm(index)
            case Choose(index, turn) if turn and index < len(self.shortlist):
                self.choose(index)
            case Select(name):
                self.select(name)
            case Signal.NEXT | Signal.PREVIOUS:
                self.cycle(1 if intent is Signal.NEXT else -1)
            case Signal.NEXT_ENEMY:
                self.next_enemy()
            case Signal.CANCEL:
                self.cancel()
            case Nudge(right, down):
                self.nudge(*map(int, turned(right, down, -rotation)))
        return None

    def select(self, name: str) -> None:
        if name in self._options:
            self._selected, self.shortlist = name, []
            self.cursor = self.view.units[name].tile

    def nudge(self, dx: int, dy: int) -> None:
        """Move the cursor one tile, starting from the selected unit."""
        x, y = self.cursor or (self.unit.tile if self.unit else (0, 0))
        self.cursor = (x + dx, y + dy) if self.view.board.contains((x + dx, y + dy)) else (x, y)
        if not self._choose_at(self.cursor):
            self.cancel()

    def cycle(self, step: int) -> None:
        """Go to the next order on the shortlist, or without one to the next unit."""
        if self.shortlist:
            self.choose((self._chosen + step) % len(self.shortlist))
        else:
            self._select_next(step, [name for name, options in self._options.items() if options])
            self.cursor = self.unit.tile if self.unit else None

    def next_enemy(self) -> None:
        """Point at each known enemy in turn, nearest first."""
        if not self.unit:
            return
        here = self.unit.tile
        tiles = sorted(
            (foe.tile for foe in self.view.foes_of(self.unit)), key=lambda t: distance_squared(t, here)
        )
        if tiles:
            self.shortlist = []
            self.cursor = tiles[(tiles.index(self.cursor) + 1) % len(tiles) if self.cursor in tiles else 0]

    def choose(self, index: int) -> None:
        self._chosen = index
        self.cursor = self.shortlist[index].tile

    def arm(self, slot: int) -> Ruling | None:
        """Shortlist an ability's options. Pressing it again gives the order."""
        if slot >= len(self.abilities):
            return None
        ability = self.abilities[slot]
        if self.pending and all(option.action is ability.action for option in self.shortlist):
            return self.pending
        options = [option for option in self.options if option.action is ability.action]
        if not options:
            return Refusal(ability.action, ability.refusal)
        self._shortlist(sorted(options, key=lambda option: (option.tile != self.cursor, -option.chance)))
        return None

    def confirm(self) -> Ruling | None:
        """Act on the tile under the cursor."""
        tile = self.cursor
        if self.pending and tile == self.pending.tile:
            return self.pending
        if tile is None or self._choose_at(tile):
            return None
        was_choosing, self.shortlist = bool(self.shortlist), []
        occupant = self.view.unit_at(tile)
        if occupant and occupant.side is self.view.side:
            self.select(occupant.name)
            return None
        # A click beside the shortlist cancels it, rather than sending the unit off by accident.
        return None if was_choosing and not occupant else self._aim_at(tile)

    def cancel(self) -> bool:
        """Drop the shortlist, and say whether there was one."""
        had_one, self.shortlist = bool(self.shortlist), []
        return had_one

    def _choose_at(self, tile: Tile) -> bool:
        """Choose the shortlisted order that goes to a tile, or is aimed at the unit on it."""
        for index, option in enumerate(self.shortlist):
            if option.tile == tile or (option.target and self.view.units[option.target].tile == tile):
                self.choose(index)
                return True
        return False

    def _aim_at(self, tile: Tile) -> Ruling | None:
        options = self.options_at(tile)
        if not options:
            return next(iter(self.refusals_at(tile)), None)
        if [option.action for option in options] == [Action.MOVE]:
            return options[0]
        self._shortlist(options)
        return None

    def _shortlist(self, options: list[Option]) -> None:
        self.shortlist = options
        self.choose(0)

    def _select_next(self, step: int, among: list[str]) -> None:
        names = list(self._options)[::step]
        after = names.index(self._selected) + 1 if self._selected in names else 0
        in_turn = names[after:] + names[:after]
        stay = self._selected if self._selected in names else next(iter(names), None)
        self._selected = next((name for name in in_turn if name in among), stay)
