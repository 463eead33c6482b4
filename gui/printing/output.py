"""Sends a document to a PDF or a printer."""

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from wyrdbook import __version__
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.exchange.import_result import MAX_FILE_BYTES
from wyrdbook.gui.printing.document import Document
from wyrdbook.gui.printing.painter import paint_page
from wyrdbook.gui.printing.request import Paper
from wyrdbook.gui.printing.styles import FINENESS

PAGE_SIZES = {Paper.A4: QPageSize.PageSizeId.A4, Paper.LETTER: QPageSize.PageSizeId.Letter}
POINTS_PER_INCH = 72


def page_layout(paper: Paper) -> QPageLayout:
    """Makes a full-page layout. A printer with margins of its own refuses any other mode, and keeps its usual paper."""
    layout = QPageLayout(QPageSize(PAGE_SIZES[paper]), QPageLayout.Orientation.Portrait, QMarginsF())
    layout.setMode(QPageLayout.Mode.FullPageMode)
    return layout


def paint_document(document: Document, device: QPagedPaintDevice, progress: Progress = ignore_progress) -> None:
    """Paints every page. On a device whose paper is smaller than the document's, pages are reduced rather than cut."""
    sheet, (width, height) = device.pageLayout().fullRectPoints(), document.paper.points
    fit = min(1.0, sheet.width() / width, sheet.height() / height)
    failure = FileProblem(msg("The printer did not take the pages. Check it, or export a PDF."))
    painter = QPainter()
    if not painter.begin(device):
        raise failure
    try:
        for done, page in enumerate(document.pages):
            progress(done, len(document.pages))
            if done and not device.newPage():
                raise failure
            paint_page(painter, page.marks, fit * document.zoom * device.logicalDpiX() / POINTS_PER_INCH)
    finally:
        ended = painter.end()
    if not ended:
        raise failure


def pdf_of(document: Document, progress: Progress = ignore_progress) -> bytes:
    """Makes the PDF in memory, because Qt reports success when a PDF runs into a full disk."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(POINTS_PER_INCH * FINENESS)
    writer.setPageLayout(page_layout(document.paper))
    writer.setTitle(document.title)
    writer.setCreator(f"Wyrdbook {__version__}")
    if document.attachment:
        writer.addFileAttachment(*document.attachment, "application/json")
    paint_document(document, writer, progress)
    return bytes(buffer.data().data())


def size_warnings(document: Document, pdf: bytes) -> list[Text]:
    """Warns if a PDF that carries data is too large to be imported."""
    if document.attachment and max(len(pdf), len(document.attachment[1])) > MAX_FILE_BYTES:
        return [msg("The PDF or its data passes 50 MB, so it can't be imported. Export fewer characters at a time.")]
    return []
