"""The d100 game's part in import and export: checks, and the readers of Foundry VTT's actors."""
