"""The rules reference window."""
