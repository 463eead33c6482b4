"""Merges a sheet that comes back from another campaign, as docs/importing.md describes."""
