"""The screens that the manual explains."""

from dataclasses import replace
from tempfile import TemporaryDirectory

import pygame

from docs.pictures.staging import look_at, opened, played_until
from game.assets import MAPS
from game.cli.main import main
from game.level.board import Spawn
from game.terms import Biome, Role, Side, Way
from game.tiled.read.loader import load_board
from game.tiled.write.project import STARTER
from tests.pilot import Pilot
from tests.screenshots import expedition, screens, tactics, wayside
from tests.sketch import sketch_board


def _resting_on(tile, unit, drawing=screens.FIELD, units=screens.FIELD_UNITS, biome=Biome.HIGHLAND):
    """Select a unit on a board of the screenshot tests, with names for its letters, and point at a tile."""
    board = sketch_board(drawing, units, biome=biome)
    spawns = tuple(replace(spawn, name=tactics.NAMES[spawn.name]) for spawn in board.spawns)
    pilot = opened(replace(board, spawns=spawns), rules="dungeon" if biome is Biome.DUNGEON else "squad")
    pilot.click_on(unit)
    pilot.seat.camera_controller.zoom(1, None)
    pilot.orders.cursor = tile
    pilot.wait(1)
    look_at(pilot, (board.columns // 2 - 1, board.rows // 2))
    return pilot


def forecast():
    pilot = _resting_on((7, 1), "Bram")
    pilot.press(pygame.K_RETURN)
    look_at(pilot, (3, 4))
    return pilot.surface


def chain():
    return tactics.chain().surface


def threat_map():
    # The shades are plainest on pale ground.
    units = {**screens.FIELD_UNITS, "T": {"role": "fighter", "move": 4}}
    pilot = _resting_on((5, 4), "Wren", units=units, biome=Biome.SALT_FLAT)
    pilot.press(pygame.K_v)
    pilot.wait(2)
    return pilot.surface


def ways_up():
    return _resting_on((0, 1), "Odile").surface


def ways_over_a_wall():
    return _resting_on((3, 1), "Bram", screens.HALL, screens.HALL_UNITS, Biome.DUNGEON).surface


def expedition_camp():
    return expedition.camp().surface


def expedition_road():
    return expedition.road().surface


def expedition_event():
    return wayside.event().surface


def replay():
    pilot = played_until("keep", lambda view: view.round == 8)
    pilot.press(pygame.K_ESCAPE)
    pilot.click_on("Watch the replay")
    pilot.press(pygame.K_SPACE, *[pygame.K_s] * 4)
    pilot.wait(4)
    return pilot.surface


def first_map():
    """Play the starter map with the hill, the ladder and the unit that the map maker's guide adds."""
    board = load_board(MAPS / "templates" / STARTER)
    heights = board.heights.copy()
    heights[4:6, 13:15] = 2
    spawns = (*board.spawns, Spawn("Fighter", Side.PLAYER, Role.FIGHTER, (14, 5)))
    pilot = Pilot.in_battle(
        replace(board, heights=heights, ways={**board.ways, (15, 4): Way.LADDER}, spawns=spawns)
    )
    pilot.wait(4)
    return pilot.surface


def heatmap():
    with TemporaryDirectory() as folder:
        main(["simulate", "ford", "--battles", "40", "--heatmap", f"{folder}/ford.png"])
        picture = pygame.image.load(f"{folder}/ford.png")
    return pygame.transform.smoothscale_by(picture, 1000 / picture.width)


PICTURES = (
    *(forecast, chain, threat_map, ways_up, ways_over_a_wall),
    *(expedition_camp, expedition_road, expedition_event, replay, first_map, heatmap),
)
