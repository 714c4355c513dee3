"""The widgets, fonts and theme that screens are built from."""
