"""Switching the language of our texts and of Qt's own dialogs."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator

from wyrdbook.domain.core.language import LANGUAGES, set_language, system_language, translator


@cache
def _qt_translator() -> QTranslator:
    return QTranslator()


def use_language(preferred: str) -> None:
    language = preferred if preferred in LANGUAGES else system_language()
    set_language(language)
    qt = _qt_translator()
    for installed in (qt, *map(translator, LANGUAGES)):
        QCoreApplication.removeTranslator(installed)
    if qt.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        QCoreApplication.installTranslator(qt)
    # Ours also fills the gaps in Qt's.
    QCoreApplication.installTranslator(translator(language))
