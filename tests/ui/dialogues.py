"""Battles with triggers, in the window."""

from tests import scripted_maps as maps
from tests.pilot import Pilot

OPENING = "The gate is shut.\nWren: Look up.\nGrub: Who goes there?"
# Grub is behind the wall, out of sight.
YARD = "000000030 000000030 000000030"
CAST = maps.friend("Wren", 0, 1), maps.friend("Bram", 0, 2), maps.foe("Grub", 8, 1, move=0)


def trigger(when, say=None, **given):
    return maps.trigger(when, say=say, **given) if say else maps.trigger(when, **given)


def opened(folder, *parts, ground=YARD, cast=CAST, size=(1280, 720), hotseat=False, saves=None, **properties):
    board = maps.load(folder, ground, *cast, *parts, **properties)
    return Pilot.in_battle(board, size, hotseat=hotseat, saves=saves)


def line_of(spectator):
    said = spectator.dialogue and spectator.dialogue.said
    return said and (said.speaker, said.text)


def until_spoken(pilot):
    """Wait for the next line, and return it."""
    for _ in range(300):
        if pilot.seat.dialogue:
            pilot.frame()
            return line_of(pilot.seat)
        pilot.app.update(0.1)
    raise AssertionError("nobody spoke")
