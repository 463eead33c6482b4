"""What each kind of page says, as blocks for the layout."""
