"""Dungeon World's part in import and export: checks, files of Moves, and Moves pasted from a book."""
