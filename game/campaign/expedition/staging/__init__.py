"""What an expedition adds to a generated board: its enemies, a side goal and an exit to retreat by."""
