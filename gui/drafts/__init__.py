"""Keeps what is being typed as drafts on disk, and offers those that were left behind."""
