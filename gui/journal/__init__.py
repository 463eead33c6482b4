"""The journal as one list: its rows, how each is drawn, and what can be done with it."""
