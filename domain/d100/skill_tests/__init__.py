"""Characteristic and Skill tests, for one character or several."""
