"""What every game's live sheet is made of."""
