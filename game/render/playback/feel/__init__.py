"""What gives blows, falls and the summit their weight. It is all for show, so reduced motion drops it."""
