"""Fate Points, which both games use: the pool, spending a point, and burning one to escape death.

The five abilities of the d100 game are in d100/fate_abilities/.
"""
