"""Wyrdbook's own JSON formats, which docs/importing.md describes."""

from wyrdbook import keep_released_names

keep_released_names(__name__)
