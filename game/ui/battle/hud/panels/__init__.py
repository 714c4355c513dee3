"""The HUD's panels, round the edge of the window."""
