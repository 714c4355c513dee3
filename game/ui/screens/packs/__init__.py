"""The Campaigns screen, and installing a pack's zip."""
