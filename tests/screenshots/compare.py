"""Compares a picture with its committed reference."""

from pathlib import Path

import numpy as np
import pygame

TOLERANCE = 2
"""For each channel. SDL's blitters round differently on some processors."""
REFERENCES = Path(__file__).parent / "references"
FAILURES = Path(__file__).parent / "failures"


def difference(name, surface, references=REFERENCES, failures=FAILURES):
    """Say how a picture differs from its reference, saving it and a diff, or return None if it does not."""
    path = references / f"{name}.png"
    if not path.is_file():
        return f"{name} has no reference. Look at {save(surface, failures / f'{name}.actual.png')}"
    reference = pygame.image.load(path)
    if reference.size != surface.size:
        actual = save(surface, failures / f"{name}.actual.png")
        return f"{name} is {surface.size}, but its reference is {reference.size}. Look at {actual}"
    if pygame.image.tobytes(reference, "RGB") == pygame.image.tobytes(surface, "RGB"):
        return None
    wanted, got = (pygame.surfarray.array3d(each).astype(int) for each in (reference, surface))
    stray = np.abs(wanted - got).max(axis=2) > TOLERANCE
    if not stray.any():
        return None
    marked = got // 3
    marked[stray] = (255, 0, 255)
    save(surface, failures / f"{name}.actual.png")
    diff = save(pygame.surfarray.make_surface(marked), failures / f"{name}.diff.png")
    return f"{stray.sum()} pixels of {name} differ from its reference. Look at {diff}"


def save(surface, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.surfarray.make_surface(pygame.surfarray.array3d(surface)), path)
    return path
