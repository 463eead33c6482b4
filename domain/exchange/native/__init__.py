"""Wyrdbook's own JSON formats, which docs/importing.md describes."""
