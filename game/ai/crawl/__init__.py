"""What the player's party does between fights, on a board with rooms to find and props to open."""
