import sys
import threading

import pytest
from msgspec.structs import replace
from pypdf import PdfReader
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QAbstractButton, QComboBox, QFileDialog, QLabel, QWidget

from tests.gui.pressing import name_file
from tests.gui.printing.parties import ASH, MIRA, VERA, journal, source, usual
from tests.gui.printing.reading import document_of, pdf_text, text_of
from tests.gui.waiting import settle, wait_for
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import set_language
from wyrdbook.domain.core.progress import ignore_progress
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.printing import dialog as dialog_module
from wyrdbook.gui.printing.dialog import PrintDialog, show_print
from wyrdbook.gui.printing.printer import printer_for, send
from wyrdbook.gui.printing.request import Kind, Paper
from wyrdbook.gui.printing.request_form import PrintRequestForm
from wyrdbook.gui.theme import apply_theme
from wyrdbook.gui.widgets.dialog import Dialog


@pytest.fixture
def window(qtbot):
    apply_theme("light", 100)
    qtbot.addWidget(window := QWidget())
    yield window
    apply_theme("light", 100)


@pytest.fixture
def opened(qtbot, window, tmp_path):
    def open_dialog(campaign=None, **options):
        steps = () if campaign else journal(usual())
        file = CampaignFile.create_from(tmp_path / "game.wyrd", campaign or usual(), steps, {})
        dialog = show_print(window, CampaignController(file), **options)
        ready(qtbot, dialog)
        return dialog

    return open_dialog


def ready(qtbot, dialog):
    wait_for(lambda: dialog.document is not None)
    return dialog.document


def click(qtbot, button):
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


def save_as(dialog, path):
    (chooser,) = (each for each in dialog.findChildren(QFileDialog) if each.isVisible())
    name_file(chooser, path)


def said(dialog):
    return " ".join(each.text() for each in dialog.findChildren(QLabel) if each.isVisible())


@pytest.mark.parametrize("kind", Kind)
def test_every_kind_opens_with_a_preview_and_named_controls(opened, kind, language):
    dialog = opened(kind=kind)
    assert dialog.preview.document.pages
    assert dialog.markdown_button.isVisible() == (kind in ("recap", "chronicle"))
    assert all(each.accessibleName() for kind in (QAbstractButton, QComboBox) for each in dialog.findChildren(kind))


def test_tab_goes_down_the_form_and_on_to_the_preview_and_the_buttons(opened):
    dialog = opened(who=MIRA)
    names = []
    while (name := dialog.focusWidget().accessibleName()) not in names:
        names.append(name)
        dialog.focusNextChild()
    assert names[:5] == ["Pages", "Paper", "Language", "Rules on the back", "Large type"]
    assert names[-6:] == ["Mira", "Preview", "Enlarge", "Close", "Export PDF…", "Print…"]


def test_the_preview_follows_the_choices(opened, qtbot):
    dialog = opened(who=VERA)
    assert [page.name for page in dialog.document.pages] == ["Vera Winter"] * 2
    click(qtbot, dialog.form.back)
    click(qtbot, dialog.form.characters[MIRA])
    click(qtbot, dialog.form.pencil)
    dialog.form.language.setCurrentText("Русский")
    dialog.form.paper.setCurrentText("Letter")
    document = ready(qtbot, dialog)
    assert ([page.name for page in document.pages], document.paper) == (["Vera Winter", "Mira"], Paper.LETTER)
    assert ["Очки Судьбы" in text_of(document), "Bleeding" in text_of(document)] == [True, False]
    assert dialog.status.text() == "2 pages"


def test_a_recap_opens_on_the_session_that_was_asked_for(opened):
    assert "asked for a song" in text_of(opened(kind=Kind.RECAP, session=7).document)


def test_a_campaign_with_nobody_in_it_opens_on_blank_sheets(opened):
    dialog = opened(Campaign())
    assert (dialog.form.request.kind, len(dialog.document.pages)) == (Kind.BLANK, 4)


def test_with_nobody_ticked_there_is_nothing_to_export(opened, qtbot):
    dialog = opened(who=ASH)
    click(qtbot, dialog.form.characters[ASH])
    wait_for(lambda: not dialog.pdf_button.isEnabled())
    assert dialog.status.text() == "Nothing is chosen to print."


def test_the_dialog_says_that_data_is_attached_and_can_leave_it_out(opened, qtbot, tmp_path):
    dialog = opened()
    assert "importing it gives them back" in dialog.form.attach.accessibleDescription()
    for name, attached in (("with", True), ("without", False)):
        click(qtbot, dialog.pdf_button)
        save_as(dialog, tmp_path / name)
        wait_for((tmp_path / f"{name}.pdf").exists)
        assert bool(PdfReader(tmp_path / f"{name}.pdf").attachments) == attached
        click(qtbot, dialog.form.attach)


def test_the_chronicle_is_exported_as_markdown(opened, qtbot, tmp_path):
    dialog = opened(kind=Kind.CHRONICLE)
    click(qtbot, dialog.markdown_button)
    save_as(dialog, tmp_path / "story.md")
    wait_for(lambda: dialog.status.text() == "Saved as “story.md”.")
    assert (
        (tmp_path / "story.md").read_text(encoding="utf-8").startswith("# The Salt Road · Chronicle\n\n## Session 7\n")
    )


def test_a_failed_export_says_why(opened, qtbot, tmp_path):
    dialog = opened()
    printer = printer_for(Paper.A4, "")
    printer.setOutputFileName(str(tmp_path / "gone" / "out.pdf"))
    dialog.print_on(printer)
    wait_for(lambda: "its folder does not exist" in said(dialog))


def test_a_missing_letter_is_warned_of(opened):
    dialog = opened(replace(usual(), characters={MIRA: replace(usual().characters[MIRA], name="Mira \U0005abcd")}))
    assert "U+5ABCD" in said(dialog)


def test_with_no_printer_the_pdf_is_offered(opened, qtbot, monkeypatch):
    monkeypatch.setattr(dialog_module, "any_printer", lambda: False)
    dialog = opened()
    click(qtbot, dialog.print_button)
    assert "no printer" in said(dialog)
    qtbot.keyClick(dialog.findChild(Dialog), Qt.Key.Key_Return)
    assert dialog.findChild(QFileDialog).isVisible()


@pytest.mark.skipif(sys.platform == "win32", reason="The dialog is the system's there, and a test can't answer it.")
def test_the_system_dialogs_paper_and_range_are_followed(opened, qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(dialog_module, "any_printer", lambda: True)
    dialog = opened()
    dialog.form.paper.setCurrentText("A4")
    click(qtbot, dialog.print_button)
    chooser = dialog.findChild(QPrintDialog)
    printer = chooser.printer()
    printer.setOutputFileName(str(tmp_path / "out.pdf"))
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter))
    printer.setPageRanges(QPageRanges.fromString("3"))
    chooser.done(QPrintDialog.DialogCode.Accepted)
    wait_for((tmp_path / "out.pdf").exists)
    (page,) = PdfReader(tmp_path / "out.pdf").pages
    assert tuple(page.mediabox[2:]) == Paper.LETTER.points
    assert "Vera Winter" in pdf_text(tmp_path / "out.pdf")


def test_a_printer_gets_the_same_pages_as_the_pdf(qapp, tmp_path):
    printer = printer_for(Paper.A4, "Sheets")
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    document = document_of(usual("ru"), language="ru")
    send(document, printer, ignore_progress)
    # A reader of PDFs takes a page's number, such as "1 / 2", for one word.
    read = pdf_text(tmp_path / "printed.pdf").replace("/", " "), text_of(document).replace("/", " ")
    assert sorted(read[0].split()) == sorted(read[1].split())


def test_closing_the_dialog_stops_a_long_preview(window, qtbot):
    stopped, step = threading.Event(), journal(usual())[0]

    def endless(session):
        try:
            while True:
                yield step
                stopped.wait(0.005)
        finally:
            stopped.set()

    form = PrintRequestForm(usual(), Kind.CHRONICLE, 0, None, None, secrets_shown=True)
    dialog = PrintDialog(window, replace(source(usual()), steps=endless), form)
    dialog.open()
    wait_for(lambda: dialog.status.text() == "Laying out the pages…")
    dialog.reject()
    wait_for(stopped.is_set)


def test_it_fits_a_small_screen_in_russian_at_double_size_with_white_paper_in_the_dark(opened, qtbot):
    set_language("ru")
    apply_theme("dark", 200)
    dialog = opened(kind=Kind.CHRONICLE)
    dialog.resize(1248, 656)
    settle()
    assert (dialog.width(), dialog.height()) == (1248, 656)
    assert dialog.scroller.horizontalScrollBar().maximum() == 0
    for each in (dialog.markdown_button, dialog.pdf_button, dialog.print_button, dialog.enlarge):
        assert dialog.rect().contains(QRect(each.mapTo(dialog, each.rect().topLeft()), each.size()))
        assert each.height() >= each.heightForWidth(each.width())
    view = dialog.preview.viewport().grab().toImage()
    assert view.pixelColor(view.width() // 2, view.height() * 3 // 4) == QColor("white")
