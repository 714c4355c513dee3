"""A battle with no window: the referee, sessions, undo, replays and simulation."""
