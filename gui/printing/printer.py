"""Sends a document to a printer of the system."""

from msgspec.structs import replace
from PySide6.QtGui import QPageLayout
from PySide6.QtPrintSupport import QPrintEngine, QPrinter, QPrinterInfo

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.progress import Cancelled, Progress
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.gui.printing.document import Document
from wyrdbook.gui.printing.output import PAGE_SIZES, page_layout, paint_document
from wyrdbook.gui.printing.request import Paper

_CUPS_OPTIONS = QPrintEngine.PrintEnginePropertyKey(0xFE00)
"""Where Qt keeps a job's options for CUPS, as a list in which each name is followed by its value."""


def any_printer() -> bool:
    """Whether the system has a printer. With none installed, a QPrinter looks valid and then fails."""
    return bool(QPrinterInfo.availablePrinterNames())


def printer_for(paper: Paper, title: str) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setFullPage(True)
    printer.setPageLayout(page_layout(paper))
    printer.setDocName(title)
    return printer


def paper_in(printer: QPrinter) -> Paper | None:
    """The paper that was chosen in the system's dialog, if pages can be set for it."""
    size = printer.pageLayout().pageSize().id()
    return next((paper for paper, each in PAGE_SIZES.items() if each == size), None)


def _leave_reversing_to_cups(printer: QPrinter) -> bool:
    """Asks CUPS to reverse the pages if it is to choose them, and returns whether it is.

    The dialog hands a list of pages, and "odd" or "even", to CUPS, which counts the pages in the order that they come.
    """
    engine = printer.printEngine()
    options = engine.property(_CUPS_OPTIONS) or []
    if chooses := bool({"page-ranges", "page-set"} & {*options[::2]}):
        engine.setProperty(_CUPS_OPTIONS, [*options, "outputorder", "reverse"])
    return chooses


def asked_pages(document: Document, printer: QPrinter) -> Document:
    """Applies the range, order and copies that were chosen in the system's dialog."""
    ranges = printer.pageRanges()
    pages = [page for number, page in enumerate(document.pages, 1) if ranges.isEmpty() or ranges.contains(number)]
    if not pages:
        raise Refusal(msg("Nothing is chosen to print."))
    if len(pages) < len(document.pages):
        # The data would give away the sheets that were left out.
        document = replace(document, attachment=None)
    if printer.pageOrder() is QPrinter.PageOrder.LastPageFirst and not _leave_reversing_to_cups(printer):
        pages.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return replace(document, pages=tuple(pages * copies))


def send(document: Document, printer: QPrinter, progress: Progress) -> None:
    def watched(done: int, total: int) -> None:
        try:
            progress(done, total)
        except Cancelled:
            printer.abort()
            raise

    printer.setFullPage(True)
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    paint_document(document, printer, watched)
