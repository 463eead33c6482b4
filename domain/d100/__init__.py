"""The d100 game and its Fate Points."""
