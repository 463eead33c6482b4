"""The d100 game's rules. Each file is loaded when one of its actions is first played."""
