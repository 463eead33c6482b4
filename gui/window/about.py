"""About, with credits."""

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QWidget

from wyrdbook import __version__
from wyrdbook.domain.core.language import tr
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.dialog import Dialog
from wyrdbook.gui.widgets.prose import label


class About(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, f"Wyrdbook {__version__}")
        for paragraph in (
            tr("An offline companion for Dungeon World 2 and d100 tables."),
            tr(
                "Wyrdbook is an unofficial aid, not endorsed by the games' authors or publishers. It uses the games' "
                "names and numbers, and words everything else itself. You need the books to play."
            ),
            tr("Wyrdbook follows the rules of Dungeon World 2, Beta v3."),
            tr(
                "Dungeon World 2 is by Spencer Moore and Helena Real. The d100 tests, Wounds and Fatigue follow "
                "DoomBC. The Phenomena and Perils results are Wyrdbook's own."
            ),
        ):
            self.body.addWidget(label(paragraph))
        credits = tr(
            "Wyrdbook is free software under the MIT licence. It is built with Qt {version} and PySide6 (LGPL 3), "
            "the Inter and Vollkorn fonts (SIL OFL 1.1), the PT Sans font (ParaType Free Font License) and Lucide "
            "icons (ISC).",
            version=qVersion() or "",
        )
        self.body.addWidget(label(credits, Type.SMALL, Ink.MUTED))
        self.body.addStretch()
        self.add_button(tr("Close"), self.accept, primary=True)
