"""What stands beside the sheet: the party, the journal, rituals, foes, tables and Threats."""
