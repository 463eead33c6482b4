"""The Moves that every game has: the party, Scenes and sessions, harm, foes, Fate Points and the journal."""
