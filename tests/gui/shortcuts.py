"""Things that a test player does through a menu or the command palette."""


def add(p, what):
    """Picks from the menu of the sheet's one button for adding things."""
    p.click("Add gear")
    p.choose(what)


def go_to(p, query):
    """Runs the best match in the command palette."""
    p.key("Ctrl+K")
    p.type(query + "\n")
