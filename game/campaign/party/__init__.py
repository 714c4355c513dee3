"""What an expedition and a campaign share: the party, its camp, and the tally of its battles."""
