"""Setting up a skirmish: its board, its squad, and where the squad starts."""
