"""The d100 game's sheet, its tab and editor of roll tables, and its printed pages."""
