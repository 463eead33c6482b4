"""The painted controls and layouts that every screen is made of."""
