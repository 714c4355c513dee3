"""Draws floating text: a number on its unit's body, and any other over the head."""

from pygame import FRect, Vector2, draw

from game.render.camera import Camera
from game.render.playback.effects import FloatingText, Number
from game.render.stage import Pose
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Point
from game.ui.toolkit.theme import GRID, Size

WORD_RISE, WORD_ROW, NUMBER_HEIGHT = 10, 17, 22
# As shares of a figure's height. Lower down, a number would meet the bar of whoever stands in front.
BODY, LYING = 0.68, 0.4


def draw_floating_text(canvas: Canvas, camera: Camera, word: FloatingText, t: float) -> None:
    x, y = place_of(canvas, camera, word)
    if isinstance(word, Number):
        # On a plate, since red would be lost on a red coat.
        y -= NUMBER_HEIGHT * word.row
        width = canvas.measure(word.text, Size.HEADING, bold=True) + 1.5 * GRID
        plate = FRect(0, 0, width, NUMBER_HEIGHT).move_to(center=(x, y))
        if word.figure and not word.row:
            # It points up at its own unit's bar, for another's may lie just under it.
            corners = ((-6, 3), (0, -7), (6, 3))
            draw.polygon(
                canvas.surface,
                word.colour,
                [(Vector2(plate.midtop) + each) * canvas.scale for each in corners],
            )
        canvas.box(plate, theme.INK, word.colour, corner=NUMBER_HEIGHT / 2)
        canvas.floating(word.text, (x, y), Size.HEADING, word.colour)
    else:
        y -= 3 * GRID + WORD_RISE * (1 - (1 - t) ** 3) + WORD_ROW * word.row
        size = Size.LARGE if word.large else Size.BODY
        canvas.floating(word.text, (x, y), size, word.colour, min(1.0, (1 - t) * 4))


def place_of(canvas: Canvas, camera: Camera, word: FloatingText) -> Point:
    if (figure := word.figure) is None:
        return canvas.to_points(camera.to_screen(word.at))
    x, y = camera.to_screen(figure.at)
    lying = 1 if figure.pose is Pose.PRONE else figure.phase if figure.pose is Pose.DEATH else 0
    share = (BODY if isinstance(word, Number) else 1) * (1 - (1 - LYING) * lying)
    return canvas.to_points((x, y - round(share * canvas.sheets.stature(figure.look) * camera.zoom)))
