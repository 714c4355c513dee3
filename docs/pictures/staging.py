"""Ways to bring a battle to the moment that a picture shows."""

import sys
from dataclasses import replace

from game.assets import shipped_maps
from game.battle.session import Session
from game.render.ground import standing_spot
from game.terms import Side
from game.tiled.read.loader import load_board
from game.ui.screens.skirmish import resume_skirmish
from tests.pilot import Pilot

SIZE = (1280, 720)


def shipped(name):
    return load_board(shipped_maps()[name])


def opened(board, size=SIZE, **scenario):
    """Open a battle with its briefing and hints put away."""
    pilot = Pilot.in_battle(board, size, **scenario)
    pilot.settle()
    pilot.seat.note_an_order()
    return pilot


def posed(name, places, size=SIZE, seed=1):
    """Open a shipped map with only the named units, on the given tiles."""
    board = shipped(name)
    spawns = tuple(replace(spawn, tile=places[spawn.name]) for spawn in board.spawns if spawn.name in places)
    return opened(replace(board, spawns=spawns), size, seed=seed)


def played_until(name, wanted, size=SIZE, seed=1):
    """Let the computer play both sides of a shipped map, until the player's view is a wanted one."""
    session = Session(shipped(name), seed=seed)
    while not ((view := session.view(Side.PLAYER)).own_turn and wanted(view)):
        if view.winner:
            sys.exit(f"The battle on {name} ended before the wanted moment. Try another seed.")
        session.do(order) if (order := session.advice()) else session.end_turn()
    pilot = Pilot(lambda context: resume_skirmish(context, session), size)
    pilot.settle()
    return pilot


def look_at(pilot, tile):
    pilot.seat.camera_controller.centre(standing_spot(pilot.seat.view.board, tile))
    pilot.wait(3)
