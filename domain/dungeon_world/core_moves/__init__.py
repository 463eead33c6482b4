"""The Core Moves, which every character can make. Their tiers and options are in resources/data/moves.json."""
