"""The name by which a desktop ties the window to its menu entry and icon."""

APP_ID = "org.wyrdbook.Wyrdbook"
