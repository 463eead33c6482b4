"""A session's recap, to read, edit, copy and print."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.exhibits import Exhibit, ExhibitKind
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import dotted
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.journal.recap.text import Recap, Section
from wyrdbook.domain.shared.journal import write_recap
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.theme import Ink, Type, gap
from wyrdbook.gui.widgets.background import in_background
from wyrdbook.gui.widgets.dialog import Dialog
from wyrdbook.gui.widgets.layouts import boxed, column
from wyrdbook.gui.widgets.prose import label

MOST_PARAGRAPHS = 400


def with_recap(parent: QWidget, controller: CampaignController, session: int, then: Callable[[Recap], object]) -> None:
    """Reads a session's recap as the players may, in the background."""
    view = controller.view(Audience.EVERYONE)
    in_background(parent, tr("Recap"), lambda _: view.recap(session), then)


def show_recap(parent: QWidget, controller: CampaignController, session: int, settings: Settings) -> None:
    with_recap(
        parent, controller, session, lambda recap: RecapDialog(parent, controller, session, recap, settings).open()
    )


def story_box(sections: Iterable[Section]) -> QWidget:
    layout, room = column(spacing=0.6), MOST_PARAGRAPHS
    for section in sections:
        if section.title and room > 0:
            layout.addSpacing(gap(0.3))
            layout.addWidget(label(section.title, Type.NAME))
        for paragraph in section.paragraphs[: max(room, 0)]:
            layout.addWidget(label(paragraph))
        room -= len(section.paragraphs) or 1
    if room < 0:
        layout.addWidget(
            label(tr("The rest is too long to show here. Copy or print the recap to read it."), ink=Ink.MUTED)
        )
    return boxed(layout)


class RecapDialog(Dialog):
    def __init__(
        self, parent: QWidget, controller: CampaignController, session: int, recap: Recap, settings: Settings
    ) -> None:
        super().__init__(parent, tr("Session {number}: recap", number=session), width=52)
        self._controller, self._session, self._recap, self._settings = controller, session, recap, settings
        if recap.withheld and controller.secrets_shown:
            warning = tr(
                "Something has been hidden since you edited this recap, so the journal's own telling stands in for "
                "yours. Press “Edit…”, check that your text gives nothing away, and save it to bring it back."
            )
            self.body.addWidget(label(warning, Type.STRONG, Ink.ACCENT))
        self.body.addWidget(story_box(recap.sections))
        if recap.tallies:
            self.body.addWidget(label("\n".join(recap.tallies), Type.SMALL, Ink.MUTED))
        if recap.edited:
            self.body.addWidget(label(tr("This recap was edited, so later steps don't change it."), ink=Ink.MUTED))
        elif not recap.story:
            hint = tr("There is no story yet. Name the Scenes, and write what happened on the journal's entries.")
            self.body.addWidget(label(hint, ink=Ink.MUTED))
        self.body.addStretch()
        self.add_button(tr("Edit…"), self._edit).setEnabled(controller.secrets_shown or not recap.withheld)
        if recap.story and not controller.campaign.solo:
            to_screen = partial(controller.show_players, Exhibit(ExhibitKind.RECAP, session))
            self.add_button(tr("Put on the players' screen"), to_screen)
        self._copier = self.add_button(tr("Copy"), self._copy)
        self.add_button(tr("Print…"), self._print)
        self.add_button(tr("Close"), self.accept, primary=True).setFocus()

    def _edit(self) -> None:
        self.accept()
        self._controller.begin(write_recap(self._session, self._recap.as_text()))

    def _copy(self) -> None:
        title = words(dotted(self._controller.campaign.title, self.windowTitle()))
        QApplication.clipboard().setText(f"{title}\n\n{self._recap.as_text(mark='')}\n")
        self._copier.setText(tr("Copied"))

    def _print(self) -> None:
        from wyrdbook.gui.printing.dialog import show_print
        from wyrdbook.gui.printing.request import Kind

        show_print(self, self._controller, kind=Kind.RECAP, session=self._session, settings=self._settings)
