"""Draws a board and what stands on it. A frame is a function of stage, camera and time."""
