"""Says what the system lacks before Qt aborts over it."""

import os
import sys
from collections.abc import Mapping

from wyrdbook.domain.core.messages import Message, msg
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.gui.system.display import platforms_to_try, x_server_answers
from wyrdbook.gui.system.packages import PAINTING, WAYLAND, X11, install_command, missing

PLATFORM_LIBRARIES = {"xcb": X11, "wayland": WAYLAND}


def require_qt_libraries(display: bool) -> None:
    """Raises a FileProblem if Qt's libraries or a wanted `display` are missing. Call it before importing QtGui."""
    if sys.platform != "linux":
        return
    if not display:
        if lacking := missing(PAINTING):
            raise FileProblem(_advice(lacking))
        return
    reasons = []
    for platform in platforms_to_try():
        if lacking := missing(PAINTING | PLATFORM_LIBRARIES.get(platform, {})):
            reasons.append(_advice(lacking))
        elif platform == "xcb" and not x_server_answers():
            reasons.append(msg("The display “{name}” does not accept connections.", name=os.environ["DISPLAY"]))
        else:
            return
    no_display = msg(
        "There is no display to open the window on. Start Wyrdbook from a desktop, "
        "or see “wyrdbook --help” for the commands that need none."
    )
    raise FileProblem(reasons[0] if reasons else no_display)


def _advice(libraries: Mapping[str, str]) -> Message:
    if command := install_command(libraries):
        return msg("Qt needs system libraries that are not installed. Install them with: {command}", command=command)
    return msg("Qt needs system libraries that are not installed: {names}", names=", ".join(libraries))
