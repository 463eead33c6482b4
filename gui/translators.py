"""Switching the language of our texts, of Qt's own dialogs and of dates."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from wyrdbook.domain.language import LANGUAGES, set_language, system_language


@cache
def _qt_translator() -> QTranslator:
    return QTranslator()


def use_language(preferred: str) -> None:
    language = preferred if preferred in LANGUAGES else system_language()
    set_language(language)
    system = QLocale.system()
    QLocale.setDefault(system if system.name().startswith(language) else QLocale(language))
    translator = _qt_translator()
    QCoreApplication.removeTranslator(translator)
    if translator.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        QCoreApplication.installTranslator(translator)
