"""Merges a sheet that comes back from another campaign, as docs/exchanging.md describes."""
