"""Games of more than one battle: the expedition and the tutorial."""
