"""What `highground check` finds in a map that loaded."""
