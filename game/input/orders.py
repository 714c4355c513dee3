"""The order that the player is putting together: who acts, where they point, and what awaits a yes."""

from game.analysis.background_tasks import TaskQueue
from game.input.intents import Choose, Click, Intent, Nudge, Select, Signal, Slot
from game.input.offer import Journey, Offer
from game.level.grid import Tile, distance_squared
from game.render.camera import turned
from game.rules.model.options import MOVE, Option, Refusal, Ruling
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import ActionButton, Ruleset


class Orders:
    """A plain walk is given at once. Anything else goes on a shortlist, to be confirmed or cancelled."""

    def __init__(self, rules: Ruleset, view: View, agenda: TaskQueue) -> None:
        self.rules = rules
        self._agenda = agenda
        self.cursor: Tile | None = None
        self.offer: Offer | None = None
        self.abilities: list[ActionButton] = []
        self.shortlist: list[Option] = []
        self.journeys: list[Journey] = []
        """Where the shortlist holds first legs, the journey that each one starts."""
        self.chosen = 0
        self._awaited: Tile | None = None
        """Far ground that was chosen before the ways to it had been found."""
        self.refresh(view)

    def refresh(self, view: View) -> None:
        """Take in a new view, moving on to the next unit if the selected one has finished."""
        self.view = view
        # Moves are many, so they are listed only for the selected unit, and for one with nothing else to do.
        self._actions = {
            unit.name: self.rules.actions(view, unit) if view.own_turn else [] for unit in view.own
        }
        self._able = [
            unit.name
            for unit in view.own
            if self._actions[unit.name] or (view.own_turn and self.rules.moves(view, unit))
        ]
        self.ready = [name for name in self._able if view.units[name].left(Meter.ACTIONS)]
        """The names of the units that can still act. One with only free orders left has finished."""
        if self.unit and self.unit.name in self.ready:
            self._select(self.unit.name)
        else:
            self._select_next(1, self.ready)
            self.cursor = None

    @property
    def unit(self) -> Unit | None:
        return self.offer.unit if self.offer else None

    @property
    def options(self) -> list[Option]:
        return self.offer.options if self.offer else []

    @property
    def pending(self) -> Option | None:
        return self.shortlist[self.chosen] if self.shortlist else None

    @property
    def aim(self) -> Tile | None:
        """The tile that the pending order is for, or without one the cursor."""
        if self.journeys:
            return self.journeys[0].way.goal
        return self.pending.tile if self.pending else self.cursor

    def handle(self, intent: Intent, rotation: int = 0) -> Ruling | None:
        """Take one intent, and return the order that it gives or the reason that it gives none.

        A click acts on the cursor, which must have been put where it points.
        """
        match intent:
            case Signal.CONFIRM:
                return self.pending or self._act_on(self.cursor)
            case Click():
                return self._act_on(self.cursor)
            case Select(name) if name in self.view.units:
                return self._pick(self.view.units[name].tile)
            case Slot(index):
                return self._arm(index)
            case Signal.WAYPOINT if self.offer and self.cursor is not None:
                self._shortlist([])
                return self.offer.add_waypoint(self.cursor)
            case Signal.CANCEL:
                self.cancel()
            case _:
                self._point(intent, rotation)
        return None

    def resume(self) -> Ruling | None:
        """Answer a choice that was waiting for its journeys, if they have been found."""
        if self.offer and self._awaited and self.offer.ponder(self._agenda):
            return self._aim_at(self.offer, self._awaited)
        return None

    def cancel(self) -> bool:
        """Drop the shortlist, or else the last waypoint, and say whether there was either."""
        had_one = bool(self.shortlist)
        self._shortlist([])
        return had_one or (self.offer is not None and self.offer.drop_waypoint())

    def _point(self, intent: Intent, rotation: int) -> None:
        match intent:
            case Choose(index, turn) if turn and index < len(self.shortlist):
                self._choose(index)
            case Signal.NEXT | Signal.PREVIOUS:
                self._cycle(1 if intent is Signal.NEXT else -1)
            case Signal.NEXT_ENEMY:
                self._next_enemy()
            case Nudge(right, down, aslant):
                self._nudge(*map(int, turned(*(aslant or (right, down)), -rotation)))

    def _pick(self, tile: Tile) -> Ruling | None:
        """Act on a unit by its portrait, which never confirms."""
        self.cursor = tile
        if self._choose_at(tile):
            return None
        self._shortlist([])
        return self._act_on(tile)

    def _nudge(self, dx: int, dy: int) -> None:
        x, y = self.cursor or (self.unit.tile if self.unit else (0, 0))
        self.cursor = (x + dx, y + dy) if self.view.board.contains((x + dx, y + dy)) else (x, y)
        if not self._choose_at(self.cursor):
            self._shortlist([])

    def _cycle(self, step: int) -> None:
        """Go to the next order on the shortlist, or without one to the next unit."""
        if self.shortlist:
            self._choose((self.chosen + step) % len(self.shortlist))
        else:
            self._select_next(step, self._able)
            self.cursor = self.unit.tile if self.unit else None

    def _next_enemy(self) -> None:
        """Point at each known enemy in turn, nearest first."""
        if self.unit and (foes := self.view.foes_of(self.unit)):
            here = self.unit.tile
            tiles = sorted((foe.tile for foe in foes), key=lambda tile: distance_squared(tile, here))
            self._shortlist([])
            self.cursor = tiles[(tiles.index(self.cursor) + 1) % len(tiles) if self.cursor in tiles else 0]

    def _arm(self, slot: int) -> Ruling | None:
        """Shortlist an ability's options. Pressing it again gives the order."""
        if slot >= len(self.abilities):
            return None
        ability = self.abilities[slot]
        if self.pending and all(option.action == ability.action for option in self.shortlist):
            return self.pending
        options = [option for option in self.options if option.action == ability.action]
        if not options:
            return Refusal(ability.action, ability.refusal)
        self._shortlist(sorted(options, key=self._likeliest_first))
        return None

    def _likeliest_first(self, option: Option) -> tuple[bool, int, float]:
        """The one under the cursor leads. Of those aimed at the ground, the nearest to an enemy are next."""
        foes = () if option.target or option.path else self.view.foes_of(self.view.units[option.unit])
        nearest = min((distance_squared(foe.tile, option.tile) for foe in foes), default=0)
        return option.tile != self.cursor, nearest, -option.chance

    def _act_on(self, tile: Tile | None) -> Ruling | None:
        if self.pending and tile == self.aim:
            return self.pending
        if tile is None:
            self._shortlist([])
        if tile is None or self.offer is None or self._choose_at(tile):
            return None
        was_choosing, occupant = bool(self.shortlist), self.view.unit_at(tile)
        self._shortlist([])
        if occupant and occupant.side is self.view.side:
            self._select(occupant.name)
            return None
        # A click beside the shortlist cancels it, rather than sending the unit off by accident.
        return None if was_choosing and not occupant else self._aim_at(self.offer, tile)

    def _aim_at(self, offer: Offer, tile: Tile) -> Ruling | None:
        options = offer.at(tile)
        if [option.action for option in options] == [MOVE]:
            return options[0]
        if offer.is_far(tile) and not offer.ponder(self._agenda):
            self._awaited = tile
            return None
        journeys = offer.journeys_to(tile)
        self._shortlist(options or [journey.first_leg for journey in journeys], journeys)
        return None if self.shortlist else next(iter(offer.refusals_at(tile)), None)

    def _choose_at(self, tile: Tile) -> bool:
        """Choose the shortlisted order that goes to a tile, or is aimed at the unit on it."""
        for index, option in enumerate([] if self.journeys else self.shortlist):
            if option.tile == tile or (option.target and self.view.units[option.target].tile == tile):
                self._choose(index)
                return True
        return False

    def _choose(self, index: int) -> None:
        self.chosen = index
        self.cursor = self.aim

    def _shortlist(self, options: list[Option], journeys: list[Journey] | None = None) -> None:
        self.shortlist, self.journeys, self._awaited = options, journeys or [], None
        self._choose(0)

    def _select(self, name: str | None) -> None:
        self.offer, self.abilities = None, []
        if name is not None:
            unit = self.view.units[name]
            self.abilities = self.rules.buttons(self.view, unit)
            moves = self.rules.moves(self.view, unit) if self.view.own_turn else []
            everyones = {**self._actions, name: [*moves, *self._actions[name]]}
            self.offer = Offer(self.rules, self.view, unit, everyones)
        self._shortlist([])

    def _select_next(self, step: int, among: list[str]) -> None:
        names, selected = list(self._actions)[::step], self.unit.name if self.unit else None
        after = names.index(selected) + 1 if selected in names else 0
        stay = selected if selected in names else next(iter(names), None)
        self._select(next((name for name in names[after:] + names[:after] if name in among), stay))
