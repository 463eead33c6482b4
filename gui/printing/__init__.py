"""Printed pages: what is on them, how it is laid out, and where it goes."""
