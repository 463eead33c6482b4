"""What the window needs from the domain beyond the rules: wizards in progress, typed dice, recaps, the sample."""
