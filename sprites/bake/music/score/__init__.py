"""One module for each piece, and the themes that they share."""
