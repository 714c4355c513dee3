"""The computer's player: a View in, one order out.

Some words that all of it uses:

- A *blade* is a unit that fights only hand to hand.
- *Halves* are half-points of movement, in which all distances are counted.
- A *stride* is the longest move that still leaves an attack.
- A *kind* is all the units with the same side, profile and gear, and its *worth* is their weight in a fight.
- A *field* is an array with a number for each tile, and `away` is a field of distances to a goal.
- A *post* is a tile that a unit could act from.
"""
