"""The live sheets, one for each game."""
