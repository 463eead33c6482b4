"""The seven Extra Moves, one to a file."""
