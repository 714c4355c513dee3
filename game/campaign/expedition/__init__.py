"""A campaign of battles along a road, and the camps between them."""
