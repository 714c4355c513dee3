"""A pack's campaign: a story told in maps that name the maps which follow them."""
