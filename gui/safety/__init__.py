"""What the user sees when a file or the app fails, and the ways out."""
