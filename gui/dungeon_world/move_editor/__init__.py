"""The editor and the list of a group's own Moves."""
