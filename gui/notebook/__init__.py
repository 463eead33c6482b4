"""The Notebook pane, and the widgets that show and edit a page."""
