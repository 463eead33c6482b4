"""The Moves and rules that a group writes for itself."""
