"""Taking back an earlier step with a new one that reverses it, so that all that came after it stays."""
