"""The window, its main loop and crash reports."""
