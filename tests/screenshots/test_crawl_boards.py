"""A crawl's picture: the edge of the known, a room on its way down, sleepers, treasure and the Rope."""

from dataclasses import replace

import pygame
import pytest

from game.battle.referee.referee import Referee
from game.render.camera import Camera, Spot
from game.render.playback.effect_drawing import draw_effect
from game.render.playback.effects import Coins
from game.render.playback.playback import Playback
from game.render.playback.resting import opening_stage
from game.render.stage import Tether
from game.rules.registry import ruleset
from game.terms import Side
from tests.forcing import HighDice
from tests.render.crawl import EAST_DOOR, PLAN, crawl_board
from tests.render.drawing import SHEETS, draw
from tests.render.filming import film_order

SIZE = (640, 420)
BALCONY = """
2+ 2+ 2+ 2+ 2+ 2+ 2+
2+ 2T 2S 2  0B 0  2+
2+ 2  2  2A 0  0  2+
2+ 2+ 2+ 2+ 2+ 2+ 2+
"""
MOMENTS = {
    "laying": lambda still: still.stage.new_room and still.stage.new_room.opacity == 1,
    "sleepers": lambda still: still.figure("T") and still.figure("T").asleep and still.figure("T").at.z == 0,
}


def crawl(plan=PLAN):
    return Referee(crawl_board(plan), ruleset("dungeon"), HighDice())


def picture(referee, still, camera):
    view = referee.state.view(Side.PLAYER)
    fog = Playback(referee.rules, view).stage().fog
    surface = draw(view.board, camera, replace(still.stage, fog=fog))[0]
    for effect, t in still.effects:
        draw_effect(surface, camera, SHEETS, effect, t)
    return surface


@pytest.mark.parametrize("rotation", [0, 2])
def test_first_room(rotation, match_reference):
    referee = crawl()
    view = referee.state.view(Side.PLAYER)
    camera, stage = Camera(SIZE, Spot(3, 3, 1.4), 0.625, rotation), Playback(referee.rules, view).stage()
    match_reference(f"crawl_first_room_{rotation}", draw(view.board, camera, stage)[0])


@pytest.mark.parametrize("moment", MOMENTS)
def test_found_room(moment, match_reference):
    referee = crawl()
    still = next(filter(MOMENTS[moment], film_order(referee, "S", "open", EAST_DOOR)))
    match_reference(f"crawl_{moment}", picture(referee, still, Camera(SIZE, Spot(7.5, 3, 1.4), 0.5)))


def test_treasure(match_reference):
    referee = crawl(PLAN.replace("0  0  0- 0  0  2+", "0  0  0- 0C 0c 2+"))
    stills = film_order(referee, "C", "open", (5, 5))
    still = next(
        each for each in stills if any(isinstance(effect, Coins) and t > 0.45 for effect, t in each.effects)
    )
    match_reference("crawl_treasure", picture(referee, still, Camera((400, 300), Spot(5, 5, 1.5), 0.75)))


def test_rope_from_every_side(match_reference):
    board = crawl_board(BALCONY, (), explore=False)
    stage = replace(opening_stage(board), tethers=(Tether("rope", (4, 1), (3, 1)),))
    sheet = pygame.Surface((640, 520))
    for rotation in range(4):
        camera = Camera((320, 260), Spot(3.5, 1, 1.5), 0.625, rotation)
        sheet.blit(draw(board, camera, stage)[0], (rotation % 2 * 320, rotation // 2 * 260))
    match_reference("crawl_rope", sheet)
