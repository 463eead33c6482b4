"""`wyrdbook export`: character sheets as a PDF, with no display and no widgets."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QLoggingCategory

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import current_language
from wyrdbook.domain.core.limits import tidy_name
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.exchange.merging.history import SheetHistory
from wyrdbook.domain.exchange.saving import save
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.cli.console import print_error
from wyrdbook.gui.cli.opening import with_warnings_printed
from wyrdbook.gui.printing.request import Paper, PrintRequest, PrintSource, local_paper
from wyrdbook.gui.system.libraries import require_qt_libraries

# Each of these makes Qt load a plugin that may reach for the display.
DESKTOP_SETTINGS = ("QT_QPA_PLATFORMTHEME", "QT_IM_MODULE", "QT_IM_MODULES", "QT_QPA_GENERIC_PLUGINS")


def export(arguments: Namespace) -> int:
    file = with_warnings_printed(CampaignFile.open(arguments.campaign))
    request = PrintRequest(
        characters=chosen_characters(file.campaign, arguments.character),
        paper=Paper(arguments.paper) if arguments.paper else local_paper(),
        language=current_language(),
        back=not arguments.no_back,
        attach=not arguments.no_data,
    )
    # Asking for a hidden character by name is asking for the GM's material.
    by_name = arguments.character is not None and file.campaign.characters[request.characters[0]].hidden
    request = replace(request, secrets=arguments.secrets or by_name)
    for warning in write_pdf(file, request, arguments.out):
        print_error(warning)
    return 0


def write_pdf(file: CampaignFile, request: PrintRequest, path: Path) -> list[Text]:
    """Writes the PDF and returns its warnings. It starts Qt without a display, unless Qt is running."""
    _start_qt()
    from wyrdbook.gui.printing.compose import compose
    from wyrdbook.gui.printing.output import pdf_of, size_warnings

    document = compose(PrintSource(file.campaign, file.picture, file.steps, SheetHistory(file), file), request)
    save(path, pdf := pdf_of(document))
    return [*document.warnings, *size_warnings(document, pdf)]


def chosen_characters(campaign: Campaign, name: str | None) -> tuple[int, ...]:
    if name is None:
        if not campaign.cast:
            raise Refusal(msg("The campaign has no characters to print."))
        return tuple(character.id for character in campaign.cast)
    if character := campaign.named(tidy_name(name)):
        return (character.id,)
    raise Refusal(msg("The campaign has no character named “{name}”.", name=name), Code.UNKNOWN_CHARACTER)


def _start_qt() -> None:
    require_qt_libraries(display=False)
    from PySide6.QtGui import QGuiApplication

    if QGuiApplication.instance() is None:
        for setting in DESKTOP_SETTINGS:
            os.environ.pop(setting, None)
        # Standard error is for what the user can act on, not for Qt's remarks on locales and fonts.
        # A Python message handler would hang the process when one of Qt's own threads has something to say.
        QLoggingCategory.setFilterRules("*=false")
        # On Windows the offscreen platform sees none of the system's fonts, and the native one needs no display.
        QGuiApplication(["wyrdbook", "-platform", "windows" if sys.platform == "win32" else "offscreen"])
