"""Answers about height for the player, from one side's View and the rules' own numbers."""
