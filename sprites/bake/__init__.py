"""The baker: it turns models made of shapes into the sheets that the game draws."""
