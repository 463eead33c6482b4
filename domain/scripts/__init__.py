"""The JSON Lines face of the rules."""
