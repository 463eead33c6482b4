"""Words the steps as the journal's entries, for the GM or for the players. It knows no game."""
