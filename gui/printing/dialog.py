"""The print dialog: choices, a live preview, and the ways out to a printer, a PDF or Markdown."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QBoxLayout, QDialog, QProgressBar, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import Text, dotted, join, msg, spaced
from wyrdbook.domain.core.progress import Progress
from wyrdbook.domain.core.refusals import FileProblem, Refusal
from wyrdbook.domain.exchange.merging.history import SheetHistory
from wyrdbook.domain.exchange.saving import save
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.choosers import ExportChooser
from wyrdbook.gui.printing.compose import compose
from wyrdbook.gui.printing.document import Document, one_line
from wyrdbook.gui.printing.markdown import markdown
from wyrdbook.gui.printing.output import pdf_of, size_warnings
from wyrdbook.gui.printing.preview import Preview
from wyrdbook.gui.printing.printer import any_printer, asked_pages, paper_in, printer_for, send
from wyrdbook.gui.printing.request import KIND_NAMES, STORIES, Kind, PrintRequest, PrintSource
from wyrdbook.gui.printing.request_form import PrintRequestForm
from wyrdbook.gui.printing.styles import load_print_fonts
from wyrdbook.gui.theme import Ink, em, gap
from wyrdbook.gui.widgets.background import Job, in_background, is_working
from wyrdbook.gui.widgets.choices import Tick
from wyrdbook.gui.widgets.dialog import Dialog, offer_way_out
from wyrdbook.gui.widgets.layouts import STRETCH, column, row
from wyrdbook.gui.widgets.notice import announce
from wyrdbook.gui.widgets.prose import label

MOST_WARNINGS = 5
QUIET_MILLISECONDS = 400
"""A preview that is ready sooner than this shows no progress."""
Content: TypeAlias = Callable[[Progress], tuple[bytes, list[Text]]]
"""Makes a file's bytes, and the warnings that go with them."""


def _pdf(pages: Callable[[Progress], Document], progress: Progress) -> tuple[bytes, list[Text]]:
    pdf = pdf_of(document := pages(progress), progress)
    return pdf, size_warnings(document, pdf)


def show_print(
    parent: QWidget | None,
    controller: CampaignController,
    *,
    kind: Kind = Kind.SHEETS,
    who: int = NOBODY,
    ritual: int | None = None,
    session: int | None = None,
    settings: Settings | None = None,
) -> "PrintDialog":
    """Opens the print dialog. With `who`, only that character is ticked. `ritual` counts from 0."""
    controller.about_to_act.emit()
    campaign = controller.campaign
    chosen = Kind.BLANK if kind is Kind.SHEETS and not (campaign.cast or who) else kind
    source = PrintSource(campaign, controller.picture, controller.steps, SheetHistory(controller.file), controller.file)
    form = PrintRequestForm(campaign, chosen, who, ritual, session, secrets_shown=controller.secrets_shown)
    if settings:
        form.remember_in(settings)
    dialog = PrintDialog(parent, source, form)
    dialog.open()
    return dialog


class PrintDialog(Dialog):
    def __init__(self, parent: QWidget | None, source: PrintSource, form: PrintRequestForm) -> None:
        super().__init__(parent, msg("Print"), width=74, height=58)
        load_print_fonts()
        self.form, self._source = form, source
        self.document: Document | None = None
        """The previewed document, or None until it has caught up with the form."""
        self._showing_result = False
        """Whether the status tells how an export went, which a preview that finishes later must not overwrite."""
        self.warning = label("", ink=Ink.ACCENT)
        self.body.addLayout(column(self.warning, form, STRETCH))
        self.warning.hide()
        self.preview = Preview()
        self.status = label("", ink=Ink.MUTED)
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName(tr("Preview"))
        self._progress.setMaximumWidth(em(8))
        self.enlarge = Tick(msg("Enlarge"))
        self.enlarge.toggled.connect(self.preview.enlarge)
        self._put_beside_the_form(column(self.preview, row(self.status, self._progress, self.enlarge, grow=0)))
        self.add_button(msg("Close"), self.reject)
        self.markdown_button = self.add_button(msg("Export Markdown…"), self._export_markdown)
        self.pdf_button = self.add_button(msg("Export PDF…"), self._export_pdf)
        self.print_button = self.add_button(msg("Print…"), self._choose_printer, primary=True)
        self._typesetting: Job | None = None
        self._slow = QTimer(self, singleShot=True, interval=QUIET_MILLISECONDS)
        self._slow.timeout.connect(self._show_progress)
        self.finished.connect(self._stop_typesetting)
        form.changed.connect(self._refresh)
        self._refresh()
        form.kind.setFocus()

    def reject(self) -> None:
        """Closes the dialog, unless an export is running. One that takes long shows its own Cancel."""
        if not is_working(self):
            super().reject()

    def _put_beside_the_form(self, pane: QBoxLayout) -> None:
        frame = self.layout()
        assert isinstance(frame, QBoxLayout)
        frame.removeWidget(self.scroller)
        pane.setStretch(0, 1)
        pane.setContentsMargins(0, gap(1.3), gap(1.3), 0)
        panes = row(self.scroller, pane, spacing=0)
        panes.setStretch(0, 1)
        panes.setStretch(1, 1)
        self.scroller.setMaximumWidth(em(26))
        frame.insertLayout(0, panes, 1)

    def _refresh(self) -> None:
        request = self.form.request
        self.document, self._showing_result = None, False
        self.markdown_button.setVisible(request.kind in STORIES)
        self._allow_output(True)
        self._stop_typesetting()
        self._progress.setRange(0, 0)
        # The job works for the preview and not for the dialog, which may close while it runs.
        work = partial(compose, self._source, request)
        self._typesetting = in_background(self.preview, "", work, self._show_document, self._show_refusal, quiet=True)
        self._typesetting.show_progress_on(self._progress)
        self._slow.start()

    def _stop_typesetting(self) -> None:
        self._slow.stop()
        if self._typesetting:
            self._typesetting.cancel()

    def _allow_output(self, allowed: bool) -> None:
        for button in (self.markdown_button, self.pdf_button, self.print_button):
            button.setEnabled(allowed)
        self._slow.stop()
        self._progress.hide()

    def _tell(self, text: Text) -> None:
        self._showing_result = True
        self.status.say(text)
        announce(self, self.status.text())

    def _show_status(self, text: str) -> None:
        if not self._showing_result:
            self.status.setText(text)

    def _show_progress(self) -> None:
        self.preview.show_document(None)
        self._show_status(tr("Laying out the pages…"))
        self._progress.show()

    def _show_document(self, document: Document) -> None:
        self.document = document
        self._allow_output(True)
        self.preview.show_document(document)
        count = tr("%n page(s)", n=len(document.pages))
        self._show_status(count)
        self.preview.verticalScrollBar().setAccessibleDescription(f"{document.title}, {count}")
        more = "…" if len(document.warnings) > MOST_WARNINGS else None
        self.warning.say(join([*document.warnings[:MOST_WARNINGS], more], "\n"))

    def _show_refusal(self, problem: Refusal | FileProblem) -> None:
        self._allow_output(False)
        self.preview.show_document(None)
        self.warning.hide()
        self._tell(problem.reason)

    def _title(self) -> str:
        if self.document:
            return self.document.title
        return one_line(dotted(self._source.campaign.title, KIND_NAMES[self.form.request.kind]))

    def _pages(self, request: PrintRequest) -> Callable[[Progress], Document]:
        """Returns a function that gives the document: the preview's if it is the right one, or else a new one."""
        source, ready = self._source, self.document if request == self.form.request else None
        return lambda progress: ready or compose(source, request, progress)

    def _export_pdf(self) -> None:
        pages = self._pages(self.form.request)
        self._export(tr("Export PDF"), "pdf", partial(_pdf, pages))

    def _export_markdown(self) -> None:
        source, request = self._source, self.form.request
        self._export(tr("Export Markdown"), "md", lambda progress: (markdown(source, request, progress).encode(), []))

    def _export(self, caption: str, suffix: str, content: Content) -> None:
        ExportChooser(self, caption, self._title(), suffix).ask(lambda path: self._write(caption, path, content))

    def _write(self, caption: str, path: Path, content: Content) -> None:
        def write(progress: Progress) -> Text:
            data, warnings = content(progress)
            save(path, data)
            return spaced(msg("Saved as “{name}”.", name=one_line(path.name, 60)), *warnings)

        in_background(self, caption, write, self._tell)

    def _choose_printer(self) -> None:
        if not any_printer():
            self._offer_pdf()
            return
        printer = printer_for(self.form.request.paper, self._title())
        chooser = QPrintDialog(printer, self)
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.accepted.connect(lambda: self.print_on(printer))
        QDialog.open(chooser)

    def _offer_pdf(self) -> None:
        text = msg("This computer has no printer set up. Export a PDF, and print it elsewhere.")
        offer_way_out(self, msg("No printer"), text, msg("Export PDF…"), self._export_pdf)

    def print_on(self, printer: QPrinter) -> None:
        request = self.form.request
        pages = self._pages(replace(request, paper=paper_in(printer) or request.paper))

        def asked(progress: Progress) -> Document:
            return asked_pages(pages(progress), printer)

        # Windows gives this name when its driver will ask for the file.
        if (name := printer.outputFileName()) and name != "FILE:":
            # "Print to file" is an export like any other, and must not leave half a file either.
            self._write(tr("Export PDF"), Path(name), partial(_pdf, asked))
            return
        sent = msg("Sent to the printer.")
        in_background(
            self,
            msg("Print"),
            lambda progress: send(asked(progress), printer, progress),
            lambda _: self._tell(sent),
        )
