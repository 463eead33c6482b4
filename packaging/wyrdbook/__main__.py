"""The entry point of every kind of install."""

import sys

from wyrdbook.gui.system.startup import pause_garbage_collection


def main() -> int:
    # The command line resumes it once it has imported the command, or built the window.
    pause_garbage_collection()
    try:
        from wyrdbook.gui.cli import arguments

        return arguments.main()
    except ImportError:
        from wyrdbook.gui.system.packages import CORE, PAINTING, X11, advice_in_english, missing

        if not missing(CORE):
            raise
        print("wyrdbook:", advice_in_english(missing(CORE | PAINTING | X11)), file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
