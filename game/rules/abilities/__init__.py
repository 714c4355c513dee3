"""Turns content's abilities, statuses and modifiers into options and effects, under either ruleset."""
