"""Plays scripts, which are lines of JSON."""
