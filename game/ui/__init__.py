"""The window: its loop, screens, HUD and sound."""
