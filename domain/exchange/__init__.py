"""What comes in and goes out: our own JSON, other people's formats, and Moves pasted from a book."""
