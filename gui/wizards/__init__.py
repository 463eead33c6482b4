"""The one wizard, which shows whatever a Move asks."""
