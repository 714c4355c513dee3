"""The ground, its cliffs and its water, painted pixel by pixel in square chunks."""
