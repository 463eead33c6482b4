"""What stands beside the sheet in every game: the party, the journal and the foes."""
