"""Asks for the title and the kind of a new page, or of one that is being renamed."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QButtonGroup, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.refusals import FileProblem, Refusal
from wyrdbook.domain.notebook.pages import NotebookPage, PageKind, new_page
from wyrdbook.gui.theme import Ink
from wyrdbook.gui.widgets.choices import OneOf
from wyrdbook.gui.widgets.dialog import Dialog
from wyrdbook.gui.widgets.inputs import line_edit
from wyrdbook.gui.widgets.layouts import flow
from wyrdbook.gui.widgets.prose import label

KIND_NAMES = {
    PageKind.PREP: msg("Prep", hint="one page"),
    PageKind.PERSON: msg("Person"),
    PageKind.PLACE: msg("Place", hint="page"),
}


class TitleDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        controller: CampaignController,
        saved: Callable[[NotebookPage], object],
        page: NotebookPage | None = None,
        *,
        title: str = "",
        kind: PageKind = PageKind.PREP,
    ) -> None:
        """Without a `page`, it makes a new one. A `title` is that of a link which leads nowhere yet."""
        super().__init__(parent, msg("Rename the page") if page else msg("New page"), width=30)
        self._controller, self._saved, self._page = controller, saved, page
        if page or title:
            hint = tr("Links to the old title will still lead here.") if page else tr("This link has no page yet.")
            self.body.addWidget(label(hint, ink=Ink.MUTED))
        self._title = line_edit(
            tr("Title", hint="of a page"), page.title if page else title, tr("Title", hint="of a page")
        )
        self._kinds = {one: OneOf() for one in KIND_NAMES}
        group = QButtonGroup(self)
        for one, chip in self._kinds.items():
            group.addButton(chip)
            chip.fill(KIND_NAMES[one])
            chip.setChecked(one is (page.kind if page else kind))
        self._problem = label("", ink=Ink.ACCENT)
        self._problem.setMinimumHeight(2 * self._problem.fontMetrics().lineSpacing())
        self.body.addWidget(self._title)
        self.body.addLayout(flow(*self._kinds.values()))
        self.body.addWidget(self._problem)
        self.add_button(tr("Cancel"), self.reject)
        self.add_button(tr("Save") if page else tr("Make the page"), self._save, primary=True)
        self._title.setFocus()
        self._title.selectAll()

    def _save(self) -> None:
        title, kind = self._title.text(), next(one for one, chip in self._kinds.items() if chip.isChecked())
        try:
            page = replace(self._page.renamed(title), kind=kind) if self._page else new_page(title, kind)
            self._controller.pages.change(self._page or page, page)
        except (Refusal, FileProblem) as problem:
            self._problem.say(problem.reason)
            return
        self.accept()
        self._saved(page)
