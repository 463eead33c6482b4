"""The Scene: the pane from which the GM runs a fight."""
