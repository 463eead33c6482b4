"""The command line."""

from wyrdbook import keep_released_names

keep_released_names(__name__)
