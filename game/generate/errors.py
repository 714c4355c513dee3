"""The error for a board that cannot be made."""


class GenerateError(ValueError):
    """One line that says what was asked for, and what to ask for instead."""
