"""The rules reference that the app shows and prints."""
