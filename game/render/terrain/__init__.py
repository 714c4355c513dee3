"""What lays each sort of terrain out, and paints its sprites."""
