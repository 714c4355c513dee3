"""Dungeon: a crawl with six-sided dice, in which Warriors and Monsters take turns by phase."""
