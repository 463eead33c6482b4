"""Coin Toss: the smallest game that docs/contributing.md's guide can add. `rules` and `window` are its two packages."""
