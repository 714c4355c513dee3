"""The order that the player is putting together: who acts, where they point, and what is to be confirmed."""

from game.analysis.aiming import suggestions
from game.analysis.march import March, march_along, may_march
from game.analysis.sleepers import is_calm
from game.content.abilities import Target
from game.input.action_bar import ActionBar, item_page
from game.input.approaches import Approach
from game.input.intents import Choose, Click, Intent, Nudge, Select, ShowItem, Signal, Slot
from game.input.offer import Journey, Offer
from game.input.walk_choice import WalkChoice
from game.level.grid import Tile, distance_squared
from game.render.camera import turned
from game.rules.model.options import Option, Refusal, Ruling
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import NO_TILES, ActionButton, Ruleset, options_of

Answer = Ruling | March | Approach | None


class Orders:
    """A safe walk or opening is given at once. Anything else goes on a shortlist, to be confirmed.

    While an ability is `aiming` at the ground, the cursor chooses from the shortlist.
    While the pending order needs a walk first, what would move the cursor chooses where the walk ends.
    """

    def __init__(self, rules: Ruleset, view: View) -> None:
        self.rules = rules
        self._cursor: Tile | None = None
        self.aiming: str | None = None
        """The armed ability, if it has several tiles to choose from."""
        self.offer: Offer | None = None
        self.bar: ActionBar | None = None
        self.shortlist: list[Option] = []
        self.plans: list[March | Journey] = []
        """Where the shortlist holds first orders, the plan that each one starts."""
        self._goal: Tile | None = None
        """The tile that those plans lead to."""
        self._walks: WalkChoice | None = None
        """Where the shortlist holds orders that are given after a walk, the walk of each."""
        self.chosen = 0
        """An index into the shortlist."""
        self.refresh(view)

    def refresh(self, view: View) -> None:
        """Take in a new view, moving on to the next unit if the selected one has finished."""
        self.view = view
        # Moves and tiles to aim at are many, so they are listed only for the selected unit, and for one
        # with nothing else to do.
        self._actions = {
            unit.name: self.rules.actions(view, unit, NO_TILES) if view.own_turn else [] for unit in view.own
        }
        self._able = [unit.name for unit in view.own if self._actions[unit.name] or self._options_of(unit)]
        self.ready = [name for name in self._able if view.units[name].left(Meter.ACTIONS)]
        """The names of the units that can still act. One with only free orders left has finished."""
        self.free_orders = {
            name: list(dict.fromkeys(option.action for option in self._actions[name]))
            for name in self._able
            if name not in self.ready
        }
        """For each unit that has only free orders left, their actions."""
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
    def abilities(self) -> list[ActionButton]:
        """The buttons on the action bar's present page."""
        return [entry.button for entry in self.bar.entries] if self.bar else []

    @property
    def cursor(self) -> Tile | None:
        return self._cursor

    @cursor.setter
    def cursor(self, tile: Tile | None) -> None:
        if self.aiming and tile != self._cursor:
            at = (index for index, option in enumerate(self.shortlist) if option.tile == tile)
            self.chosen = next(at, self.chosen)
        self._cursor = tile

    @property
    def pending(self) -> Option | None:
        """The order that Confirm would give."""
        option = self.shortlist[self.chosen] if self.shortlist else None
        return None if self.aiming and option and self.cursor not in (None, option.tile) else option

    @property
    def approach(self) -> Approach | None:
        """The pending order with its walk, if it has one."""
        return self.approach_of(self.pending) if self.pending else None

    @property
    def other_approaches(self) -> list[Approach]:
        """The pending order from each tile that a walk could give it from, the best first."""
        return self._walks.alternatives(self.pending) if self._walks and self.pending else []

    @property
    def aim(self) -> Tile | None:
        """The tile that the pending order is for, or without one the cursor."""
        return self._goal or (self.pending.tile if self.pending else self.cursor)

    def approach_of(self, option: Option) -> Approach | None:
        return self._walks.of(option) if self._walks else None

    def view_for(self, option: Option) -> View:
        """Return the view in which an order would be given: after its walk, if it has one."""
        return approach.view if (approach := self.approach_of(option)) else self.view

    def handle(self, intent: Intent, rotation: int = 0) -> Answer:
        """Take one intent, and return the order that it gives or the reason that it gives none.

        A click acts on the cursor, which must have been put where it points.
        """
        match intent:
            case Signal.CONFIRM:
                return self._confirmed() or self._act_on(self.cursor)
            case Click():
                return self._act_on(self.cursor)
            case Select(name) if name in self.view.units:
                return self._pick(self.view.units[name].tile)
            case Slot(index):
                return self._arm(index)
            case ShowItem(item):
                self._open_page(item_page(item))
            case Signal.WAYPOINT if self.approach or self._points_at_a_target():
                self._next_approach()
            case Signal.WAYPOINT if self.offer and self.cursor is not None:
                self._shortlist([])
                if may_march(self.view) and self.offer.is_far(self.cursor):
                    return self._aim_at(self.offer, self.cursor, listing=True)
                return self.offer.add_waypoint(self.cursor)
            case Signal.CANCEL:
                self.cancel()
            case _:
                self._point(intent, rotation)
        return None

    def follow_up(self, approach: Approach) -> Option | None:
        """Shortlist the ability of an approach whose walk is over, and return it if it can still be used."""
        then = approach.then
        if self.unit is None or self.unit.name != then.unit:
            return None
        self._shortlist(
            [each for each in self.options if (each.action, each.target) == (then.action, then.target)]
        )
        return self.pending

    def cancel(self) -> bool:
        """Drop the shortlist, or else the bar's page, or else a waypoint. Say whether there was any."""
        had_one = bool(self.shortlist)
        self._shortlist([])
        return had_one or bool(
            (self.bar and self.bar.go_back()) or (self.offer and self.offer.drop_waypoint())
        )

    def _confirmed(self) -> Option | March | Approach | None:
        plan = self.plans[self.chosen] if self.plans else None
        if isinstance(plan, Journey) and self.unit and self._goal and may_march(self.view):
            return march_along(self.rules, self.view, self.unit.name, plan.way, self._goal)
        return plan if isinstance(plan, March) else self.approach or self.pending

    def _open_page(self, page: str) -> bool:
        """Turn the action bar to a page, if there is such a page. An item with one use has it armed."""
        if self.bar is None or not self.bar.open(page):
            return False
        self._shortlist([])
        if (slot := self.bar.obvious_slot()) is not None:
            self._arm(slot)
        return True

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

    def _pick(self, tile: Tile) -> Answer:
        """Act on a unit by its portrait, which never confirms."""
        self.cursor = tile
        if (self.aiming and not self._can_select(tile)) or (not self.aiming and self._choose_at(tile)):
            return None
        self._shortlist([])
        return self._act_on(tile)

    def _nudge(self, dx: int, dy: int) -> None:
        if self._walks and (approach := self.approach):
            self.shortlist[self.chosen] = self._walks.from_further(approach.then, (dx, dy))
            return
        x, y = self.cursor or (self.unit.tile if self.unit else (0, 0))
        self.cursor = (x + dx, y + dy) if self.view.board.contains((x + dx, y + dy)) else (x, y)
        if not (self.aiming or self._choose_at(self.cursor)):
            self._shortlist([])

    def _cycle(self, step: int) -> None:
        """Go to the next order on the shortlist, or without one to the next unit."""
        if self.shortlist:
            self._choose((self.chosen + step) % len(self.shortlist))
        else:
            self._select_next(step, self._able)
            self.cursor = self.unit.tile if self.unit else None

    def _next_enemy(self) -> None:
        """Point at each known enemy in turn, nearest first. While none is awake, also at what is shut."""
        if (unit := self.unit) is None:
            return
        tiles = [foe.tile for foe in self.view.foes_of(unit)]
        tiles += [prop.tile for prop in self.view.props.values() if prop.shut and is_calm(self.view)]
        if tiles:
            tiles.sort(key=lambda tile: distance_squared(tile, unit.tile))
            if not self.aiming:
                self._shortlist([])
            self.cursor = tiles[(tiles.index(self.cursor) + 1) % len(tiles) if self.cursor in tiles else 0]

    def _arm(self, slot: int) -> Answer:
        """Shortlist an ability's options. Pressing it again gives the order."""
        if self.offer is None or slot >= len(self.abilities):
            return None
        ability = self.abilities[slot]
        if self._open_page(ability.action):
            return None
        if (
            self.pending
            and not self.plans
            and all(option.action == ability.action for option in self.shortlist)
        ):
            return self._confirmed()
        options = [option for option in self.options if option.action == ability.action]
        if not options:
            walks = WalkChoice(self.view, self.offer)
            if not (options := walks.orders_with(ability.action, self.aim)):
                return Refusal(ability.action, ability.refusal)
            self._shortlist(options, walks)
        elif len(options) > 1 and self.rules.content.abilities[ability.action].target is Target.TILE:
            self._shortlist(suggestions(self.rules, self.view, options, self.cursor))
            self.aiming = ability.action
        else:
            self._shortlist(sorted(options, key=lambda option: (option.tile != self.cursor, -option.chance)))
        return None

    def _points_at_a_target(self) -> bool:
        other = self.view.unit_at(self.cursor) if self.cursor and not self.aiming else None
        return other is not None and other.side is not self.view.side

    def _next_approach(self) -> None:
        """Go on to the next best tile, or shortlist the orders at the cursor if that is yet to be done."""
        before = self.approach
        already_chosen = before is not None or (self.pending is not None and self.cursor == self.aim)
        if self.offer and self.cursor and not already_chosen:
            self._aim_at(self.offer, self.cursor)
        if self._walks and self.pending and self.approach == before:
            self.shortlist[self.chosen] = self._walks.from_next_best(self.pending)

    def _act_on(self, tile: Tile | None) -> Answer:
        """Do what a click on a tile means: confirm, choose from the shortlist, select a unit, or aim."""
        if self.pending and tile == self.aim:
            return self._confirmed()
        if self._walks and self.pending and (order := self._walks.from_tile(self.pending, tile)):
            self.shortlist[self.chosen] = order
            return None
        if tile is None:
            self._shortlist([])
        if tile is None or self.offer is None or self._choose_at(tile):
            return None
        if self.aiming:
            return next(iter(self.offer.why_not_aimed_at(self.aiming, tile)), None)
        was_choosing, occupant = bool(self.shortlist), self.view.unit_at(tile)
        self._shortlist([])
        if occupant and self._can_select(tile):
            self._select(occupant.name)
            return None
        if occupant and occupant.downed and not self.offer.at(tile):
            self._select_a_helper(occupant)
        # A click beside the shortlist cancels it, rather than sending the unit off by accident.
        return None if was_choosing and not occupant else self._aim_at(self.offer, tile)

    def _can_select(self, tile: Tile) -> bool:
        return any(unit.tile == tile for unit in self.view.own)

    def _select_a_helper(self, downed: Unit) -> None:
        for name, options in self._actions.items():
            if any(option.target == downed.name for option in options):
                self._select(name)
                return

    def _aim_at(self, offer: Offer, tile: Tile, listing: bool = False) -> Answer:
        """Return a safe order for a tile, or shortlist all its orders. `listing` always shortlists."""
        walks = WalkChoice(self.view, offer)
        if options := walks.orders_at(tile):
            self._shortlist(options, walks)
            return None
        if not listing and (order := offer.at_once(tile)):
            return order
        plans: list[March | Journey] = [*offer.marches_to(tile), *offer.journeys_to(tile)]
        firsts = [plan.given[0] if isinstance(plan, March) else plan.first_leg for plan in plans]
        self._shortlist(offer.at(tile) or firsts)
        if plans:
            self.plans, self._goal, self._cursor = plans, tile, tile
        if listing:
            # One who asks for the list most likely wants the unit to go by itself.
            alone = (isinstance(plan, Journey) or len(plan.paths) == 1 for plan in plans)
            self._choose(next((index for index, is_alone in enumerate(alone) if is_alone), 0))
        if not self.shortlist and offer.is_far(tile) and may_march(self.view):
            return offer.why_no_march()
        return None if self.shortlist else next(iter(offer.refusals_at(tile)), None)

    def _choose_at(self, tile: Tile) -> bool:
        """Choose the shortlisted order that goes to a tile, or is aimed at the unit on it."""
        for index, option in enumerate([] if self.plans else self.shortlist):
            if option.tile == tile or (option.target and self.view.units[option.target].tile == tile):
                self._choose(index)
                return True
        return False

    def _choose(self, index: int) -> None:
        self.chosen = index
        if self.shortlist:
            self._cursor = self._goal or self.shortlist[index].tile

    def _shortlist(self, options: list[Option], walks: WalkChoice | None = None) -> None:
        self.shortlist, self.plans = options, []
        self._walks = walks or (WalkChoice(self.view, self.offer) if self.offer else None)
        self.aiming = self._goal = None
        self._choose(0)

    def _select(self, name: str | None) -> None:
        self.offer = self.bar = None
        if name is not None:
            unit = self.view.units[name]
            self.offer = Offer(self.rules, self.view, unit, {**self._actions, name: self._options_of(unit)})
            on_offer = {option.action for option in self.options}
            self.bar = ActionBar(self.rules, self.view, unit, on_offer, self.offer.approaches.has_targets)
        self._shortlist([])

    def _options_of(self, unit: Unit) -> list[Option]:
        return options_of(self.rules, self.view, unit)

    def _select_next(self, step: int, among: list[str]) -> None:
        names, selected = list(self._actions)[::step], self.unit.name if self.unit else None
        after = names.index(selected) + 1 if selected in names else 0
        stay = selected if selected in names else next(iter(names), None)
        self._select(next((name for name in names[after:] + names[:after] if name in among), stay))
