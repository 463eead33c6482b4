"""A hero's sheet: creation, Conditions, HP, gear and corrections."""
