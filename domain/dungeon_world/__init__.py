"""Dungeon World 2."""
