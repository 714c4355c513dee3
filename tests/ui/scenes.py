"""Small battles in the window, with content of their own, so that tuning the game's changes no test."""

from dataclasses import replace

import pygame

from game.input.intents import Slot
from game.level.objects import PropSpawn
from game.rules.ruleset import options_of
from game.terms import Side
from tests.packs import pack_of
from tests.pilot import Pilot
from tests.sketch import sketch_board

CONTENT = """
[squad.units.tester]
like = "fighter"
title = "Tester"
health = 10
move = 4
abilities = ["bomb", "fog", "mark", "strew", "rig"]

[squad.units.healer]
like = "tester"
title = "Healer"
abilities = ["salve", "balm", "tickle"]

[squad.units.dummy]
like = "fighter"
title = "Dummy"
health = 10
move = 0
aim = 0

[squad.units.bearer]
like = "dummy"
title = "Bearer"
boss = true
abilities = ["mark"]
traits = ["board"]

[squad.traits.board]
title = "Board"
hint = "Stops shots from the front."
modifiers = [{ to = "be_hit", by = -40, when = ["other_in_front"] }]

[squad.abilities]
bomb = { title = "Bomb", target = "tile", range = 6, attack = true, effects = [
    { do = "place", prop = "lit" },
] }
fog = { title = "Fog", log = "{unit} lets off fog.", target = "tile", range = 5, area = 1, effects = [
    { do = "place", prop = "mist" },
] }
mark = { title = "Mark", hint = "It lands later.", target = "tile", range = 8, attack = true, effects = [
    { do = "place", prop = "shell" },
] }
strew = { title = "Strew", target = "tile", range = 5, effects = [{ do = "place", prop = "spikes" }] }
rig = { title = "Rig", target = "tile", effects = [{ do = "terrain", way = "ladder" }] }
bang = { title = "Bang", log = "It goes bang.", area = 1, effects = [
    { do = "damage", amount = 3 }, { do = "push" }, { do = "terrain", cover = "break" },
] }
prick = { title = "Prick", log = "{target} is pricked.", affects = "enemies", effects = [
    { do = "damage", amount = 2 }, { do = "halt" },
] }
salve = { title = "Salve", target = "friend", range = 3, effects = [{ do = "heal", amount = 3 }] }
balm = { title = "Balm", target = "self", area = 2, effects = [{ do = "heal", amount = 3 }] }
tickle = { title = "Tickle", target = "enemy", range = 6, effects = [{ do = "damage", amount = 0 }] }
singe = { title = "Singe", effects = [{ do = "damage", amount = 1 }] }

[squad.props]
lit = { title = "Lit bomb", figure = "prop_lit_keg", rounds = 0, bursts = "bang" }
barrel = { title = "Barrel", hint = "Mind it.", health = 1, rolls = 3, bursts = "bang" }
rock = { title = "Rock", figure = "prop_boulder", health = 6, rolls = 3, impact = 4, impact_per_level = 1 }
crate = { title = "Crate", health = 20, cover = true }
mist = { title = "Mist", figure = "prop_smoke", icon = "smoke", smoke = true, rounds = 2 }
shell = { title = "Shell", figure = "prop_shell_mark", icon = "mortar", rounds = 1, bursts = "bang" }
spikes = { title = "Spikes", figure = "prop_caltrops", entered = "prick", once = true }
embers = { title = "Embers", figure = "prop_fire", icon = "fire", stood_on = "singe" }
"""
TESTER, HARMLESS = {"type": "tester"}, {"type": "dummy"}


def battle(drawing, units=None, props=(), targets="", size=(1280, 720), hotseat=False, **properties):
    """`props` are spawns, or map tiles to types. `targets` are the letters of the units that are marked."""
    if isinstance(props, dict):
        props = [PropSpawn(kind, tile) for tile, kind in props.items()]
    board = sketch_board(drawing, units, pack=pack_of(CONTENT), props=tuple(props), **properties)
    spawns = tuple(replace(spawn, target=spawn.name in targets) for spawn in board.spawns)
    pilot = Pilot.in_battle(replace(board, spawns=spawns), size, hotseat=hotseat)
    pilot.settle()
    return pilot


def arm(pilot, action):
    """Click an ability's button, after those of the pages that lead to it."""
    clicked = None
    while clicked != action:
        slot = Slot(pilot.orders.bar.slot_towards(action))
        clicked = pilot.orders.abilities[slot.index].action
        pilot.click(next(rect.center for rect, intent in pilot.app.canvas.hotspots if intent == slot))


def give(pilot, action, tile):
    options = (option for option in pilot.orders.options if (option.action, option.tile) == (action, tile))
    pilot.app.screen.carry_out(next(options))
    pilot.settle()


def end_turn(pilot):
    pilot.press(pygame.K_t)
    if "Go back" in pilot.text:
        pilot.press(pygame.K_t)
    pilot.settle()


def log_of(pilot):
    return [line.text for line in pilot.seat.log.lines]


def unread(pilot, *phrases):
    """Return those that are not on screen."""
    return [phrase for phrase in phrases if phrase not in pilot.text]


def enemy_does(pilot, *orders):
    """End the turn, and play the enemy's as given: each order is a unit, an action and a tile."""
    screen = pilot.app.screen
    screen.carry_out(None)
    for name, action, tile in orders:
        view = screen.session.view(Side.ENEMY)
        options = options_of(screen.session.rules, view, view.units[name])
        screen.carry_out(next(each for each in options if (each.action, each.tile) == (action, tile)))
    screen.carry_out(None)
    pilot.settle()
