"""What the rows of critical damage, Phenomena, Perils and a group's own tables do."""
