"""What ways are made of. Every way carries the accent, as do props that can be used. Scenery never does."""

from sprites.bake.material import Material, Pattern

ACCENT = Material("e4ac38", "c88c30", amount=0.35, frequency=13, softness=0.3, grain=0.14, glow=0.3)
TIMBER = Material("5e3d26", "4a2e1e", frequency=(20, 20, 5), grain=0.15, glow=0.12)
LOG = Material("76502e", "5e3e26", frequency=(20, 20, 5), grain=0.15, glow=0.2)
BLEACHED = Material("bcae94", "94846c", frequency=(14, 14, 5), softness=0.3, grain=0.14, glow=0.25)
BOARDS = Material("98805e", "7c6448", frequency=(2, 24, 2), softness=0.3, grain=0.12, glow=0.25)
TRODDEN = Material("b49c78", "967c58", amount=0.4, frequency=6, softness=0.4, grain=0.2, glow=0.3)
TREAD = Material("686260", "b0aa9e", Pattern.TOP, 0.3, 7, 0.12, grain=0.16, glow=0.14)
"""Pale on top and dark on its riser."""
DRESSED = Material("8c8884", "bcb6aa", Pattern.TOP, 0.4, 7, 0.2, grain=0.12, glow=0.12)
ROPE = Material("f0dca4", "b9985a", Pattern.STRATA, frequency=26, glow=0.3)
