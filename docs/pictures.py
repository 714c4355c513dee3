"""Records the manual's pictures from the game itself.

uv run --group bake python -m docs.pictures [NAME...]
"""

import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from game.assets import MAPS, shipped_maps
from game.cli.main import main
from game.level.objects import Spawn
from game.render.board_renderer import BoardRenderer
from game.render.camera import Camera, Spot
from game.render.ground import standing_spot
from game.render.playback.motion import between
from game.render.playback.resting import opening_stage
from game.render.stage import Tether
from game.terms import Biome, Role, Side, Way
from game.tiled.read.loader import load_board
from game.tiled.write.project import STARTER
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import tag
from tests.pilot import SHEETS, Pilot
from tests.screenshots import expedition, saves, screens, tactics, wayside
from tests.sketch import sketch_board

IMAGES = Path(__file__).with_name("images")
GALLERY = ("mesa", "sea_stack", "hot_spring", "fallen_beech", "keep", "throne_room")
FILM_RATE = 12
SEED = 0
FILM_SEED = 1


def as_image(surface):
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def save(name, surface):
    as_image(surface).save(IMAGES / f"{name}.jpg", quality=88, subsampling=0, optimize=True)


def at_first(wanted, size):
    """Let the computer play the player's side on the tor, until it would give a wanted order."""
    pilot = Pilot.in_battle(load_board(shipped_maps()["tor"]), size, seed=SEED)
    battle = pilot.app.screen
    while not ((order := battle.session.advice()) and wanted(order)):
        battle.carry_out(order)
        pilot.settle()
        if pilot.seat.view.winner:
            sys.exit("The battle ended without the wanted order. Try another SEED.")
    return pilot, order


def battle():
    board = load_board(shipped_maps()["tor"])
    pilot, shot = at_first(
        lambda order: order.action == "shoot" and order.modifiers.get("height") == 20, (1920, 1080)
    )
    pilot.click_on(shot.unit)
    pilot.orders.cursor = shot.tile
    pilot.press(pygame.K_RETURN)
    pilot.wait(2)
    summit, target = (standing_spot(board, tile) for tile in (max(board.summit, key=sum), shot.tile))
    pilot.seat.camera_controller.centre(between(summit, target, 0.2))
    pilot.wait(4)
    save("battle", pilot.surface)


def animation():
    """Film a climb by a ladder, a shot, and the enemy's answer."""
    pilot = Pilot.in_battle(load_board(shipped_maps()["tor"]), (1280, 720), seed=FILM_SEED)
    board, frames = pilot.seat.view.board, []

    def film(seconds):
        for _ in range(round(seconds * FILM_RATE)):
            pilot.frame(1 / FILM_RATE)
            frames.append(as_image(pilot.surface).resize((854, 480), Image.Resampling.LANCZOS))

    def film_until_asked(most_seconds):
        for _ in range(round(most_seconds * 5)):
            film(0.2)
            if pilot.seat.commanding:
                return

    climbs = [move for move in pilot.orders.options if board.height(move.tile) == 2 and not move.ends_turn]
    pilot.seat.has_ordered = True
    pilot.orders.cursor = min(climbs, key=lambda move: sum(move.tile)).tile
    film(1.2)
    pilot.press(pygame.K_RETURN)
    film_until_asked(4)
    pilot.press(pygame.K_1)
    film(1.5)
    pilot.press(pygame.K_RETURN)
    film_until_asked(3)
    pilot.app.screen.carry_out(None)
    film_until_asked(4)
    frames[0].save(
        IMAGES / "battle.webp",
        save_all=True,
        append_images=frames[1:],
        duration=1000 // FILM_RATE,
        quality=40,
    )


def gallery():
    cell = (800, 500)
    sheet = pygame.Surface((2 * cell[0], 3 * cell[1]))
    for index, name in enumerate(GALLERY):
        board = load_board(shipped_maps()[name])
        ground = board.landmark.tiles if board.landmark else list(board.standable_tiles())
        top = max(map(board.height, ground))
        tiles = board.goal or [tile for tile in ground if board.height(tile) == top]
        middle = Spot(*(sum(axis) / len(tiles) for axis in zip(*tiles, strict=True)), 3)
        window = sheet.subsurface((index % 2 * cell[0], index // 2 * cell[1]), cell)
        BoardRenderer(board, SHEETS).draw(window, Camera(cell, middle, 0.5), opening_stage(board))
    save("gallery", sheet)


def diagram(name, drawing, roles, captions, rules="squad", tethers=()):
    """Draw a small board with a caption over some of its tiles."""
    board = sketch_board(drawing, roles, biome=Biome.DUNGEON if rules == "dungeon" else Biome.HIGHLAND)
    stage = opening_stage(board, rules)
    # A drawing with one side gets a default force for the other, which is no part of the lesson.
    figures = tuple(figure for figure in stage.figures if figure.name in roles)
    camera = Camera((1280, 720), Spot((board.columns - 1) / 2, (board.rows - 1) / 2, 1.2), 1.0)
    canvas = Canvas(pygame.Surface(camera.size), SHEETS)
    BoardRenderer(board, SHEETS).draw(
        canvas.surface, camera, replace(stage, figures=figures, tethers=tethers)
    )
    occupied = {spawn.tile for spawn in board.spawns}
    for tile, caption in captions.items():
        x, y = camera.to_screen(standing_spot(board, tile))
        tag(canvas, caption, (x, y - 136 if tile in occupied else y + 28), theme.TEXT)
    save(name, canvas.surface.subsurface(250, 40, 780, 640))


def diagrams():
    diagram(
        "ways",
        """1 1  1 1  1 2 2  2
           0 0/ 0 0^ 0 0 0# 0
           0 0  0 0  0 0 0  0""",
        {},
        {(1, 1): "Ramp: 1", (3, 1): "Ledge: 3 up, 1.5 down", (6, 1): "Ladder: 2"},
    )
    diagram(
        "cover",
        """2 2S 0 0 0- 0T 0
           2 2  0 0 0  0  0
           0 0  0 0 0- 1U 1""",
        {"S": "shooter", "T": "fighter", "U": "lancer"},
        {(1, 0): "Aim 65", (5, 0): "Height +20, cover -20", (5, 2): "Height +10; the rock is below it"},
    )
    diagram(
        "dungeon_stairs",
        """1  1A  1  1  1S
           0  0=T 0  0  0
           0  0   0  0  0U""",
        {"A": "fighter", "S": "shooter", "T": "fighter", "U": "lancer"},
        {(1, 0): "Same level: pinned", (4, 0): "Above: +1", (4, 2): "Below: -1"},
        "dungeon",
    )
    diagram(
        "dungeon_ways",
        """2S 2 1 1A 1 1 1
           0  0 0 0  0 0 0C
           0B 0 0 0  0 0 0""",
        {"S": "scout", "A": "fighter", "B": "caster", "C": "shooter"},
        {(0, 0): "2 levels: jump or Levitate", (3, 0): "Rope: no roll", (6, 1): "1 level: climb"},
        "dungeon",
        tethers=(Tether("rope", (3, 1), (3, 0)),),
    )


def interface():
    save("chain", tactics.chain().surface)
    for scene in (screens.forecast, screens.threat_map, screens.ways_up, screens.ways_over_a_wall):
        save(scene.__name__, scene().surface)
    for scene in (expedition.camp, expedition.road, wayside.event):
        save(f"expedition_{scene.__name__}", scene().surface)
    with TemporaryDirectory() as folder:
        save("saves", saves.saves(Path(folder), ("throne_room", *GALLERY[:4], "tor")).surface)
    save("replay", saves.replay().surface)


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
    save("first_map", pilot.surface)


def heatmap():
    with TemporaryDirectory() as folder:
        main(["simulate", "ford", "--battles", "40", "--heatmap", f"{folder}/ford.png"])
        picture = pygame.image.load(f"{folder}/ford.png")
    save("heatmap", pygame.transform.smoothscale_by(picture, 1000 / picture.width))


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    for record in (battle, animation, gallery, diagrams, interface, first_map, heatmap):
        if record.__name__ in sys.argv[1:] or not sys.argv[1:]:
            record()
