"""The computer's player: a View in, one order out."""
