"""The board: heights, ways, pieces and zones."""
