"""What the order being put together would do. Worked out when it changes, not every frame."""

from dataclasses import dataclass, field

from game.analysis.chain import Chain, chain_of
from game.analysis.exposure import Exposure, exposure
from game.analysis.footholds import Footholds
from game.analysis.hazards import Danger
from game.analysis.march import March, shut_prop
from game.input.approaches import Approach
from game.input.offer import Journey
from game.input.orders import Orders
from game.level.grid import Tile
from game.render.stage import Region
from game.rules.forecast import Forecast, forecast
from game.rules.model.options import Option, Refusal
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.ui.battle.hud import preview_regions as regions


@dataclass(frozen=True)
class Preview:
    tile: Tile | None = None
    options: tuple[Option, ...] = ()
    """Those that go to the tile or are aimed at it."""
    outcomes: tuple[tuple[Forecast, Chain], ...] = ()
    """Of each option."""
    journeys: tuple[Journey, ...] = ()
    """If no option goes to the tile, the routes there that take longer."""
    marches: tuple[March, ...] = ()
    chosen: Option | None = None
    journey: Journey | None = None
    march: March | None = None
    """The chosen journey or march, never both. With a march, `chosen` is None."""
    refusals: tuple[Refusal, ...] = ()
    exposure: Exposure = field(default_factory=Exposure)
    """From where the selected unit is, or would be."""
    moving: bool = False
    waypoints: tuple[Option, ...] = ()
    ranges: tuple[Region, ...] = ()
    destinations: frozenset[Tile] = frozenset()
    forecast: Forecast = field(default_factory=Forecast)
    chain: Chain = field(default_factory=Chain)
    """This and `forecast` are of the chosen option."""
    affected: tuple[Region, ...] = ()
    """The chosen option's area, and where it would leave anyone that it moves or calls up."""
    front: frozenset[Tile] = frozenset()
    """The ground that the enemy on the tile holds a shield towards."""
    footholds: tuple[Footholds, ...] = ()
    """Where the unit must stand to use a tether that is pointed at, if it stands elsewhere."""
    approach: Approach | None = None
    """The chosen option with the walk that comes before it, if there is one."""
    after_a_walk: Option | None = None
    """What a click would offer to do after a walk, to the unit that is pointed at."""

    @property
    def dangers(self) -> tuple[Danger, ...]:
        """Those of the chosen move."""
        return self.exposure.dangers if self.moving else ()


class Previewer:
    """Keeps the last preview, and its ranges for longer, since the cursor does not change them."""

    def __init__(self) -> None:
        self._preview = Preview()
        self._offered: object = None
        self._aimed: object = None

    def of(self, orders: Orders, far_ways: bool) -> Preview:
        waypoints = orders.offer and tuple(orders.offer.waypoints)
        shortlist = tuple(orders.shortlist), orders.approach and orders.approach[:2]
        offered = (orders.offer, waypoints, shortlist, bool(orders.plans), orders.aiming)
        aimed = (orders.aim, orders.chosen, far_ways)
        if (offered, aimed) != (self._offered, self._aimed):
            self._preview = preview_of(orders, far_ways, self._preview if offered == self._offered else None)
            self._offered, self._aimed = offered, aimed
        return self._preview


def preview_of(orders: Orders, far_ways: bool, alike: Preview | None = None) -> Preview:
    """`alike` is an earlier preview whose ranges still hold."""
    rules, view, offer, tile = orders.rules, orders.view, orders.offer, orders.aim
    if offer is None:
        return Preview(tile)
    options = pointed_at = [] if tile is None else offer.at(tile)
    plans = orders.plans
    if orders.shortlist and not plans:
        options = [option for option in orders.shortlist if option.tile == tile]
    elif far_ways and tile is not None and not plans:
        plans = [*offer.marches_to(tile), *offer.journeys_to(tile)]
    plan = plans[orders.chosen] if plans else None
    journey, march = plan if isinstance(plan, Journey) else None, plan if isinstance(plan, March) else None
    chosen = journey.first_leg if journey else None if march else orders.pending or next(iter(options), None)
    approach = orders.approach
    move = approach.move if approach else chosen if chosen and chosen.mover == offer.unit.name else None
    later = offer.after_a_walk(tile) if tile and not orders.shortlist else []
    later = [each for each in later if not options or offer.kind_of(each) < offer.kind_of(options[0])]
    refusals = []
    # An armed ability speaks for itself; a tile that is pointed at answers for every way to it.
    if tile is not None and orders.aiming:
        refusals = [] if options else offer.why_not_aimed_at(orders.aiming, tile)
    elif tile is not None and options == pointed_at and not (march or shut_prop(view, tile)):
        refusals = offer.refusals_at(tile)
    outcomes = [_outcome(rules, orders.view_for(option), option) for option in options]
    foreseen, chain = outcomes[options.index(chosen)] if chosen in options else (Forecast(), Chain())
    affected: list[Region] = []
    if chosen and not chosen.path:
        affected += regions.affected(rules, orders.view_for(chosen), chosen, foreseen, chain)
    if approach:
        affected.append(regions.standing_place(approach))
    if tile is not None and not (orders.aiming or chain.bursts):
        affected += regions.pointed_at(rules, view, tile)
    footholds = tuple(each for each in offer.footholds if tile in each.near and not orders.aiming)
    affected += map(regions.footing, footholds)
    if march:
        affected.append(regions.formation(march))
    return Preview(
        tile,
        tuple(options),
        tuple(outcomes),
        tuple(each for each in plans if isinstance(each, Journey)),
        tuple(each for each in plans if isinstance(each, March)),
        chosen,
        journey,
        march,
        tuple(refusals),
        exposure(rules, view, offer.unit.name, move),
        move is not None,
        tuple(offer.waypoints),
        alike.ranges if alike else regions.ranges(orders),
        alike.destinations if alike else _destinations(orders),
        foreseen,
        chain,
        tuple(region for region in affected if region.tiles),
        regions.shielded_front(rules, view, tile) if tile and not orders.aiming else frozenset(),
        footholds,
        approach,
        next(iter(later), None),
    )


def _outcome(rules: Ruleset, view: View, option: Option) -> tuple[Forecast, Chain]:
    foreseen = forecast(rules, view, option)
    return foreseen, chain_of(view, foreseen)


def _destinations(orders: Orders) -> frozenset[Tile]:
    if orders.approach:
        return frozenset(each.move.tile for each in orders.other_approaches)
    return frozenset(
        option.tile for option in orders.shortlist or orders.options if option.path or orders.aiming
    )
