"""What an expedition and a campaign share: the party, its camp, and the account of its battles."""
