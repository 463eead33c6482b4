"""Dungeon World's rules, a Move or a family of Moves to a file. Each is loaded when first played."""
