"""The checks that `highground check` runs on a map."""
