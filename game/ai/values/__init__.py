"""What an order is worth, read from its forecast."""
