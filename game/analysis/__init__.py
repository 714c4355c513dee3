"""What the player's aids work out from a view: threats, routes and lines of sight."""
