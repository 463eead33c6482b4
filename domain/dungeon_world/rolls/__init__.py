"""The one path that every tiered roll takes, from its set-up page to its result."""
