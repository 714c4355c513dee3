"""The screens that the window moves between."""
