"""The campaign file, its backups and its migrations."""
