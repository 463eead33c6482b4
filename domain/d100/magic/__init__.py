"""Powers, and the tables of Phenomena and Perils."""
