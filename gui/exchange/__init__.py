"""Importing and exporting, in the window and on the command line."""
