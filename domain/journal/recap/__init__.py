"""Tells a session as a story for the group, or gives the GM's own text in its place."""
