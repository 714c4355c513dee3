"""The committed art and sounds, and in `bake` the code that makes them."""
