"""What the window needs from the domain beyond the rules: wizards in progress, settings, recaps, the sample."""
