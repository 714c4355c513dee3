"""What units can do and what the board holds for them, as tables and as arrays over its tiles."""
