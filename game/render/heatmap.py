"""A picture of where units stood and fell, over many battles on one board."""

from collections.abc import Mapping
from math import sqrt

import font_source_sans_pro
import pygame

from game.level.board import Board
from game.level.grid import Tile
from game.render.board_renderer import BoardRenderer
from game.render.camera import HALF_HEIGHT, HALF_WIDTH, Camera, Pixel
from game.render.ground import fit_camera, standing_spot
from game.render.playback.resting import SIDE_COLOURS
from game.render.sprites.sheets import Sheets
from game.render.stage import Colour, Stage
from game.terms import Side
from game.text import tr, trn

Counts = Mapping[tuple[Side, Tile], int]

PANEL = (1600, 860)
CAPTION_HEIGHT = 56
MARGIN = 24
TEXT_PIXELS = 24
DIMMED = (210, 210, 218)
PAPER, INK = (18, 20, 26), (232, 234, 238)
SMALLEST_MARK, LARGEST_MARK = 0.16, 0.96
INNER_MARK = 0.7


def draw_heatmap(board: Board, stood: Counts, fell: Counts, battles: int) -> pygame.Surface:
    """Return the board twice, with a mark on each tile whose area grows with its count."""
    camera = fit_camera(board, PANEL)
    terrain = pygame.Surface(PANEL, 0, 32)
    BoardRenderer(board, Sheets()).draw(terrain, camera, Stage())
    # Grey and dim, so that the only colours are the sides'.
    terrain = pygame.transform.grayscale(terrain)
    terrain.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)

    width, height = PANEL[0], CAPTION_HEIGHT + PANEL[1]
    picture = pygame.Surface((width, 2 * height), 0, 32)
    picture.fill(PAPER)
    for top, title, counts in (
        (
            0,
            trn(
                "Where units ended their turns, over {count} battle",
                "Where units ended their turns, over {count} battles",
                battles,
            ),
            stood,
        ),
        (
            height,
            trn("Where units fell, over {count} battle", "Where units fell, over {count} battles", battles),
            fell,
        ),
    ):
        panel = picture.subsurface((0, top + CAPTION_HEIGHT), PANEL)
        panel.blit(terrain)
        _mark_tiles(panel, board, camera, counts)
        _caption(picture.subsurface((0, top), (width, CAPTION_HEIGHT)), title, counts)
    return picture


def _mark_tiles(panel: pygame.Surface, board: Board, camera: Camera, counts: Counts) -> None:
    most = max(counts.values(), default=1)
    # The larger mark goes first, so that a tile that both sides used shows both.
    beneath: dict[Tile, float] = {}
    for (side, tile), count in sorted(counts.items(), key=lambda entry: (-entry[1], entry[0])):
        size = max(LARGEST_MARK * sqrt(count / most), SMALLEST_MARK) * camera.zoom
        size = beneath[tile] = min(size, INNER_MARK * beneath[tile]) if tile in beneath else size
        _diamond(panel, camera.to_screen(standing_spot(board, tile)), size, SIDE_COLOURS[side])


def _diamond(surface: pygame.Surface, centre: Pixel, size: float, colour: Colour) -> None:
    (x, y), across, down = centre, max(size * HALF_WIDTH, 2), max(size * HALF_HEIGHT, 1)
    corners = [(x - across, y), (x, y - down), (x + across, y), (x, y + down)]
    pygame.draw.polygon(surface, colour, corners)
    pygame.draw.aalines(surface, colour, True, corners)


def _caption(strip: pygame.Surface, title: str, counts: Counts) -> None:
    pygame.font.init()
    font = pygame.Font(font_source_sans_pro.font_files_otf["SourceSansProSemibold"], TEXT_PIXELS)
    middle = strip.height // 2

    def write(text: str, colour: Colour, **place: Pixel) -> pygame.Rect:
        words = font.render(text, True, colour)
        return strip.blit(words, words.get_rect(**place))

    write(title, INK, midleft=(MARGIN, middle))
    scale = tr("largest mark: {count}", count=max(counts.values())) if counts else tr("none")
    right = write(scale, INK, midright=(strip.width - MARGIN, middle)).left
    for side in reversed(Side):
        name = tr("player") if side is Side.PLAYER else tr("enemy")
        right = write(name, SIDE_COLOURS[side], midright=(right - 2 * MARGIN, middle)).left - MARGIN
        _diamond(strip, (right, middle), 0.25, SIDE_COLOURS[side])
