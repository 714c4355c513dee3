"""Tells what happened to a party, from the facts in its state."""
