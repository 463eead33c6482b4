"""Wyrdbook's own JSON formats, which docs/exchanging.md describes."""
