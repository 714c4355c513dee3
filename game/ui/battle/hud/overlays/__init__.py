"""What the HUD draws over the board."""
