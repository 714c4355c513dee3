"""What the known enemies could do to a unit in their next turn, tile by tile."""
