"""A d100 character's sheet: creation, Wounds, Fatigue, experience and corrections."""
