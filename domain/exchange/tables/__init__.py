"""Readers of roll tables, from text, spreadsheets and Foundry VTT."""
