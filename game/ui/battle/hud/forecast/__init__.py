"""The card that says what an order would do."""
