"""Squad: a firefight in percentages, with two actions a turn."""
