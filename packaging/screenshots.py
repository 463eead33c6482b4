"""Takes the pictures in docs/images from the sample campaigns in the real window. It needs no display.

python packaging/screenshots.py [FOLDER]
"""

import argparse
import os
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from random import Random

from environment import ROOT
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QWidget

from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.language import LANGUAGES, words
from wyrdbook.domain.core.messages import Message
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.printing.compose import compose
from wyrdbook.gui.printing.painter import paint_page
from wyrdbook.gui.printing.request import PrintRequest, PrintSource
from wyrdbook.gui.theme import Ink, color
from wyrdbook.gui.window.main_panes import SCENE, SHEET
from wyrdbook.gui.window.main_window import MainWindow
from wyrdbook.gui.window.tips import SampleTips
from wyrdbook.gui.wizards.dice_boxes import DiceBoxes

WINDOW_SIZE = 1366, 760
SCREEN_SIZE = 1280, 720
PIXELS_PER_POINT = 1.4
DIALOG_INSET = 24
SCREEN = Path(__file__).with_name("screen.json")
DESKTOP_SETTINGS = ("QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI")


def settle() -> None:
    for _ in range(5):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def translated(english: str) -> str:
    return words(Message(english))


def picture_of(widget: QWidget) -> QImage:
    settle()
    image = widget.grab().toImage()
    workspace = getattr(widget, "workspace", None)
    if workspace and workspace.wizard and workspace.wizard.floating:
        dialog = workspace.wizard.window().grab().toImage()
        place = QRect(QPoint(), dialog.size())
        place.moveBottomRight(image.rect().bottomRight() - QPoint(DIALOG_INSET, DIALOG_INSET))
        with QPainter(image) as painter:
            painter.fillRect(place.adjusted(-2, -2, 2, 2), color(Ink.EDGE))
            painter.drawImage(place, dialog)
    return image


class SampleWindow:
    """The window with a fresh sample campaign in it. Characters and controls go by their English names."""

    def __init__(self, window: MainWindow) -> None:
        assert window.controller and window.workspace
        self.window, self.controller, self.workspace = window, window.controller, window.workspace

    def show(self, name: str) -> int:
        character = self.controller.campaign.named(translated(name))
        assert character, name
        self.workspace.show_character(character.id)
        return character.id

    def begin(self, action: str, **arguments: object) -> None:
        self.controller.begin(ACTIONS[action](**arguments))
        settle()

    def _controls(self, name: str) -> Iterator[QWidget]:
        assert self.workspace.wizard
        controls = self.workspace.wizard.findChildren(QWidget)
        return (each for each in controls if each.isVisible() and each.accessibleName().startswith(translated(name)))

    def click(self, name: str) -> None:
        next(each for each in self._controls(name) if isinstance(each, QAbstractButton)).click()
        settle()

    def write(self, name: str, text: str) -> None:
        next(each for each in self._controls(name) if isinstance(each, QLineEdit)).setText(translated(text))
        settle()


@contextmanager
def opened(settings: Settings) -> Iterator[MainWindow]:
    window = MainWindow(settings, generator=Random(7))
    window.start()
    window.resize(*WINDOW_SIZE)
    window.show()
    settle()
    yield window
    window.close()
    window.deleteLater()
    settle()


@contextmanager
def sample(settings: Settings, game: str) -> Iterator[SampleWindow]:
    with opened(settings) as window:
        window.commands.sample(game)
        for tips in window.findChildren(SampleTips):
            tips.dismissed.emit()
        settle()
        yield SampleWindow(window)


def printed_sheet(session: SampleWindow, name: str, language: str) -> QImage:
    file = session.controller.file
    request = PrintRequest(characters=(session.show(name),), language=language)
    document = compose(PrintSource(file.campaign, file.picture, file.steps), request)
    width, height = (round(side * PIXELS_PER_POINT) for side in document.paper.points)
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        paint_page(painter, document.pages[0].marks, PIXELS_PER_POINT * document.zoom)
    return image


def pictures(language: str) -> Iterator[tuple[str, QImage]]:
    with opened(Settings(language=language, theme="light")) as window:
        window.commands.new_character("dw2")
        yield "creation", picture_of(window)

    with sample(Settings(language=language, theme="light"), "dw2") as session:
        window = session.window
        yield "window", picture_of(window)
        yield "printed-sheet", printed_sheet(session, "Ash", language)

        window.commands.players_screen()
        assert window.players_screen
        window.players_screen.resize(*SCREEN_SIZE)
        yield "players-screen", picture_of(window.players_screen)

        session.workspace.show_pane(SCENE)
        session.begin("trade_blows", who=session.show("Ash"))
        yield "scene", picture_of(window)
        session.controller.cancel()
        window.commands.open_page(translated("The Salt Gate"))
        yield "notebook", picture_of(window)
        session.workspace.show_pane(SHEET)

        session.begin("defy_danger", who=session.show("Ash"))
        session.click("STR")
        next(boxes for boxes in window.findChildren(DiceBoxes) if boxes.isVisible()).faces[0].insert("536")
        settle()
        yield "roll", picture_of(window)
        session.controller.cancel()

        session.begin("mark_condition", who=session.show("Mira"))
        session.click("Frightened")
        yield "limit", picture_of(window)
        session.controller.cancel()

        session.begin("begin_ritual", who=session.show("Mira"), planned=translated("Seal the rift"), planned_mag=3)
        session.click("Next: the font of power")
        session.write("The font of power", "The drowned bell")
        for control in ("Next: the requirements", "It will take days, weeks or months", "days", "Someone has to help"):
            session.click(control)
        session.write("Who must help?", "Bo")
        yield "ritual", picture_of(window)
        session.controller.cancel()

        session.show("Ash")
        session.begin("journey")
        session.click("End Scene")
        session.write("Destination", "the Salt Gate")
        session.click("Ash")
        session.click("Next")
        yield "journey", picture_of(window)

    with sample(Settings(language=language, theme="dark"), "d100") as session:
        session.show("Vera")
        yield "d100", picture_of(session.window)


def with_few_colours(image: QImage) -> QImage:
    """Reduce a picture to its 256 commonest colours, which keeps the file small."""
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    commonest = Counter(memoryview(image.constBits()).cast("I")).most_common(256)
    return image.convertToFormat(QImage.Format.Format_Indexed8, [colour for colour, _ in commonest])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, nargs="?", default=ROOT / "docs" / "images")
    folder = parser.parse_args().folder
    for setting in DESKTOP_SETTINGS:
        os.environ.pop(setting, None)
    # A colon would end the file's name, so it can't be a whole Windows path.
    with chdir(SCREEN.parent):
        application = QApplication(["wyrdbook", "-platform", f"offscreen:configfile={SCREEN.name}"])
    application.setCursorFlashTime(0)
    with tempfile.TemporaryDirectory() as home:
        os.environ["WYRDBOOK_HOME"] = home
        for language in LANGUAGES:
            (folder / language).mkdir(parents=True, exist_ok=True)
            for name, image in pictures(language):
                path = folder / language / f"{name}.png"
                if not with_few_colours(image).save(str(path), quality=0):
                    raise OSError(f"{path} could not be written")


if __name__ == "__main__":
    main()
