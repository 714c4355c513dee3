"""Records the manual's pictures from the game itself.

uv run python -m docs.pictures [NAME...]
"""

import argparse
from pathlib import Path

import pygame
from PIL import Image

from docs.pictures import diagrams, manual, showcase

IMAGES = Path(__file__).parents[1] / "images"
FILM_SIZE = (854, 480)
PICTURES = {each.__name__: each for module in (showcase, manual, diagrams) for each in module.PICTURES}


def as_image(surface):
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def save(name, picture):
    """A picture is a surface, or the frames of the film."""
    if isinstance(picture, pygame.Surface):
        as_image(picture).save(IMAGES / f"{name}.jpg", quality=80, subsampling=0, optimize=True)
    else:
        first, *rest = (as_image(frame).resize(FILM_SIZE, Image.Resampling.LANCZOS) for frame in picture)
        timing = {"duration": 1000 // showcase.FILM_RATE, "kmax": 0}
        first.save(IMAGES / "battle.webp", save_all=True, append_images=rest, quality=45, **timing)


parser = argparse.ArgumentParser(prog="python -m docs.pictures")
parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(PICTURES)}; all by default")
names = parser.parse_args().names or PICTURES
if unknown := [name for name in names if name not in PICTURES]:
    parser.error(f"there is no picture called {unknown[0]}")
for name in names:
    save(name, PICTURES[name]())
