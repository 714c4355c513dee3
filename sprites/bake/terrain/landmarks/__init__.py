"""The five landmarks."""
