"""The entry point of every kind of install."""

import gc
import sys


def main() -> int:
    # Nothing that is imported is garbage, and looking for some slows every start. The command line turns it back on.
    gc.disable()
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
