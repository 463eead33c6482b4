"""What the app needs of the operating system, and how the system knows the app."""
