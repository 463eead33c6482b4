"""Dungeon World's sheet, tabs, Move editor and printed pages."""
