"""Pictures: the sheets, an author's own images, and the tools for painting more."""
