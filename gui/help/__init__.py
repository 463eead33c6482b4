"""The windows of the Help menu: the manual and the rules reference."""
