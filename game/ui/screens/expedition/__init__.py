"""The screens of an expedition."""
