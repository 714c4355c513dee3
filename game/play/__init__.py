"""A battle in progress, with no window."""
