"""The Notebook: pages about people, places and prep, which lie outside the state and the undo of play."""
