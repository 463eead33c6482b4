"""What the editors of own Moves and roll tables are made of."""
