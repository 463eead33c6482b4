"""The controls for each kind of question. `kinds.py` says which field shows which question."""
