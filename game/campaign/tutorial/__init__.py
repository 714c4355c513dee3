"""The lessons: what each asks of the player, and how far the player has got."""
