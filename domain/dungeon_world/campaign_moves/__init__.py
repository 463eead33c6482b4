"""The Moves that play out over a campaign: Downtime, Bonds and Struggles."""
