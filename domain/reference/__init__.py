"""The rules in words, and Moves as players paste and share them."""
