"""Editors for a group's own Moves and roll tables."""
