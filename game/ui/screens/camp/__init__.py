"""The screens between battles, which an expedition and a campaign share."""
