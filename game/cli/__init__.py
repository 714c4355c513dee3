"""The `highground` command."""
