"""What an expedition meets between its battles: events on the road and at the fire, and traders."""
