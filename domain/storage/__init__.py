"""The campaign file, its backups and its migrations, and the user's settings."""
