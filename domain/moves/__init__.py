"""Moves that belong to no one game."""
