"""Dungeon World's pages of the rules reference."""
