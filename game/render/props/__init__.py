"""What stands or lies on the terrain. Each module has a `lay` that adds its sprites to a layout."""
