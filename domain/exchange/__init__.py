"""Files that come in and go out: our own JSON, and other people's formats."""
