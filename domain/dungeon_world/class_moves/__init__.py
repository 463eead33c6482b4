"""Moves that are data: those of classes, Paths, Bonds, Struggles and items. docs/rules-as-data.md describes them."""
