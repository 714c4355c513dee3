"""Which music suits the moment, and its playing."""
