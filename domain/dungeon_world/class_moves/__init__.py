"""The engine that plays class, Path, Bond, Struggle and item Moves.

The Moves themselves are data. Rage!, for example, is in resources/data/classes/barbarian.json.
"""
