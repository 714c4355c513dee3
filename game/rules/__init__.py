"""The words that both rulesets share, and the rulesets. Nothing here rolls a die."""
