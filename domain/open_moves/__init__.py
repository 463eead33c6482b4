"""A Move while its wizard is open: Back, the dice that have fallen, what lies ahead and what the players see."""
