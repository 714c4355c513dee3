"""Plays the events that a side saw as motion on the stage."""
