"""The screens of a pack's campaign."""
