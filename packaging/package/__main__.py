import sys

from wyrdbook.gui.cli import main

sys.exit(main())
