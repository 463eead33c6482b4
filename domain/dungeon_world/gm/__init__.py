"""The GM's tools: Threats, and the recipe for an NPC."""
