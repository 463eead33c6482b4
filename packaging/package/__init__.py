"""Wyrdbook, an offline companion for tabletop role-players."""

__version__ = "1.0.0"
