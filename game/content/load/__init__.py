"""Reads a pack's files into definitions, and says what is wrong with them."""
