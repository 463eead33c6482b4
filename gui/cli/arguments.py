"""The command line. Each command imports only what it needs, so that all of them start quickly."""

import argparse
import io
import sys
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path

from wyrdbook import __version__
from wyrdbook.domain.core.language import LANGUAGES, current_language, set_language, system_language, tr
from wyrdbook.domain.core.messages import from_system_text
from wyrdbook.domain.core.refusals import FileProblem, Refusal
from wyrdbook.gui.system.startup import remove_pyside_import_hook, resume_garbage_collection

REFUSED = 1
COMMANDS = ("play", "show", "export", "notebook", "inspect", "import")


def _parser(command: str | None) -> argparse.ArgumentParser:
    summaries = {
        "play": tr("run actions from a script or standard input"),
        "show": tr("print the state of a campaign as JSON"),
        "export": tr("write character sheets to a PDF file"),
        "notebook": tr("write the Notebook to a folder of Markdown files"),
        "inspect": tr("print as JSON what importing a file would bring"),
        "import": tr("import a file into a campaign"),
    }
    if command:
        parser = argparse.ArgumentParser(f"wyrdbook {command}", description=summaries[command])
    else:
        listing = "".join(f"\n  {name:10}{summary}" for name, summary in summaries.items())
        parser = argparse.ArgumentParser(
            "wyrdbook",
            description=tr("An offline companion for Dungeon World 2 and d100 tables."),
            epilog=tr("commands (each has its own --help):") + listing,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        parser.add_argument("--version", action="version", version=f"wyrdbook {__version__}")
    if command != "inspect":
        nargs = None if command else "?"
        parser.add_argument("campaign", type=Path, nargs=nargs, metavar="CAMPAIGN", help=tr("a .wyrd file"))
    if command == "play":
        parser.add_argument("script", type=Path, nargs="?", metavar="SCRIPT", help=tr("JSON Lines, an action a line"))
    if command in ("inspect", "import"):
        parser.add_argument("file", type=Path, metavar="FILE", help=tr("a roll table, characters or a campaign"))
    if command == "import":
        parser.add_argument("--update", action="store_true", help=tr("update the characters who are there already"))
        parser.add_argument("--role", help=tr("of new d100 characters: pc, or important_npc or npc for the Notebook"))
    if command == "export":
        parser.add_argument("out", type=Path, metavar="OUT.pdf")
        parser.add_argument("--character", type=from_system_text, metavar="NAME", help=tr("only this character"))
        parser.add_argument("--paper", choices=("a4", "letter"), help=tr("by default, that of your region"))
        parser.add_argument("--no-back", action="store_true", help=tr("leave out the page of rules behind each sheet"))
        parser.add_argument("--no-data", action="store_true", help=tr("do not attach the characters' data"))
        parser.add_argument("--secrets", action="store_true", help=tr("also print what is hidden from the players"))
    if command == "notebook":
        parser.add_argument("folder", type=Path, metavar="FOLDER", help=tr("a new or empty folder"))
        parser.add_argument("--secrets", action="store_true", help=tr("also write what is hidden from the players"))
    parser.add_argument("--lang", choices=LANGUAGES, help=tr("by default, the system's language"))
    return parser


def _import_command(command: str | None) -> Callable[[argparse.Namespace], int]:
    match command:
        case "play" | "show":
            from wyrdbook.gui.cli.play_and_show import play, show

            return play if command == "play" else show
        case "inspect" | "import":
            from wyrdbook.gui.cli.inspect_and_import import import_file, inspect

            return inspect if command == "inspect" else import_file
        case "export":
            from wyrdbook.gui.cli.export import export

            return export
        case "notebook":
            from wyrdbook.gui.cli.notebook import export_notebook

            return export_notebook
        case _:
            return _run_window


def _run_window(arguments: argparse.Namespace) -> int:
    from wyrdbook.gui.system.libraries import require_qt_libraries

    require_qt_libraries(display=True)
    from wyrdbook.gui.window.desktop import open_window

    application, _window = open_window(arguments.campaign, arguments.lang or "")
    resume_garbage_collection(freeze=True)
    return application.exec()


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    given = list(sys.argv[1:] if argv is None else argv)
    command = given.pop(0) if given and given[0] in COMMANDS else None
    asked = (code for code in LANGUAGES if ("--lang", code) in pairwise(given) or f"--lang={code}" in given)
    set_language(next(asked, None) or system_language())
    arguments = _parser(command).parse_args(given)
    set_language(arguments.lang or current_language())
    remove_pyside_import_hook()
    try:
        run = _import_command(command)
        if command:
            resume_garbage_collection()
        return run(arguments)
    except (FileProblem, Refusal) as problem:
        from wyrdbook.gui.cli.console import print_error

        print_error(problem.reason)
        return REFUSED
    except (BrokenPipeError, KeyboardInterrupt):
        return REFUSED
