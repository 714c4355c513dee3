"""What is drawn over the board in a battle."""
