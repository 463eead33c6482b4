"""Dealing and taking damage. Every route calls `deal_damage` in dealing.py."""
