"""Where each unit should go, and what it should do there."""
