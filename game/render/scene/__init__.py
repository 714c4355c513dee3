"""The draw list: what is on the board, where, in what order, and what hides it."""
