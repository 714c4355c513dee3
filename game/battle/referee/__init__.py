"""The true state of a battle, its dice and its fog. Turns options into events."""
