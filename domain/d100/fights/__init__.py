"""Fights: attacks, hits, turns, statuses and first aid."""
