"""What is printed agrees with the screen, and reaches its file."""

from threading import Event
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QFileDialog

from tests.gui.campaigns import ASH, BO, VERA, adventurer, do, hero
from tests.gui.printing.reading import text_of
from tests.gui.waiting import HUNG_SECONDS
from wyrdbook.gui.printing import dialog as print_dialog
from wyrdbook.gui.printing.compose import compose
from wyrdbook.gui.printing.markdown import markdown
from wyrdbook.gui.printing.printer import asked_pages, printer_for
from wyrdbook.gui.printing.request import Kind, Paper, PrintRequest, PrintSource


def source(p):
    return PrintSource(p.campaign, p.controller.picture, p.controller.steps)


def printed(p, kind, **choices):
    return text_of(compose(source(p), PrintRequest(kind=kind, characters=(1,), **choices)))


def test_the_overview_is_of_everyone_until_the_user_chooses(player):
    p = player(ASH, BO, VERA)
    p.menu("Print")
    form = p.dialog.form
    p.select("Pages", "Party overview")
    assert form.request.characters == (1, 2, 3)
    form.kind.setCurrentIndex(0)
    assert form.request.characters == (1,)
    form.characters[2].setChecked(True)
    p.select("Pages", "Party overview")
    assert form.request.characters == (1, 2)


def test_the_overview_has_the_sheets_armor(player):
    p = player(hero("Ash", armor=1), do("edit_hero", "Ash", armor_bonus=4))
    assert "10/10 5 " in printed(p, Kind.OVERVIEW)


def test_between_sessions_the_overview_has_the_fate_points_back(player):
    tired = do("add_fatigue", "Vera", amount=1)
    p = player(adventurer("Vera", fate=13), tired, do("surge", "Vera"), do("end_session"))
    assert p["Vera"].fate == 12
    assert "13/13" in printed(p, Kind.OVERVIEW).replace(" ", "")


def test_a_sheet_has_the_partys_moves(player):
    p = player(ASH, do("save_move", move={"name": "Carouse"}))
    assert "Carouse" in printed(p, Kind.SHEETS)


def test_a_pinned_secret_is_marked_as_the_gms(player):
    p = player(ASH, do("note_step", step=1, text="Bo did it", hidden=True))
    assert "Bo did it · GM only" in printed(p, Kind.CHRONICLE, secrets=True)
    assert "Bo did it · GM only" in markdown(source(p), PrintRequest(kind=Kind.CHRONICLE, secrets=True))


def test_a_range_of_pages_carries_no_data_of_the_others(player):
    document = compose(source(player(ASH, BO)), PrintRequest(characters=(1, 2)))
    printer = printer_for(Paper.A4, "Party")
    assert asked_pages(document, printer).attachment
    printer.setFromTo(1, 1)
    assert asked_pages(document, printer).attachment is None


@pytest.mark.parametrize("options", [["page-ranges", "1,3"], ["page-set", "odd"], ["job-billing", "page-set"]])
def test_pages_that_cups_will_choose_reach_it_in_order_and_are_reversed_there(player, options):
    document = compose(source(player(ASH, BO)), PrintRequest(characters=(1, 2)))
    printer, asked = printer_for(Paper.A4, "Party"), []
    printer.setPageOrder(printer.PageOrder.LastPageFirst)
    engine = SimpleNamespace(property=lambda _: options, setProperty=lambda _, value: asked.extend(value))
    printer.printEngine = lambda: engine
    pages = asked_pages(document, printer).pages
    if options[0] == "job-billing":
        assert (pages, asked) == (document.pages[::-1], [])
    else:
        assert (pages, asked) == (document.pages, [*options, "outputorder", "reverse"])


def test_a_name_with_a_dot_gets_its_suffix_and_replaces_nothing_unasked(player, tmp_path):
    p = player(ASH)
    p.menu("Print")
    p.click("Export PDF")
    p.name_file(tmp_path / "Ash vol. 2")
    assert (tmp_path / "Ash vol. 2.pdf").read_bytes().startswith(b"%PDF")
    (tmp_path / "Ash vol. 2.pdf").write_bytes(b"mine")
    p.click("Export PDF")
    p.name_file(tmp_path / "Ash vol. 2")
    assert isinstance(p.dialog, QFileDialog)
    assert p.dialog.path.name == "Ash vol. 2.pdf"
    assert (tmp_path / "Ash vol. 2.pdf").read_bytes() == b"mine"


def test_closing_the_dialog_does_not_drop_an_export(player, tmp_path, monkeypatch):
    go_on, pdf_of = Event(), print_dialog.pdf_of
    monkeypatch.setattr(print_dialog, "pdf_of", lambda *arguments: go_on.wait(HUNG_SECONDS) and pdf_of(*arguments))
    p = player(ASH)
    p.menu("Print")
    dialog = p.dialog
    p.click("Export PDF")
    monkeypatch.setattr(p, "let_work_finish", lambda: None)
    p.name_file(tmp_path / "Ash.pdf")
    dialog.reject()
    still_open = dialog.isVisible()
    go_on.set()
    p.wait_for((tmp_path / "Ash.pdf").exists)
    assert still_open


def test_a_secret_rituals_checklist_prints_from_its_card_as_the_gms_material(player):
    ritual = {"effect": "Wake the choir", "font": "The crypt", "font_kind": "place", "mag": 1, "secret": True}
    p = player(ASH, do("begin_ritual", "Ash", requirements=[{"kind": "help", "text": "A traitor"}], **ritual))
    p.click("Rituals")
    assert "GM only" in p.read(p.window.workspace.side)
    p.click("Print…", within=p.window.workspace.side)
    assert p.find("The GM's material").isChecked()
    assert "choir" not in printed(p, Kind.SHEETS) + printed(p, Kind.OVERVIEW)
