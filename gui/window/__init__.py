"""The main window, its menus and its small dialogs."""
