"""The threat map and the ways to far ground, beside a plain redraw. Each case starts with nothing cached."""

from dataclasses import replace

import numpy as np
from msgspec import structs

from game.battle.referee.referee import Referee
from game.generate.generator import generate
from game.input.intents import Select
from game.input.orders import Orders
from game.level.grid import squares_apart
from game.rules.registry import ruleset
from game.terms import Biome, RulesName, Side
from game.ui.battle.hud.overlays.threat import ThreatOverlay
from tests.benchmarks.speed.painting import redraw
from tests.benchmarks.speed.rows import against, timed
from tests.benchmarks.speed.sitting import Sitting, crowded
from tests.forcing import HighDice

REDRAWS = 20
ENEMIES = 17
UNITS = 5
GOALS = 12


def crowd(name):
    """Return the rules, and the player's view of the crowded battle with 17 enemies known."""
    referee = Referee(crowded(64), ruleset(name), HighDice())
    truth = referee.state.truth()
    unknown = [unit.name for unit in truth.units.values() if unit.side is Side.ENEMY][ENEMIES:]
    units = {name: unit for name, unit in truth.units.items() if name not in unknown}
    return referee.rules, structs.replace(referee.state.view(Side.PLAYER), units=units)


def afresh(rules, view, unit):
    """Select a unit on a copy of the board, of which no cache knows."""
    orders = Orders(rules, structs.replace(view, board=replace(view.board)))
    orders.handle(Select(unit.name))
    return orders


def threat_map(clock):
    unit, rows = redraw(clock, Sitting(clock)), []
    for name in RulesName:
        rules, view = crowd(name)
        times = []
        for each in view.own[:UNITS]:
            overlay = ThreatOverlay()
            overlay.shown = True
            times.append(timed(clock, overlay.update, afresh(rules, view, each), False))
            assert overlay.regions
        work = f"The threat map of {ENEMIES} enemies, {name.title()}, worst of {UNITS}"
        rows.append(against(work, max(times), "a redraw", unit, REDRAWS))
    return rows


def far_route(clock):
    """To the summit, and to free tiles at random within 25 of the unit, whether or not a way leads there."""
    unit, rows, dice = redraw(clock, Sitting(clock)), [], np.random.default_rng(1)
    for name in RulesName:
        rules, view = crowd(name)
        times = []
        for each in view.own[:UNITS]:
            offer = afresh(rules, view, each).offer
            far = [
                tile
                for tile in view.board.standable_tiles()
                if squares_apart(tile, each.tile) <= 25 and offer.is_far(tile)
            ]
            goals = [max(far, key=view.board.height), *(far[n] for n in dice.choice(len(far), GOALS - 1))]
            times += [timed(clock, afresh(rules, view, each).offer.journeys_to, goal) for goal in goals]
        work = f"The ways to far ground, {name.title()}"
        rows.append(against(f"{work}, worst of {len(times)}", max(times), "a redraw", unit, REDRAWS))
        rows.append(against(f"{work}, median", np.median(times), "a redraw", unit))
    return [
        *rows,
        against(
            f"A party's march through a dungeon, worst of {GOALS}", march(clock), "a redraw", unit, REDRAWS
        ),
    ]


def march(clock):
    """Return the longest time to plan one, with every room known, every door open and no Monster left."""
    referee = Referee(
        replace(generate(Biome.DUNGEON, seed=1), props=(), triggers=()), ruleset("dungeon"), HighDice()
    )
    truth = referee.state.truth()
    party = {name: unit for name, unit in truth.units.items() if unit.side is Side.PLAYER}
    view, tiles = structs.replace(truth, side=Side.PLAYER, units=party), list(truth.board.standable_tiles())
    offers = {
        tile: afresh(referee.rules, view, view.own[0]).offer for tile in tiles[:: len(tiles) // GOALS][:GOALS]
    }
    times = [
        timed(clock, offer.marches_to, tile) + timed(clock, offer.journeys_to, tile)
        for tile, offer in offers.items()
    ]
    assert any(offer.marches_to(tile) for tile, offer in offers.items())
    return max(times)
