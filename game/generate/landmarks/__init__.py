"""The five landmarks. Each module's `build` shapes one about a tile, and returns the ground it covers."""
