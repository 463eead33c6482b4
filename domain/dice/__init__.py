"""Dice expressions and their exact odds."""
